// The hint ladders, and the solution at their top.
#include "cli/work.h"

#include "base/json.h"
#include "cli/progress.h"
#include "cli/search.h"
#include "engine/course/ladders.h"
#include "engine/course/skeleton.h"
#include "report/report.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// The stage's result, graded when it is first asked for.
typedef struct {
    const Course *course;
    const Arguments *arguments;
    const Stage *stage;
    Result result;
} Standing;

static StageResult *graded_stage(Standing *standing)
{
    if (standing->result.stage_count == 0) {
        GradeOptions options = work_options(standing->course, standing->arguments);
        options.takes_any_result = true;
        standing->result =
            grade_stages(standing->course, (Selection){&standing->stage, 1}, &options);
        work_free(&options);
    }
    return standing->result.stages;
}

static const Ladder *choose_ladder(Standing *standing, const Ladders *ladders)
{
    const char *name = argument(standing->arguments, "ladder", NULL);
    if (name != NULL)
        return ladder_named(ladders, name);
    if (ladders->count == 1 || graded_stage(standing)->status == STATUS_NOT_STARTED)
        return ladders->items;
    // Once the code passes, what is left is the written part. Its ladders name no test.
    if (graded_stage(standing)->status == STATUS_PASSED &&
        standing->stage->written_file != NULL)
        for (size_t i = 0; i < ladders->count; i++)
            if (ladders->items[i].tests.count == 0)
                return &ladders->items[i];
    const UnitTestResult *failed = report_failed_unit_test(graded_stage(standing));
    const Ladder *ladder =
        ladder_of_test(ladders, failed != NULL ? failed->name : JUDGE_LADDER);
    return ladder != NULL ? ladder : ladders->items;
}

// The first suspect of the present files that an edit mends, or null.
static const Suspect *find_edit(Standing *standing)
{
    if (!arguments_want_suspects(standing->arguments))
        return NULL;
    StageResult *graded = graded_stage(standing);
    if (search_is_due(standing->arguments, graded))
        search_stage(standing->course, standing->arguments, standing->stage, graded);
    for (size_t i = 0; i < graded->suspect_count; i++)
        if (graded->suspects[i].edit != NULL)
            return &graded->suspects[i];
    return NULL;
}

static void add_edit(Page *page, const Suspect *suspect, size_t number)
{
    page_add(page, TONE_WARNING, "\nHint %zu: An edit to try", number);
    page_add(page, TONE_PLAIN, "\n\n  %s ", suspect_opening(suspect));
    page_add(page, TONE_STRONG, "%s:%ld", suspect->file, suspect->line);
    text_add(&page->text, "\n");
    page_add(page, TONE_BAD, "    - %s", suspect->source);
    text_add(&page->text, "\n");
    page_add(page, TONE_GOOD, "    + %s", suspect->edit);
    text_add(&page->text, "\n");
    char *reason = suspect_reason(suspect);
    char *prose = format("%s The grader found this edit by trial, so work out why it helps "
                         "before you keep it.",
                         reason);
    page_paragraph(page, INDENT, prose);
    free(prose);
    free(reason);
}

// An edit, if there is one, is one more rung after the written ones.
static void add_rungs(Page *page, const Course *course, const Ladder *ladder, size_t asked,
                      const Suspect *mended)
{
    size_t written = ladder->rungs.count;
    for (size_t i = 0; i < asked && i < written; i++)
        page_markdown(page, ladder->rungs.items[i]);
    if (asked > written && mended != NULL)
        add_edit(page, mended, asked);
    if (asked < written)
        page_add(page, TONE_FAINT,
                 "\nThat is hint %zu of %zu. Try again before you open the next.", asked,
                 written);
    else if (asked == written && mended != NULL)
        page_add(page, TONE_FAINT,
                 "\nThat is the last written hint. The next shows an edit to your own code.");
    else
        page_add(page, TONE_FAINT, "\nThat is the last hint.%s",
                 course_has_solutions(course) ? " `make solution` shows the reference." : "");
    text_add(&page->text, "\n");
}

static void add_other_ladders(Page *page, const Stage *stage, const Ladders *ladders,
                              const Ladder *shown, const Progress *progress)
{
    text_add(&page->text, "\nThe other ladders of this stage:\n");
    for (size_t i = 0; i < ladders->count; i++) {
        const Ladder *ladder = &ladders->items[i];
        if (ladder == shown)
            continue;
        text_addf(&page->text, "  %s  %s", ladder_key(ladders, ladder).text, ladder->title);
        size_t opened = progress_rungs(progress, stage, ladder->title, ladder->rungs.count);
        if (opened > 0)
            page_add(page, TONE_FAINT, " (%zu of %zu open)", opened, ladder->rungs.count);
        text_add(&page->text, "\n");
    }
    size_t next = (size_t)(shown - ladders->items + 1) % ladders->count;
    text_addf(&page->text, "Pick one by its %s or a word: ",
              ladders_go_by_letter(ladders) ? "letter, its step" : "number");
    page_add(page, TONE_COMMAND, "make hint STAGE=%.*s LADDER=%s",
             (int)stage_short_id_length(stage->id), stage->id,
             ladder_key(ladders, &ladders->items[next]).text);
    text_add(&page->text, "\n");
}

// Without written hints, there is still the statement, the failing test and perhaps an edit.
static void print_advice(const Course *course, const Arguments *arguments, const Stage *stage)
{
    Standing standing = {.course = course, .arguments = arguments, .stage = stage};
    const Suspect *mended = find_edit(&standing);
    Page page = {.screen = screen_of_output()};
    page_add(&page, TONE_STRONG, "%s: %s", stage->id, stage->title);
    text_add(&page.text, "\n\n");
    char *advice = format("This stage has no written hints, but you have what you need. Read "
                          "lessons/%s.md once more, and work the smallest test that fails by "
                          "hand. Then see where your program first does something else. If "
                          "you stay stuck, bring that test to your instructor.",
                          stage->id);
    page_paragraph(&page, INDENT, advice);
    if (mended != NULL)
        add_edit(&page, mended, 1);
    fputs(page.text.data, stdout);
    free(advice);
    free(page.text.data);
    result_free(&standing.result);
}

void work_open_hint(const Course *course, const Arguments *arguments)
{
    const Stage *stage = work_stage(course, arguments);
    if (!stage_has_hints(course, stage)) {
        print_advice(course, arguments, stage);
        return;
    }
    Ladders ladders = ladders_read(course, stage);
    Standing standing = {.course = course, .arguments = arguments, .stage = stage};
    const Ladder *ladder = choose_ladder(&standing, &ladders);
    Progress progress = progress_open(course);
    size_t asked = progress_rungs(&progress, stage, ladder->title, ladder->rungs.count) + 1;
    const Suspect *mended = asked >= ladder->rungs.count ? find_edit(&standing) : NULL;
    if (asked <= ladder->rungs.count)
        progress_set_rungs(&progress, stage, ladder->title, asked);

    Page page = {.screen = screen_of_output()};
    page_add(&page, TONE_STRONG, "%s: %s", stage->id, stage->title);
    text_add(&page.text, "\n");
    if (ladder->title[0] != '\0') {
        char *opening =
            ladders_go_by_letter(&ladders)
                ? format("Ladder %s: %s\n%s", ladder_key(&ladders, ladder).text, ladder->title,
                         ladder->preface)
                : format("Ladder %zu of %zu: %s\n%s", (size_t)(ladder - ladders.items) + 1,
                         ladders.count, ladder->title, ladder->preface);
        page_markdown(&page, opening);
        free(opening);
    }
    add_rungs(&page, course, ladder, asked, mended);
    if (ladders.count > 1)
        add_other_ladders(&page, stage, &ladders, ladder, &progress);
    progress_close(&progress);
    fputs(page.text.data, stdout);
    free(page.text.data);
    result_free(&standing.result);
    ladders_free(&ladders);
}

static int hint(const Course *course, const Arguments *arguments)
{
    work_open_hint(course, arguments);
    return EXIT_SUCCESS;
}

const Subcommand hint_subcommand = {
    .name = "hint",
    .summary = "Open one more hint, and remember it.",
    .options = OPTIONS(
        STAGE_OPTION, {"ladder", "NAME", "a number or a word; that of what fails if not given"},
        FROM_OPTION, LOCATE_OPTION, COMPILER_OPTION),
    .run = hint};

static bool user_agrees(const Stage *stage)
{
    fprintf(stderr, "What you work out yourself stays longer. Show the solution of %s? [y/N] ",
            stage->id);
    char reply[16] = "";
    bool answered = fgets(reply, sizeof reply, stdin) != NULL;
    if (!answered || !isatty(STDIN_FILENO))
        fputc('\n', stderr);
    if (reply[0] == 'y' || reply[0] == 'Y')
        return true;
    fprintf(stderr, "Not shown.%s\n",
            answered ? "" : " Add YES=1 to see it without being asked.");
    return false;
}

static int solution(const Course *course, const Arguments *arguments)
{
    if (!course_has_solutions(course))
        fatal("this copy of the course has no solutions");
    const Stage *stage = work_stage(course, arguments);
    if (!argument_is_on(arguments, "yes") && !user_agrees(stage))
        return EXIT_SUCCESS;
    for (size_t i = 0; i < stage->edit.count; i++) {
        char *text = stage_file_view(course, stage, stage->edit.items[i], VIEW_SOLUTION);
        if (stage->edit.count > 1)
            printf("%s==> %s <==\n", i > 0 ? "\n" : "", stage->edit.items[i]);
        fputs(text, stdout);
        free(text);
    }
    return EXIT_SUCCESS;
}

const Subcommand solution_subcommand = {.name = "solution",
                                        .summary = "Show the reference solution, after asking.",
                                        .options =
                                            OPTIONS(STAGE_OPTION, {"yes", NULL, "do not ask"}),
                                        .run = solution};
