// The hint ladders, and the solution at their top.
#include "cli/work.h"

#include "base/json.h"
#include "cli/progress.h"
#include "engine/course/ladders.h"
#include "engine/course/skeleton.h"
#include "report/page.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// The first CUnit test that fails, or else JUDGE_LADDER. Empty when the stage is not started.
static char *test_in_need(const Course *course, const Arguments *arguments, const Stage *stage)
{
    GradeOptions options = work_options(course, arguments);
    options.takes_any_result = true;
    Result result = grade_stages(course, (Selection){&stage, 1}, &options);
    work_free(&options);
    const StageResult *graded = result.stages;
    const char *name = JUDGE_LADDER;
    for (size_t i = graded->unit_test_count; i-- > 0;)
        if (!graded->unit_tests[i].passed && !graded->unit_tests[i].is_not_run)
            name = graded->unit_tests[i].name;
    char *test = must_copy(graded->status != STATUS_NOT_STARTED ? name : "");
    result_free(&result);
    return test;
}

static const Ladder *choose_ladder(const Course *course, const Arguments *arguments,
                                   const Stage *stage, const Ladders *ladders)
{
    const char *name = argument(arguments, "ladder", NULL);
    if (name != NULL)
        return ladder_named(ladders, name);
    if (ladders->count == 1)
        return ladders->items;
    char *test = test_in_need(course, arguments, stage);
    const Ladder *ladder = ladder_of_test(ladders, test);
    free(test);
    return ladder != NULL ? ladder : ladders->items;
}

static void add_rungs(Page *page, const Course *course, const Ladder *ladder, size_t opened)
{
    for (size_t i = 0; i < opened; i++)
        page_markdown(page, ladder->rungs.items[i]);
    if (opened < ladder->rungs.count)
        page_add(page, TONE_FAINT,
                 "\nThat is hint %zu of %zu. Try again before you open the next.", opened,
                 ladder->rungs.count);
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
        text_addf(&page->text, "  %zu  %s", i + 1, ladder->title);
        size_t opened = progress_rungs(progress, stage, ladder->title, ladder->rungs.count);
        if (opened > 0)
            page_add(page, TONE_FAINT, " (%zu of %zu open)", opened, ladder->rungs.count);
        text_add(&page->text, "\n");
    }
    size_t next = (size_t)(shown - ladders->items + 1) % ladders->count;
    text_add(&page->text, "Pick one by its number or a word: ");
    page_add(page, TONE_COMMAND, "make hint STAGE=%.*s LADDER=%zu",
             (int)(strlen(stage->unit) + strcspn(stage->id + strlen(stage->unit), "-")),
             stage->id, next + 1);
    text_add(&page->text, "\n");
}

void work_open_hint(const Course *course, const Arguments *arguments)
{
    const Stage *stage = work_stage(course, arguments);
    Ladders ladders = ladders_read(course, stage);
    const Ladder *ladder = choose_ladder(course, arguments, stage, &ladders);
    Progress progress = progress_open(course);
    size_t opened = progress_rungs(&progress, stage, ladder->title, ladder->rungs.count);
    if (opened < ladder->rungs.count)
        progress_set_rungs(&progress, stage, ladder->title, ++opened);

    Page page = {.screen = screen_of_output()};
    page_add(&page, TONE_STRONG, "%s: %s", stage->id, stage->title);
    text_add(&page.text, "\n");
    if (ladder->title[0] != '\0') {
        char *opening =
            format("Ladder %zu of %zu: %s\n%s", (size_t)(ladder - ladders.items) + 1,
                   ladders.count, ladder->title, ladder->preface);
        page_markdown(&page, opening);
        free(opening);
    }
    add_rungs(&page, course, ladder, opened);
    if (ladders.count > 1)
        add_other_ladders(&page, stage, &ladders, ladder, &progress);
    progress_close(&progress);
    fputs(page.text.data, stdout);
    free(page.text.data);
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
        FROM_OPTION, COMPILER_OPTION),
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
