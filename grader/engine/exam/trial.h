/**
 * @file
 * One run of a program on one input, judged.
 */
#ifndef ENGINE_TRIAL_H
#define ENGINE_TRIAL_H

#include "engine/run/program.h"

/** What a sanitized run does beyond finding errors. Each costs time, so few runs ask. */
typedef enum {
    EXTRA_NOTHING,
    EXTRA_LINES, /**< Turns addresses into files and lines. */
    EXTRA_LEAKS  /**< Looks for leaks at the end. */
} Extra;

/** What to run. */
typedef struct {
    BuildKind build;  /**< Which build, of those that exist. */
    const Case *test; /**< The input. The trial keeps its own copy. */
    long time_ms;     /**< The limit, with the language's factor already applied. */
    Extra extra;      /**< For a sanitized build. */
    char **leak;      /**< With #EXTRA_LEAKS: gets a sentence if memory leaks. */
} TrialOrder;

/** Runs the program, and has the stage's problem check its output. Thread-safe. */
Trial *trial_run(const Program *program, const Stage *stage, TrialOrder order);

/** Problem::check for any @p size bytes, which a zero byte follows. */
Judgement check_bytes(const Problem *problem, const Case *test, const char *output,
                      size_t size);

/** Frees a trial. Null is allowed. */
void trial_free(Trial *trial);

/** The verdict on an input, given its plain run and its sanitized one, which may be null. */
Judgement trial_verdict(const Trial *plain, const Trial *sanitized);

/** The settings for running @p build. The caller frees them. */
List trial_environment(BuildKind build, Extra extra);

/** The limits for running @p build. Sanitizers need memory that is not the program's. */
Limits trial_limits(const Stage *stage, BuildKind build, long time_ms);

/** What a run's ending means; AC for one that ended well, whatever it printed. */
Judgement trial_judge_ending(const Outcome *outcome, Limits limits, const Crash *crash);

#endif
