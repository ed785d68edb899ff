// The one failure that a result describes in depth.
#include "engine/diagnosis/diagnose.h"

#include "base/json.h"

#include <stdlib.h>
#include <string.h>

enum {
    LOG_LIMIT = 4000,
    MESSAGE_LIMIT = 2000,
    OUTPUT_LIMIT = 1000,
    INPUT_LIMIT = 4 * 1024 * 1024,
    // Turning addresses into lines takes the sanitizer a while.
    EXPLAIN_MS = 3000
};

json_t *json_input(const char *input)
{
    size_t first_line = strcspn(input, "\n");
    bool is_one_line = strlen(input) <= first_line + 1;
    char *safe = printable(input, is_one_line ? first_line : strlen(input), INPUT_LIMIT);
    json_t *value = json_string(safe);
    free(safe);
    return value;
}

static json_t *new_failure(const char *kind, const char *message)
{
    return json_pack("{s:s, s:o}", "kind", kind, "message",
                     json_printable(message, MESSAGE_LIMIT));
}

static void add_crash(json_t *failure, const Crash *crash)
{
    if (crash->kind == CRASH_NONE)
        return;
    json_object_set_new(
        failure, "crash",
        json_pack("{s:o, s:i, s:o}", "file", json_printable(crash->file, MESSAGE_LIMIT), "line",
                  crash->line, "cause", json_printable(crash->cause, MESSAGE_LIMIT)));
    if (crash->calls[0] != '\0')
        json_object_set_new(json_object_get(failure, "crash"), "calls",
                            json_printable(crash->calls, MESSAGE_LIMIT));
}

json_t *failure_to_compile(const Program *program)
{
    const char *complaint = program->snapshot->complaint;
    json_t *failure =
        new_failure("compile", complaint != NULL ? complaint : "The program does not compile.");
    json_object_set_new(failure, "verdict", json_string(verdict_code(VERDICT_CE)));
    if (complaint == NULL)
        json_object_set_new(failure, "log", json_printable(program->error_log, LOG_LIMIT));
    return failure;
}

json_t *failure_of_unit_test(const Exam *exam, const UnitEvidence *run)
{
    json_t *failure = new_failure("unit-test", run->message);
    json_object_set_new(failure, "test", json_string(run->name));
    UnitEvidence again = {.name = run->name, .crash = run->crash};
    if (run->crash.kind != CRASH_NONE)
        unit_test_run(exam, &again, EXTRA_LINES);
    add_crash(failure, again.crash.kind != CRASH_NONE ? &again.crash : &run->crash);
    free(again.message);
    return failure;
}

static bool any_test_crashed(const Exam *exam)
{
    for (size_t i = 0; i < exam->tests->count; i++)
        if (exam->runs[i].sanitized != NULL &&
            exam->runs[i].sanitized->crash.kind != CRASH_NONE)
            return true;
    return false;
}

// A sanitized run that names lines, if one could explain anything. The caller frees it.
static Trial *explain(Probe *probe, const Trial *plain)
{
    const Exam *exam = probe->exam;
    Verdict verdict = plain->judgement.verdict;
    // The optimizer may have turned endless recursion into an endless loop.
    bool may_tell = verdict == VERDICT_AC || verdict == VERDICT_RE || verdict == VERDICT_MLE ||
                    (exam->gave_up && !plain->waited) || any_test_crashed(exam);
    if (!may_tell || exam->program->commands[BUILD_SANITIZED].count == 0)
        return NULL;
    // UBSan names its line unasked. Only a call from this stage into another needs the stack.
    bool is_quick = verdict != VERDICT_TLE && verdict != VERDICT_MLE;
    probe_allow(probe, is_quick ? 1 : 0, 1);
    const Trial *known = probe_run(probe, BUILD_SANITIZED, plain->test.input);
    if (known != NULL && known->crash.line > 0 && exam->stage->use_count == 0)
        return NULL;
    TrialOrder order = {.build = BUILD_SANITIZED,
                        .test = &plain->test,
                        .time_ms = verdict == VERDICT_TLE ? EXPLAIN_MS / 2 : EXPLAIN_MS,
                        .extra = EXTRA_LINES};
    return trial_run(exam->program, exam->stage, order);
}

static void add_picture(json_t *failure, const Problem *problem, const Trial *trial)
{
    Picture *picture =
        problem->draw != NULL ? problem->draw(&trial->test, trial->output, DRAW_FAILURE) : NULL;
    if (picture == NULL)
        return;
    char *text = picture_text(picture, false), *svg = picture_svg(picture);
    json_object_set_new(failure, "picture", json_printable(text, (size_t)-1));
    json_object_set_new(failure, "picture_svg", json_printable(svg, (size_t)-1));
    free(svg);
    free(text);
    picture_free(picture);
}

static void add_test_name(json_t *failure, const Exam *exam, const Trial *plain)
{
    for (size_t i = 0; i < exam->tests->count; i++)
        if (exam->runs[i].plain == plain)
            json_object_set_new(failure, "test", json_string(exam->tests->tests[i].name));
}

json_t *failure_on_input(Probe *probe, const Trial *plain)
{
    const Exam *exam = probe->exam;
    Trial *explained = explain(probe, plain);
    const Trial *sanitized =
        explained != NULL ? explained : probe_recall(probe, BUILD_SANITIZED, plain->test.input);
    probe_allow(probe, 1, 1);
    if (plain->judgement.verdict == VERDICT_AC &&
        trial_verdict(plain, sanitized).verdict == VERDICT_AC)
        sanitized = probe_run(probe, BUILD_SANITIZED, plain->test.input);
    Judgement judgement = trial_verdict(plain, sanitized);

    bool may_show = exam_may_show(exam, plain->test.input);
    json_t *failure =
        new_failure("test", may_show ? judgement.message : "A private test fails.");
    json_object_set_new(failure, "verdict", json_string(verdict_code(judgement.verdict)));
    add_test_name(failure, exam, plain);
    if (may_show) {
        // When only the sanitized build goes wrong, it is that build's answer that shows it.
        bool by_luck = plain->judgement.verdict == VERDICT_AC && sanitized != NULL;
        const Trial *shown = by_luck && sanitized->crash.kind == CRASH_NONE ? sanitized : plain;
        json_object_set_new(failure, "input", json_input(plain->test.input));
        json_object_set_new(failure, "output", json_printable(shown->output, OUTPUT_LIMIT));
        if (by_luck)
            json_object_set_new(failure, "sanitized", json_true());
        add_crash(failure, sanitized != NULL && sanitized->crash.kind != CRASH_NONE
                               ? &sanitized->crash
                               : &plain->crash);
        bool has_answer =
            shown->judgement.verdict == VERDICT_WA || shown->judgement.verdict == VERDICT_PE;
        if (has_answer)
            add_picture(failure, exam->stage->problem, shown);
    }
    trial_free(explained);
    return failure;
}
