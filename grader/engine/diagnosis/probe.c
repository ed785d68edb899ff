#include "engine/diagnosis/probe.h"

#include <stdlib.h>
#include <string.h>

// Probes are small inputs, so a stage's generous limit would only keep the student waiting.
enum {
    SHORTEST_LIMIT_MS = 100,
    LONGEST_LIMIT_MS = 1000,
    TIMES_SLOWEST_TEST = 4,
    TIME_BUDGET_MS = 3000
};

void probe_allow(Probe *probe, int runs, int time_outs)
{
    probe->runs_left = runs;
    probe->time_outs_left = time_outs;
    probe->time_left_ms = (long)TIME_BUDGET_MS * probe->exam->program->language->time_factor;
}

Limits probe_limits(const Probe *probe)
{
    const Exam *exam = probe->exam;
    long time_ms = SHORTEST_LIMIT_MS, factor = exam->program->language->time_factor;
    for (size_t i = 0; i < exam->tests->count; i++) {
        const Trial *plain = exam->runs[i].plain;
        if (plain != NULL && plain->judgement.verdict != VERDICT_TLE &&
            TIMES_SLOWEST_TEST * plain->time_ms > time_ms * factor)
            time_ms = TIMES_SLOWEST_TEST * plain->time_ms / factor;
    }
    return exam_limits(exam, time_ms < LONGEST_LIMIT_MS ? time_ms : LONGEST_LIMIT_MS);
}

const Trial *probe_recall(const Probe *probe, BuildKind build, const char *input)
{
    for (size_t i = 0; i < probe_test_count(probe); i++) {
        const Trial *trial = probe_test(probe, build, i);
        if (trial != NULL && strcmp(trial->test.input, input) == 0)
            return trial;
    }
    for (size_t i = 0; i < probe->counts[build]; i++)
        if (strcmp(probe->trials[build][i]->test.input, input) == 0)
            return probe->trials[build][i];
    return NULL;
}

static const Trial *run_anew(Probe *probe, BuildKind build, char *input)
{
    Program *program = probe->exam->program;
    if (probe->runs_left <= 0 || probe->time_outs_left <= 0 || probe->time_left_ms <= 0)
        return NULL;
    if (build == BUILD_ZEROED && !probe->tried_zeroed &&
        program->commands[BUILD_SANITIZED].count > 0) {
        probe->tried_zeroed = true;
        program_build(program, 1U << BUILD_ZEROED);
    }
    if (program->commands[build].count == 0)
        return NULL;
    const Trial *plain = probe_recall(probe, BUILD_PLAIN, input);
    Case test = plain != NULL ? plain->test : (Case){.input = input};
    RunOrder order = {.build = build,
                      .limits = probe_limits(probe),
                      .is_secret = !exam_may_show(probe->exam, input)};
    // A sanitized program takes a while to start.
    order.limits.time_ms *= builds[build].is_sanitized ? 2 : 1;
    Trial *trial = trial_run(program, probe->exam->stage->problem, &test, order);
    probe->runs_left--;
    probe->time_outs_left -= trial->judgement.verdict == VERDICT_TLE;
    probe->time_left_ms -= trial->time_ms;
    // A flood is cheap in CPU time, but is kept in memory.
    if (trial->judgement.verdict == VERDICT_OLE)
        probe->time_left_ms -= TIME_BUDGET_MS / 8;
    probe->trials[build] =
        must_resize(probe->trials[build], probe->counts[build] + 1, sizeof(Trial *));
    return probe->trials[build][probe->counts[build]++] = trial;
}

const Trial *probe_run(Probe *probe, BuildKind build, const char *input)
{
    // A test from a folder may lack its final line break, and stays as it is.
    bool is_whole = input[0] == '\0' || ends_with(input, "\n") ||
                    probe_recall(probe, BUILD_PLAIN, input) != NULL;
    char *line = format("%s%s", input, is_whole ? "" : "\n");
    const Trial *trial = probe_recall(probe, build, line);
    if (trial == NULL)
        trial = run_anew(probe, build, line);
    free(line);
    return trial;
}

size_t probe_test_count(const Probe *probe)
{
    return probe->exam->tests->count;
}

const Trial *probe_test(const Probe *probe, BuildKind build, size_t index)
{
    if (index >= probe_test_count(probe) || build == BUILD_ZEROED)
        return NULL;
    const JudgeRun *run = &probe->exam->runs[index];
    return build == BUILD_PLAIN ? run->plain : run->sanitized;
}

const Trial *probe_smallest(const Probe *probe)
{
    return probe->smallest;
}

bool probe_warned(const Probe *probe, const char *flag)
{
    const List *warnings = &probe->exam->program->warnings;
    for (size_t i = 0; i < warnings->count; i++) {
        const char *flags = strstr(warnings->items[i], " [-W");
        if (flags != NULL && strstr(flags, flag) != NULL)
            return true;
    }
    return false;
}

const UnitEvidence *probe_unit_test(const Probe *probe, const char *name)
{
    static const UnitEvidence absent = {.state = UNIT_ABSENT};
    for (size_t i = 0; i < probe->exam->unit_count; i++)
        if (strcmp(probe->exam->unit_runs[i].name, name) == 0)
            return &probe->exam->unit_runs[i];
    return &absent;
}

bool probe_named(const Probe *probe, const char *id)
{
    return id == NULL ? probe->named.count > 0 : list_contains(&probe->named, id);
}

void *probe_memo(Probe *probe, void *(*make)(Probe *probe), void (*destroy)(void *memo))
{
    for (const Memo *memo = probe->memos; memo != NULL; memo = memo->next)
        if (memo->make == make)
            return memo->value;
    void *value = make(probe);
    Memo *memo = must_alloc(1, sizeof *memo);
    *memo = (Memo){make, destroy, value, probe->memos};
    probe->memos = memo;
    return value;
}

void probe_free(Probe *probe)
{
    while (probe->memos != NULL) {
        Memo *memo = probe->memos;
        probe->memos = memo->next;
        memo->destroy(memo->value);
        free(memo);
    }
    for (int build = 0; build < BUILD_COUNT; build++) {
        for (size_t i = 0; i < probe->counts[build]; i++)
            trial_free(probe->trials[build][i]);
        free(probe->trials[build]);
    }
    list_free(&probe->named);
}
