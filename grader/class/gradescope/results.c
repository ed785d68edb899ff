#include "class/gradescope/results.h"

#include "base/json.h"
#include "report/report.h"

#include <stdlib.h>

const Stage *blocking_stage(const Course *course, const StageStanding *standings,
                            const Stage *stage)
{
    const StageStanding *own = &standings[stage - course->stages];
    if (own->result.status != STATUS_FAILED || !standing_falls_short(own))
        return NULL;
    for (size_t i = 0; i < stage->use_count; i++)
        if (standing_falls_short(&standings[stage->uses[i] - course->stages]))
            return stage->uses[i];
    return NULL;
}

static void add_report(Text *output, const Course *course, const StageStanding *standing)
{
    const StageResult *result = &standing->result;
    const char *cause = standing->has_broken ? "failed" : "ran out of time";
    if (result->status == STATUS_UNGRADED) {
        text_addf(output,
                  "Not graded: the autograder %s before any test of this stage ended.\n"
                  "That says nothing about your work on it.\n",
                  cause);
        return;
    }
    if (result->tests_not_run > 0)
        text_addf(
            output,
            "Not fully graded: the autograder %s, with %ld test%s not run.\n"
            "A test that was not run has not failed. The score counts only the others.\n\n",
            cause, result->tests_not_run, plural((size_t)result->tests_not_run));
    char *report = report_stage_text(
        result, &(ReportSetting){.course = course, .work_label = "exercises"});
    text_add(output, report);
    free(report);
    if (!standing->is_finished && standing_falls_short(standing))
        text_addf(output,
                  "\nThe autograder %s before it could explain the failure.\n"
                  "Run make grade STAGE=%s\n",
                  cause, result->id);
}

static json_t *as_test(const Course *course, const StageStanding *standings, const Stage *stage,
                       List *unfinished)
{
    const StageStanding *standing = &standings[stage - course->stages];
    const Stage *blocker = blocking_stage(course, standings, stage);
    bool is_open = blocker == NULL && !standing_is_scored(standing);
    Text output = {0};
    if (blocker != NULL)
        text_addf(&output, "This builds on %s, which does not pass.", blocker->id);
    else if (standing->result.status == STATUS_NOT_STARTED)
        text_add(&output, "Not started.");
    else
        add_report(&output, course, standing);
    if (is_open)
        list_add(unfinished, stage->id);
    const char *status = standing->result.status == STATUS_PASSED ? "passed"
                         : standing_falls_short(standing)         ? "failed"
                                                                  : NULL;
    json_t *test =
        json_pack("{s:s+++, s:o, s:o, s:s*, s:s, s:s, s:s}", "name", stage->id, ": ",
                  stage->title, is_open ? " (not fully graded)" : "", "score",
                  json_points(blocker != NULL ? 0 : standing->result.score), "max_score",
                  json_points(stage->points), "status", status, "output", output.data,
                  "output_format", "text", "visibility", "visible");
    free(output.data);
    return test;
}

void results_write(const Course *course, Selection graded, const StageStanding *standings,
                   const List *notes, const char *path)
{
    json_t *tests = json_array();
    List unfinished = {0};
    for (size_t i = 0; i < graded.count; i++)
        json_array_append_new(tests, as_test(course, standings, graded.stages[i], &unfinished));
    Text output = {0};
    text_add(&output, "");
    if (unfinished.count > 0) {
        char *ids = list_join(&unfinished, ", ");
        text_addf(&output,
                  "This score is not final: the autograder did not finish %s.\n"
                  "Submit again, or ask your instructor to grade the rest.\n",
                  ids);
        free(ids);
    }
    for (size_t i = 0; i < notes->count; i++)
        text_addf(&output, "%s\n", notes->items[i]);
    json_t *results = json_pack("{s:s, s:s, s:s, s:o}", "output", output.data, "output_format",
                                "text", "stdout_visibility", "hidden", "tests", tests);
    json_save(path, results);
    json_decref(results);
    free(output.data);
    list_free(&unfinished);
}
