// The whole result for a terminal: progress, one stage in depth, and the next step.
#include "report/report.h"

#include "engine/run/snapshot.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    // For what follows a report: make's complaint and the prompt, or the watch's own lines.
    SPARE_ROWS = 2,
    // What a suspect usually takes. Leaving room for it keeps the early text where it is,
    // but is not worth cropping a picture.
    SUSPECT_ROWS = 4
};

const StageResult *report_current_stage(const Result *result)
{
    static const StageStatus by_urgency[] = {STATUS_FAILED, STATUS_BLOCKED, STATUS_NOT_STARTED};
    for (size_t urgency = 0; urgency < COUNT_OF(by_urgency); urgency++)
        for (size_t i = 0; i < result->stage_count; i++)
            if (result->stages[i].status == by_urgency[urgency])
                return &result->stages[i];
    return NULL;
}

static const Stage *stage_of(const ReportSetting *setting, const StageResult *stage)
{
    return course_stage(setting->course, stage->id);
}

static void add_points(Page *page, double score, double max_score, long tests_not_run)
{
    // Rounded down, so that less than full marks never reads as full.
    double shown = floor(score * 100 + 1e-6) / 100;
    if (tests_not_run > 0)
        page_add(page, TONE_PLAIN, "at least %g point%s; %ld test%s not run\n", shown,
                 shown == 1 ? "" : "s", tests_not_run, plural(tests_not_run));
    else
        page_add(page, TONE_PLAIN, "%g of %g points\n", shown, max_score);
}

static void add_stage_line(Page *page, const StageResult *stage)
{
    const char *id = stage->id;
    if (stage->status == STATUS_NOT_STARTED) {
        page_add(page, TONE_FAINT, "  · %-27s not started", id);
        text_add(&page->text, "\n");
        return;
    }
    bool passed = stage->status == STATUS_PASSED, failed = stage->status == STATUS_FAILED;
    page_add(page,
             passed   ? TONE_GOOD
             : failed ? TONE_BAD
                      : TONE_WARNING,
             "  %s %-27s %-8s",
             passed   ? "✓"
             : failed ? "✗"
                      : "!",
             id, status_name(stage->status));
    if (!passed && !failed) {
        page_add(page, TONE_PLAIN, "by %s\n", stage->blocked_by);
        return;
    }
    // "failed, 12 of 12 tests" would be a riddle, so then the CUnit tests are counted.
    size_t accepted = report_tests_passed(stage);
    if (stage->tests_not_run == 0 && failed && accepted == stage->test_count)
        page_add(page, TONE_PLAIN, "%2zu of %zu CUnit tests, ", report_unit_tests_passed(stage),
                 stage->unit_test_count);
    else if (stage->tests_not_run == 0)
        page_add(page, TONE_PLAIN, "%2zu of %zu tests, ", accepted, stage->test_count);
    add_points(page, stage->score, stage->max_score, stage->tests_not_run);
}

// A unit where the student is not takes one line: if it is untouched, or room is short.
static void add_progress(Page *page, const Result *result, const StageResult *here,
                         const ReportSetting *setting)
{
    size_t count = result->stage_count;
    for (size_t first = 0, end = 0; first < count; first = end) {
        const Stage *opening = stage_of(setting, &result->stages[first]);
        size_t started = 0, passed = 0;
        bool is_here = false;
        for (; end < count; end++) {
            const StageResult *stage = &result->stages[end];
            if (strcmp(stage_of(setting, stage)->unit, opening->unit) != 0)
                break;
            is_here |= stage == here;
            started += stage->status != STATUS_NOT_STARTED;
            passed += stage->status == STATUS_PASSED;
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
            add_stage_line(page, &result->stages[i]);
    }
}

static void add_command(Page *page, const char *before, const char *command, const char *stage,
                        const ReportSetting *setting)
{
    Text line = {0};
    text_addf(&line, "make %s%s%s", command, stage != NULL ? " STAGE=" : "",
              stage != NULL ? stage : "");
    report_add_origin(&line, setting);
    char *safe = printable(line.data, line.length, (size_t)-1);
    page_add(page, TONE_PLAIN, "%s", before);
    page_add(page, TONE_COMMAND, "%s", safe);
    text_add(&page->text, "\n");
    free(safe);
    free(line.data);
}

static void add_files(Page *page, const Stage *stage, const ReportSetting *setting)
{
    for (size_t i = 0; i < stage->edit.count; i++)
        page_add(page, TONE_PLAIN, "  %-8s %s/%s/%s\n", i == 0 ? "Edit" : "",
                 setting->work_label, stage->id, stage->edit.items[i]);
}

// Of stages that pass, only a challenge can be short of its points. Tells whether one is.
static bool add_points_left(Page *page, const Result *result, const char *opening,
                            const ReportSetting *setting)
{
    bool is_any = false;
    for (size_t i = 0; i < result->stage_count; i++) {
        const StageResult *graded = &result->stages[i];
        if (graded->status != STATUS_PASSED || graded->score >= graded->max_score)
            continue;
        const Stage *stage = stage_of(setting, graded);
        page_add(page, TONE_STRONG, "%s: %s has points left, for %s.",
                 is_any ? "Also" : opening, stage->id,
                 stage->challenge == CHALLENGE_TIME ? "more speed" : "shorter answers");
        page_add(page, TONE_PLAIN, "\n  Read     lessons/%s.md\n", stage->id);
        add_command(page, "  Stuck?   ", "hint", stage->id, setting);
        is_any = true;
    }
    return is_any;
}

// A line or two for each stage whose code passes while its written part is untouched.
static Page unwritten_parts(const Result *result, const ReportSetting *setting)
{
    Page page = {.screen = setting->screen};
    const char *label = setting->work_label;
    bool is_ours = strcmp(label, "exercises") == 0 || strcmp(label, "solutions") == 0;
    char *work = is_ours ? course_path(setting->course, "%s", label) : must_copy(label);
    for (size_t i = 0; i < result->stage_count; i++) {
        const Stage *stage = stage_of(setting, &result->stages[i]);
        if (result->stages[i].status != STATUS_PASSED ||
            !stage_awaits_writing(setting->course, stage, work))
            continue;
        page_add(&page, TONE_WARNING,
                 "The written proof of %s is not started (%g more point%s).", stage->id,
                 stage->written_points, stage->written_points == 1 ? "" : "s");
        page_add(&page, TONE_PLAIN, "\n  Write    %s/%s/%s\n", label, stage->id,
                 stage->written_file);
        add_command(&page, "  Stuck?   ", "hint", stage->id, setting);
    }
    free(work);
    return page;
}

static void add_next_step(Page *page, const Result *result, const StageResult *current,
                          const ReportSetting *setting)
{
    bool is_whole = result->stage_count == setting->course->stage_count;
    Page unwritten = unwritten_parts(result, setting);
    bool is_written = unwritten.text.length == 0;
    if (current == NULL) {
        page_add(page, TONE_GOOD, "%s",
                 !is_written ? "The code passes."
                 : is_whole  ? "Every stage passes. Well done."
                             : "All of this passes.");
        text_add(&page->text, "\n");
    }
    // A failure needs the room, and the student's mind.
    if (!is_written && (current == NULL || current->status != STATUS_FAILED))
        text_addf(&page->text, "%s%s", unwritten.text.data, current != NULL ? "\n" : "");
    free(unwritten.text.data);
    if (current == NULL) {
        if (!add_points_left(page, result, "Next", setting) && !is_whole)
            add_command(page, "Next: see where you stand with ", "grade", NULL, setting);
        return;
    }
    const Stage *stage = stage_of(setting, current);
    const char *scope = is_whole ? NULL : stage->id;
    if (current->status == STATUS_BLOCKED) {
        const char *earlier = current->blocked_by;
        page_add(page, TONE_STRONG, "Next: finish %s, which this stage builds on.", earlier);
        add_command(page, "\n  Check    ", "grade", earlier, setting);
    } else if (current->status == STATUS_FAILED && setting->layout >= LAYOUT_TIGHT) {
        // A CUnit test's failure comes with its own way to the hints.
        if (current->failure == NULL || current->failure->kind == FAILURE_COMPILE ||
            report_failed_unit_test(current) == NULL)
            add_command(page, "  Stuck?   ", "hint", scope, setting);
    } else if (current->status == STATUS_FAILED) {
        page_add(page, TONE_STRONG, "Next: keep working in %s/%s/", setting->work_label,
                 stage->id);
        add_command(page, "\n  Stuck?   ", "hint", scope, setting);
    } else {
        bool is_first = stage == setting->course->stages;
        page_add(page, TONE_STRONG, "%s %s: %s", is_first ? "Begin with" : "Next is", stage->id,
                 stage->title);
        page_add(page, TONE_PLAIN, "\n  Read     %slessons/%s.md\n",
                 is_first ? "lessons/welcome.md, then " : "", stage->id);
        add_files(page, stage, setting);
        add_command(page, "  Check    ", "grade", scope, setting);
        add_points_left(page, result, "Also", setting);
    }
}

// The stage to show in depth: the one that fails, the only one, or the last with a remark.
static const StageResult *focus_of(const Result *result, const StageResult *current)
{
    if (current != NULL && current->status == STATUS_FAILED)
        return current;
    for (size_t i = result->stage_count; i-- > 0;) {
        const StageResult *stage = &result->stages[i];
        bool has_remark = stage->warnings.count > 0 || stage->notes.count > 0 ||
                          stage->score < stage->max_score;
        bool is_latest = i + 1 == result->stage_count || stage[1].status != STATUS_PASSED;
        if (stage->status == STATUS_PASSED &&
            (has_remark || result->stage_count == 1 || (is_latest && stage->target_ms > 0)))
            return stage;
    }
    return NULL;
}

// A folder of tests is in no unit, and no step comes after it.
static char *lay_out_folder(const StageResult *stage, const ReportSetting *setting)
{
    Page page = {.screen = setting->screen};
    if (setting->layout < LAYOUT_TIGHT) {
        page_add(&page, TONE_STRONG, "%s", stage->title);
        text_add(&page.text, "\n");
    }
    bool passed = stage->status == STATUS_PASSED;
    char *file = printable_text(setting->file, (size_t)-1);
    page_add(&page, passed ? TONE_GOOD : TONE_BAD, "  %s %s passes %zu of %zu test%s",
             passed ? "✓" : "✗", file, report_tests_passed(stage), stage->test_count,
             plural(stage->test_count));
    if (stage->tests_not_run > 0)
        page_add(&page, TONE_PLAIN, "; %ld not run", stage->tests_not_run);
    char *depth = report_stage_text(stage, setting);
    text_addf(&page.text, "\n%s%s",
              setting->layout == LAYOUT_FULL && depth[0] != '\n' ? "\n" : "", depth);
    free(depth);
    free(file);
    return text_take(&page.text);
}

static char *lay_out(const Result *result, const ReportSetting *setting)
{
    if (setting->folder != NULL)
        return lay_out_folder(result->stages, setting);
    Page page = {.screen = setting->screen};
    const StageResult *current = report_current_stage(result),
                      *focus = focus_of(result, current);
    bool is_alone = setting->layout >= LAYOUT_TIGHT && focus != NULL;
    bool is_among_many = result->stage_count > 1 && !is_alone;
    if (!is_alone)
        add_progress(&page, result, current != NULL ? current : focus, setting);
    else
        add_stage_line(&page, focus);
    if (is_among_many) {
        // A blocked stage earns nothing, whatever its other tests would say.
        long tests_not_run = 0;
        for (size_t i = 0; i < result->stage_count; i++)
            if (result->stages[i].status != STATUS_BLOCKED)
                tests_not_run += result->stages[i].tests_not_run;
        page_add(&page, TONE_PLAIN, "In all: ");
        add_points(&page, result->score, result->max_score, tests_not_run);
    }
    if (focus != NULL) {
        if (is_among_many)
            page_add(&page, TONE_STRONG, "\n%s", focus->id);
        char *depth = report_stage_text(focus, setting);
        bool needs_break = is_among_many || (!is_alone && depth[0] != '\n');
        text_addf(&page.text, "%s%s", needs_break ? "\n" : "", depth);
        free(depth);
    }
    bool is_cramped = is_alone && focus == current;
    if (setting->file == NULL && !setting->is_early &&
        !(is_cramped && setting->layout == LAYOUT_BARE)) {
        text_add(&page.text, is_cramped ? "" : "\n");
        add_next_step(&page, result, current, setting);
    }
    return text_take(&page.text);
}

static bool fits(const Result *result, ReportSetting setting)
{
    if (setting.screen.rows <= 0)
        return true;
    bool leaves_room = setting.is_early && setting.layout < LAYOUT_BARE;
    int spare_rows = SPARE_ROWS + (leaves_room ? SUSPECT_ROWS : 0);
    setting.is_early = false;
    char *text = lay_out(result, &setting);
    int rows = screen_rows_taken(setting.screen, text);
    free(text);
    return rows + spare_rows <= setting.screen.rows;
}

// Drops from each panel the outer row that is farther from its marks, and tells if any had one.
// A panel without marks or numbered rows stays whole: a part of it could mislead.
static bool drop_outer_rows(Picture *picture)
{
    bool has_dropped = false;
    for (size_t i = 0; picture != NULL && i < picture->count; i++) {
        Panel *panel = picture->panels[i];
        int above = -1, below = 0;
        for (int at = 0; at < panel->rows * panel->columns; at++) {
            if (!panel->spots[at].bad)
                continue;
            above = above < 0 ? at / panel->columns : above;
            below = panel->rows - 1 - at / panel->columns;
        }
        if (above < 0 || panel->row_names[0] == NULL || (above <= 1 && below <= 1))
            continue;
        panel_crop(panel, above > below ? panel->rows : 0, 0, panel->rows - 1, panel->columns);
        has_dropped = true;
    }
    return has_dropped;
}

char *report_text(const Result *result, const ReportSetting *setting)
{
    ReportSetting fitted = *setting;
    while (fitted.layout < LAYOUT_BARE && !fits(result, fitted))
        fitted.layout++;
    if (fits(result, fitted))
        return lay_out(result, &fitted);

    // The last resort is to crop a copy of the picture, if that helps.
    Result cropped = {0};
    for (size_t i = 0; i < result->stage_count; i++)
        result_add_stage(&cropped, &result->stages[i]);
    const StageResult *current = report_current_stage(&cropped);
    bool is_fitting = false;
    while (!is_fitting && current != NULL && current->failure != NULL &&
           drop_outer_rows(current->failure->picture))
        is_fitting = fits(&cropped, fitted);
    // Or else the picture goes, rather than the grade and the words that explain it.
    if (!is_fitting && current != NULL && current->failure != NULL &&
        current->failure->picture != NULL) {
        Failure *failure = current->failure;
        picture_free(failure->picture);
        failure->picture = NULL;
        free(failure->picture_text);
        failure->picture_text = must_copy("(The picture needs a taller window.)");
        is_fitting = fits(&cropped, fitted);
    }
    char *text = lay_out(is_fitting ? &cropped : result, &fitted);
    result_free(&cropped);
    return text;
}
