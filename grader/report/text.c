// The whole result for a terminal: progress, one stage in depth, and the next step.
#include "report/report.h"

#include "base/json.h"
#include "engine/exam/score.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    // For what follows a report: make's complaint and the prompt, or the watch's own lines.
    SPARE_ROWS = 2
};

const json_t *report_current_stage(const json_t *result)
{
    static const char *const by_urgency[] = {"failed", "blocked", "not-started"};
    const json_t *stages = json_object_get(result, "stages");
    for (size_t urgency = 0; urgency < COUNT_OF(by_urgency); urgency++)
        for (size_t i = 0; i < json_array_size(stages); i++)
            if (stage_result_is(json_array_get(stages, i), by_urgency[urgency]))
                return json_array_get(stages, i);
    return NULL;
}

static const Stage *stage_of(const ReportSetting *setting, const json_t *stage)
{
    return course_stage(setting->course, json_text(stage, "id", ""));
}

static void add_points(Page *page, const json_t *scored)
{
    // Rounded down, so that less than full marks never reads as full.
    page_add(page, TONE_PLAIN, "%g of %g points",
             floor(json_number(scored, "score") * 100 + 1e-6) / 100,
             json_number(scored, "max_score"));
}

static void add_stage_line(Page *page, const json_t *stage)
{
    const char *id = json_text(stage, "id", "");
    if (stage_result_is(stage, "not-started")) {
        page_add(page, TONE_FAINT, "  · %-27s not started", id);
        text_add(&page->text, "\n");
        return;
    }
    bool passed = stage_result_is(stage, "passed"), failed = stage_result_is(stage, "failed");
    page_add(page,
             passed   ? TONE_GOOD
             : failed ? TONE_BAD
                      : TONE_WARNING,
             "  %s %-27s %-8s",
             passed   ? "✓"
             : failed ? "✗"
                      : "!",
             id, json_text(stage, "status", ""));
    if (!passed && !failed) {
        page_add(page, TONE_PLAIN, "by %s\n", json_text(stage, "blocked_by", ""));
        return;
    }
    // "failed, 12 of 12 tests" would be a riddle, so then the CUnit tests are counted.
    const json_t *tests = json_object_get(stage, "tests");
    bool is_units_fault = failed && report_count_passed(tests) == json_array_size(tests);
    if (is_units_fault)
        tests = json_object_get(stage, "unit_tests");
    page_add(page, TONE_PLAIN, "%2zu of %zu %stests, ", report_count_passed(tests),
             json_array_size(tests), is_units_fault ? "CUnit " : "");
    add_points(page, stage);
    text_add(&page->text, "\n");
}

// A unit where the student is not takes one line: if it is untouched, or room is short.
static void add_progress(Page *page, const json_t *stages, const json_t *here,
                         const ReportSetting *setting)
{
    size_t count = json_array_size(stages);
    for (size_t first = 0, end = 0; first < count; first = end) {
        const Stage *opening = stage_of(setting, json_array_get(stages, first));
        size_t started = 0, passed = 0;
        bool is_here = false;
        for (; end < count; end++) {
            const json_t *stage = json_array_get(stages, end);
            if (strcmp(stage_of(setting, stage)->unit, opening->unit) != 0)
                break;
            is_here |= stage == here;
            started += !stage_result_is(stage, "not-started");
            passed += stage_result_is(stage, "passed");
        }
        bool is_folded = !is_here && (started == 0 || setting->layout != LAYOUT_FULL);
        page_add(page, TONE_STRONG, "%s", opening->unit_title);
        if (is_folded && started == 0)
            page_add(page, TONE_FAINT, " (%s, not started)", opening->unit);
        else if (is_folded)
            page_add(page, TONE_FAINT, " (%s, %zu of %zu passed)", opening->unit, passed,
                     end - first);
        text_add(&page->text, "\n");
        for (size_t i = first; i < end && !is_folded; i++)
            add_stage_line(page, json_array_get(stages, i));
    }
}

static void add_command(Page *page, const char *before, const char *command, const char *stage)
{
    page_add(page, TONE_PLAIN, "%s", before);
    page_add(page, TONE_COMMAND, "make %s%s%s", command, stage != NULL ? " STAGE=" : "",
             stage != NULL ? stage : "");
    text_add(&page->text, "\n");
}

static void add_files(Page *page, const Stage *stage, const ReportSetting *setting)
{
    for (size_t i = 0; i < stage->edit.count; i++)
        page_add(page, TONE_PLAIN, "  %-8s %s/%s/%s\n", i == 0 ? "Edit" : "",
                 setting->work_label, stage->id, stage->edit.items[i]);
}

// Of stages that all pass, only a challenge can be short of its points.
static void add_points_left(Page *page, const json_t *stages, const ReportSetting *setting)
{
    for (size_t i = 0; i < json_array_size(stages); i++) {
        const json_t *graded = json_array_get(stages, i);
        if (json_number(graded, "score") >= json_number(graded, "max_score"))
            continue;
        const Stage *stage = stage_of(setting, graded);
        page_add(page, TONE_PLAIN, "%s has points left, for %s. Its lesson shows how.\n",
                 stage->id,
                 stage->challenge == CHALLENGE_TIME ? "more speed" : "shorter answers");
    }
}

static void add_next_step(Page *page, const json_t *result, const json_t *current,
                          const ReportSetting *setting)
{
    bool is_whole =
        json_array_size(json_object_get(result, "stages")) == setting->course->stage_count;
    if (current == NULL) {
        page_add(page, TONE_GOOD, "%s",
                 is_whole ? "Every stage passes. Well done." : "All of this passes.");
        text_add(&page->text, "\n");
        add_points_left(page, json_object_get(result, "stages"), setting);
        if (!is_whole)
            add_command(page, "Next: see where you stand with ", "grade", NULL);
        return;
    }
    const Stage *stage = stage_of(setting, current);
    const char *scope = is_whole ? NULL : stage->id;
    if (stage_result_is(current, "blocked")) {
        const char *earlier = json_text(current, "blocked_by", "");
        page_add(page, TONE_STRONG, "Next: finish %s, which this stage builds on.", earlier);
        add_command(page, "\n  Check    ", "grade", earlier);
    } else if (stage_result_is(current, "failed") && setting->layout >= LAYOUT_TIGHT) {
        add_command(page, "  Stuck?   ", "hint", scope);
    } else if (stage_result_is(current, "failed")) {
        page_add(page, TONE_STRONG, "Next: keep working in %s/%s/", setting->work_label,
                 stage->id);
        add_command(page, "\n  Stuck?   ", "hint", scope);
    } else {
        bool is_first = stage == setting->course->stages;
        page_add(page, TONE_STRONG, "%s %s: %s", is_first ? "Begin with" : "Next is", stage->id,
                 stage->title);
        page_add(page, TONE_PLAIN, "\n  Read     %slessons/%s.md\n",
                 is_first ? "lessons/welcome.md, then " : "", stage->id);
        add_files(page, stage, setting);
        add_command(page, "  Check    ", "grade", scope);
    }
}

// The stage to show in depth: the one that fails, the only one, or the last with a remark.
static const json_t *focus_of(const json_t *stages, const json_t *current)
{
    if (stage_result_is(current, "failed"))
        return current;
    for (size_t i = json_array_size(stages); i-- > 0;) {
        const json_t *stage = json_array_get(stages, i);
        bool has_remark = json_array_size(json_object_get(stage, "warnings")) > 0 ||
                          json_array_size(json_object_get(stage, "notes")) > 0 ||
                          json_number(stage, "score") < json_number(stage, "max_score");
        bool is_latest = !stage_result_is(json_array_get(stages, i + 1), "passed");
        if (stage_result_is(stage, "passed") &&
            (has_remark || json_array_size(stages) == 1 ||
             (is_latest && json_number(stage, "target_ms") > 0)))
            return stage;
    }
    return NULL;
}

static char *lay_out(const json_t *result, const ReportSetting *setting)
{
    Page page = {.screen = setting->screen};
    const json_t *stages = json_object_get(result, "stages");
    const json_t *current = report_current_stage(result), *focus = focus_of(stages, current);
    bool is_alone = setting->layout >= LAYOUT_TIGHT && focus != NULL;
    bool is_among_many = json_array_size(stages) > 1 && !is_alone;
    if (!is_alone)
        add_progress(&page, stages, current != NULL ? current : focus, setting);
    else if (setting->layout < LAYOUT_BARE || focus != current)
        add_stage_line(&page, focus);
    if (is_among_many) {
        page_add(&page, TONE_PLAIN, "In all: ");
        add_points(&page, result);
        text_add(&page.text, "\n");
    }
    if (focus != NULL) {
        if (is_among_many)
            page_add(&page, TONE_STRONG, "\n%s", json_text(focus, "id", ""));
        char *depth = report_stage_text(focus, setting);
        bool needs_break = is_among_many || (!is_alone && depth[0] != '\n');
        text_addf(&page.text, "%s%s", needs_break ? "\n" : "", depth);
        free(depth);
    }
    bool is_cramped = is_alone && focus == current;
    if (setting->file == NULL && !(is_cramped && setting->layout == LAYOUT_BARE)) {
        text_add(&page.text, is_cramped ? "" : "\n");
        add_next_step(&page, result, current, setting);
    }
    return text_take(&page.text);
}

static bool fits(const json_t *result, ReportSetting setting)
{
    setting.screen.color = false;
    char *text = lay_out(result, &setting);
    int rows = screen_rows_taken(setting.screen, text);
    free(text);
    return rows + SPARE_ROWS <= setting.screen.rows;
}

char *report_text(const json_t *result, const ReportSetting *setting)
{
    ReportSetting fitted = *setting;
    while (fitted.screen.rows > 0 && fitted.layout < LAYOUT_BARE && !fits(result, fitted))
        fitted.layout++;
    return lay_out(result, &fitted);
}
