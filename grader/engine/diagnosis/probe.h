/**
 * @file
 * The engine's side of a Probe: more runs of a failing program, within a budget.
 */
#ifndef ENGINE_PROBE_H
#define ENGINE_PROBE_H

#include "engine/exam/exam.h"

/** Something that several detectors share; see probe_memo(). */
typedef struct Memo {
    void *(*make)(Probe *probe); /**< What made it, and so its key. */
    void (*destroy)(void *memo); /**< What frees it. */
    void *value;                 /**< The thing. */
    struct Memo *next;           /**< The one made before it. */
} Memo;

/** A student's program under questioning. */
struct Probe {
    Exam *exam;                  /**< What is known from the tests. */
    Trial **trials[BUILD_COUNT]; /**< The further runs of each build. */
    size_t counts[BUILD_COUNT];  /**< How many. */
    bool tried_zeroed;           /**< Whether the zeroed build was asked for. */
    int runs_left;               /**< The budget of runs. */
    int time_outs_left;          /**< The budget of runs that time out. */
    long time_left_ms;           /**< The budget of CPU time. */
    const Trial *smallest;       /**< See probe_smallest(). */
    Memo *memos;                 /**< The latest one. */
    List named;                  /**< The ids named so far. */
};

/** Gives the probe a fresh budget. */
void probe_allow(Probe *probe, int runs, int time_outs);

/** A run that has already been made, or null. */
const Trial *probe_recall(const Probe *probe, BuildKind build, const char *input);

/** The limits of its runs. Their time is short, so running out of it is no failure. */
Limits probe_limits(const Probe *probe);

/** Whether the program fails on the input of @p plain, by its answer or by a memory error. */
bool probe_fails(Probe *probe, const Trial *plain);

/** The plain run of the smallest failing input in a bounded search; null if no test fails. */
const Trial *probe_shrink(Probe *probe);

/** Frees its trials. */
void probe_free(Probe *probe);

#endif
