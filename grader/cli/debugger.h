/**
 * @file
 * Telling gdb or lldb what to run, and where to stop.
 */
#ifndef CLI_DEBUGGER_H
#define CLI_DEBUGGER_H

#include "engine/result/result.h"

/** A failure to stop at. The first place that a run reaches, of the last three, is taken. */
typedef struct {
    List command;           /**< The program and its arguments. */
    List environment;       /**< Its `NAME=value` settings. */
    char *folder;           /**< Where it runs. The debugger's own files go there too. */
    char *input;            /**< Its standard input. */
    const char *sources;    /**< Where the sources with relative paths are. */
    char *crashed_function; /**< The student's function that holds the crash, or null. */
    bool crashes;           /**< Whether to let it run into a crash. */
    const Suspect *suspect; /**< A line to stop at, or null. */
    List functions;         /**< The student's, to stop in whichever is called first. */
} DebugPlan;

/**
 * Runs the debugger @p name, or with null the installed one, on our standard streams.
 * Returns its exit status. A missing debugger is fatal.
 */
int debugger_open(const char *name, const DebugPlan *plan);

/** Frees what the plan owns. */
void debug_plan_free(DebugPlan *plan);

#endif
