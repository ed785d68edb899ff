#include "engine/exam/credit.h"

#include <string.h>

// An output that repeats one line, as for each puzzle of a file, is that one answer.
static size_t answer_length(const char *output)
{
    size_t whole = strlen(output), line = strcspn(output, "\n") + 1;
    bool repeats =
        whole >= line && whole % line == 0 && strncmp(output, output + line, whole - line) == 0;
    return repeats ? line : whole;
}

static size_t judge_passes(const Exam *exam)
{
    size_t passes = 0;
    for (size_t i = 0; i < exam->tests->count; i++)
        passes += judge_run_passed(&exam->runs[i]);
    return passes;
}

static bool is_one_answer(const char *one, const char *other)
{
    size_t length = answer_length(one);
    return length == answer_length(other) && strncmp(one, other, length) == 0;
}

// A plain stage's tests each have one answer, so it is known which need different outputs.
static bool needs_another_answer(const Exam *exam, size_t first, size_t index)
{
    if (!exam->stage->is_plain)
        return !is_one_answer(exam->runs[first].plain->output, exam->runs[index].plain->output);
    const Case *test = &exam->tests->tests[index].test;
    return !is_one_answer(exam->tests->tests[first].test.answer, test->answer) &&
           exam->stage->problem->check(test, exam->runs[first].plain->output).verdict !=
               VERDICT_AC;
}

bool judge_passes_count(const Exam *exam)
{
    size_t count = exam->tests->count, first = 0;
    if (exam->stage->counts_every_pass)
        return true;
    while (first < count && !judge_run_passed(&exam->runs[first]))
        first++;
    // Where no test needs another answer, there is none to wait for.
    bool may_wait = !exam->stage->is_plain || first == count;
    for (size_t i = 0; i < count && first < count; i++) {
        bool is_passed = judge_run_passed(&exam->runs[i]);
        if ((is_passed || !may_wait) && needs_another_answer(exam, first, i)) {
            if (is_passed)
                return true;
            may_wait = true;
        }
    }
    return !may_wait || judge_passes(exam) == count;
}

static bool has_passed(const Exam *exam, const char *name)
{
    for (size_t i = 0; i < exam->unit_count; i++)
        if (strcmp(exam->unit_runs[i].name, name) == 0)
            return exam->unit_runs[i].state == UNIT_PASSED;
    return false;
}

// The second names of the file's COUNTS_WITH(name, partner) lines.
static List partners_of(const Exam *exam, const char *name)
{
    static const char macro[] = "\nCOUNTS_WITH(", gaps[] = ", \r\n";
    List partners = {0};
    const char *at = snapshot_tests(exam->program->snapshot)->text;
    while ((at = strstr(at, macro)) != NULL) {
        at += strlen(macro);
        at += strspn(at, gaps);
        bool is_its_own = starts_with(at, name) && strcspn(at, gaps) == strlen(name);
        at += strcspn(at, gaps);
        at += strspn(at, gaps);
        if (is_its_own)
            list_addf(&partners, "%.*s", (int)strcspn(at, " )"), at);
    }
    return partners;
}

bool unit_test_counts(const Exam *exam, size_t index)
{
    if (exam->unit_runs[index].state != UNIT_PASSED)
        return false;
    List partners = partners_of(exam, exam->unit_runs[index].name);
    bool counts = partners.count == 0;
    for (size_t i = 0; i < partners.count; i++)
        counts |= has_passed(exam, partners.items[i]);
    list_free(&partners);
    return counts;
}

void credit_explain(const Exam *exam, List *notes)
{
    size_t idle = judge_passes_count(exam) ? 0 : judge_passes(exam);
    for (size_t i = 0; i < exam->unit_count; i++)
        idle += exam->unit_runs[i].state == UNIT_PASSED && !unit_test_counts(exam, i);
    if (idle > 0)
        list_addf(notes,
                  "No points yet for %zu of the passed tests: code that always gives the same "
                  "answer would get as far. %s once you pass a test with another answer.",
                  idle, idle == 1 ? "It counts" : "They count");
}
