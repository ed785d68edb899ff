/**
 * @file
 * One run of a built program. What its ending means is for verdict.h to say.
 */
#ifndef ENGINE_RUN_H
#define ENGINE_RUN_H

#include "engine/run/program.h"

/** What a sanitized run does beyond finding errors. Each costs time, so few runs ask. */
typedef enum {
    EXTRA_NOTHING,
    EXTRA_LINES, /**< Turns addresses into files and lines. */
    EXTRA_LEAKS  /**< Looks for leaks at the end. */
} Extra;

/** What to run. */
typedef struct {
    BuildKind build;       /**< Which build, of those that exist. */
    const char *unit_test; /**< The name of a CUnit test to run in its place, or null. */
    const char *input;     /**< Standard input. */
    const List *arguments; /**< For the command line, or null. */
    Limits limits;         /**< A sanitized build gets more memory, for what is not its own. */
    Extra extra;           /**< For a sanitized build. */
    bool is_secret;        /**< Whether the input is a private test's. */
} RunOrder;

/**
 * Runs the program. Debugging text costs it next to no time, and a failure that is the
 * machine's is mended or fatal. Thread-safe.
 */
Outcome program_run(const Program *program, RunOrder order);

/** The environment for running @p build. The caller frees it. */
List run_environment(BuildKind build, Extra extra);

#endif
