#include "engine/diagnosis/diagnose.h"

#include "engine/diagnosis/arguments.h"
#include "engine/diagnosis/failure.h"
#include "engine/diagnosis/warnings.h"

#include <stdlib.h>
#include <string.h>

enum {
    DETECTOR_RUNS = 400,
    DETECTOR_TIME_OUTS = 3
};

static int by_rank(const void *left, const void *right)
{
    const Mistake *a = *(const Mistake *const *)left, *b = *(const Mistake *const *)right;
    return a->rank != b->rank ? a->rank - b->rank : strcmp(a->id, b->id);
}

// The problem's mistakes in order of rank, then a null pointer.
static const Mistake **mistakes_of(const Problem *problem)
{
    size_t total = 0, count = 0;
    while (all_mistakes[total] != NULL)
        total++;
    const Mistake **mistakes = must_alloc(total + 2, sizeof(Mistake *));
    mistakes[count++] = mistake_of_arguments();
    for (size_t i = 0; i < total; i++)
        for (const Problem *const *where = all_mistakes[i]->problems; *where != NULL; where++)
            if (*where == problem)
                mistakes[count++] = all_mistakes[i];
    qsort(mistakes + 1, count - 1, sizeof(Mistake *), by_rank);
    return mistakes;
}

// The plain run to show for a finding: its own if that fails, or else the smallest failure.
static const Trial *witness(Probe *probe, const Finding *finding)
{
    const Trial *plain = finding->trial != NULL
                             ? probe_run(probe, BUILD_PLAIN, finding->trial->test.input)
                             : NULL;
    return plain != NULL && probe_fails(probe, plain) ? plain : probe->smallest;
}

static NamedMistake describe(const Exam *exam, const Mistake *mistake, const Finding *finding,
                             const Trial *shown)
{
    bool is_hidden = shown != NULL && !exam_may_show(exam, shown->test.input);
    const char *message =
        finding->explanation != NULL && !is_hidden ? finding->explanation : mistake->message;
    return (NamedMistake){.id = must_copy(mistake->id),
                          .input =
                              shown_input(shown != NULL && !is_hidden ? shown->test.input : ""),
                          .message = printable_text(message, (size_t)-1),
                          .lesson = format("lessons/%s.md", mistake->lesson),
                          .section = must_copy(mistake->section)};
}

// Appends the mistakes found, and returns the run that shows the first of them.
static const Trial *detect(Probe *probe, bool needs_proof, StageResult *result)
{
    const Trial *first = probe->smallest;
    const Mistake **mistakes = mistakes_of(probe->exam->stage->problem);
    probe_allow(probe, DETECTOR_RUNS, DETECTOR_TIME_OUTS);
    for (const Mistake **mistake = mistakes; *mistake != NULL; mistake++) {
        Finding finding = {.mistake = *mistake};
        if (probe_named(probe, (*mistake)->id) ||
            (needs_proof && (*mistake)->basis != BASIS_PROOF) ||
            !(*mistake)->detect(probe, &finding))
            continue;
        const Trial *shown = witness(probe, &finding);
        if (!probe_named(probe, NULL))
            first = shown;
        list_add(&probe->named, (*mistake)->id);
        result->mistakes =
            must_resize(result->mistakes, result->mistake_count + 1, sizeof(NamedMistake));
        result->mistakes[result->mistake_count++] =
            describe(probe->exam, *mistake, &finding, shown);
        // A program that never sees its input shows nothing else.
        if (*mistake == mistake_of_arguments())
            break;
    }
    free(mistakes);
    return first;
}

static const UnitEvidence *first_failed_unit_test(const Exam *exam)
{
    for (size_t i = 0; i < exam->unit_count; i++)
        if (exam->unit_runs[i].message != NULL)
            return &exam->unit_runs[i];
    return NULL;
}

static void add_warnings(Failure *failure, const List *warnings)
{
    char *causes = warnings_explain(warnings);
    char *safe = printable_text(causes, (size_t)-1), *message = failure->message;
    int length = (int)strlen(message) - (safe[0] != '\0' && ends_with(message, "\n"));
    failure->message = format("%.*s%s", length, message, safe);
    free(message);
    free(safe);
    free(causes);
}

void diagnose(Exam *exam, StageResult *result)
{
    if (exam->program->error_log != NULL) {
        result->failure = failure_to_compile(exam->program);
        return;
    }
    List warnings = warnings_gather(exam->program);
    Probe probe = {.exam = exam};
    probe.smallest = probe_shrink(&probe);
    const Trial *shown = probe.smallest;
    // The cause of these is known, and no detector knows of them.
    bool is_explained =
        shown != NULL && (shown->crash.kind == CRASH_OUT_OF_MEMORY ||
                          (shown->judgement.verdict == VERDICT_TLE && shown->flooded_errors));
    if (!is_explained)
        shown = detect(&probe, warnings_show_a_slip(&warnings), result);
    // CUnit tests are in the order of the work, so with no name to give, they lead the way.
    const UnitEvidence *unit_run = first_failed_unit_test(exam);
    bool shows_unit_test = unit_run != NULL && (shown == NULL || !probe_named(&probe, NULL));
    if (shows_unit_test)
        result->failure = failure_of_unit_test(exam, unit_run);
    else if (shown != NULL)
        result->failure = failure_on_input(&probe, shown);
    if (result->failure != NULL)
        add_warnings(result->failure, &warnings);
    list_free(&warnings);
    probe_free(&probe);
}
