/**
 * @file
 * Running one program within limits. The warden, a small program of its own, starts it,
 * watches it, kills all that it leaves behind, and reports on a pipe that the program lacks.
 */
#ifndef ENGINE_PROCESS_H
#define ENGINE_PROCESS_H

#include "base/list.h"
#include "base/text.h"
#include "warden/protocol.h"

/** What a run may use. */
typedef struct {
    long time_ms;   /**< CPU time of all its processes; and, apart from that, idle time. */
    long memory_mb; /**< Resident memory of all its processes; also the stack's size. */
    long output_mb; /**< Standard output; also the size of any file that it writes. */
} Limits;

/** One program to run. */
typedef struct {
    const List *arguments;   /**< The program's path, then its arguments. */
    const List *environment; /**< `NAME=value` entries beside PATH and the locale, or null. */
    const char *scratch;     /**< The absolute folder that holds all of the run's files. */
    const char *folder;      /**< Where it starts, relative to the scratch folder. */
    const char *input;       /**< Its standard input, or null for none. */
    Limits limits;           /**< What it may use. */
    long stack_mb;           /**< The stack's size, when it is not the memory limit; or 0. */
    bool is_build;           /**< A compiler: it must be able to write in the scratch folder. */
} Command;

/** Isolation around the warden. */
typedef struct Jail {
    /**
     * Appends to @p line the words that start the warden inside the jail, up to and including
     * the warden's path. The scratch folder must keep its path there.
     */
    void (*enter)(const struct Jail *jail, const Command *command, List *line);
    void *context; /**< For the jail's own use. */
} Jail;

/** How programs are started. */
typedef struct {
    const char *warden; /**< The warden's absolute path. */
    const Jail *jail;   /**< Null for the user's own code. */
} Launcher;

/** What a run did. */
typedef struct {
    WardenReport report; /**< How it ended, and what it used. */
    Text output;         /**< Standard output, up to the limit. */
    Text errors;         /**< Standard error: its start and its end. */
    Text channel;        /**< What it wrote to descriptor 3. */
} Outcome;

/** Runs @p command to its end. A fault of the warden or the jail is fatal. Thread-safe. */
Outcome process_run(const Launcher *launcher, const Command *command);

/** Whether the program ended by itself, with status 0. */
bool outcome_succeeded(const Outcome *outcome);

/** Frees the texts. */
void outcome_free(Outcome *outcome);

/**
 * Runs a program that is trusted or the user's own, without limits, and returns its exit
 * status, or 128 plus the signal. It shares our standard error. It reads @p input, or ours
 * when that is null, and prints to @p output, or to ours when that is null.
 */
int process_run_free(const List *arguments, const char *input, Text *output);

#endif
