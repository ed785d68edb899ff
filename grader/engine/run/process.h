/**
 * @file
 * Running one process within limits. The warden, a small program of its own, starts it,
 * watches it, kills all that it leaves behind, and reports on a socket that the process lacks.
 */
#ifndef ENGINE_PROCESS_H
#define ENGINE_PROCESS_H

#include "base/list.h"
#include "base/text.h"
#include "warden/protocol.h"

/** What becomes of standard error. */
typedef enum {
    ERRORS_KEPT,   /**< Its start and its end are kept. */
    ERRORS_FEW,    /**< The same, but a flood ends the run, and sets Outcome::flooded_errors. */
    ERRORS_DROPPED /**< It goes nowhere, which costs the program least. */
} ErrorStream;

/** One process to run. */
typedef struct {
    const List *arguments;   /**< The program's path, then its arguments. */
    const List *environment; /**< `NAME=value` entries beside PATH and the locale, or null. */
    const char *scratch;     /**< The absolute folder that holds all of the run's files. */
    const char *folder;      /**< Where it starts, relative to the scratch folder. */
    const char *input;       /**< Its standard input, or null for none. */
    Limits limits;           /**< What it may use. */
    ErrorStream errors;      /**< What becomes of its standard error. */
    bool is_build;           /**< A compiler: it must be able to write in the scratch folder. */
    bool is_secret;          /**< A private test: it shares no jail with a run that is shown. */
} Command;

/** Isolation around the warden. */
typedef struct Jail {
    /**
     * Appends to @p line the words that start the warden inside the jail, up to and including
     * the warden's path. The scratch folder must keep its path there. That warden goes on to
     * serve commands of the same kind and folder, until one of them leaves a trace.
     */
    void (*enter)(const struct Jail *jail, const Command *command, List *line);
    void *context; /**< For the jail's own use. */
} Jail;

/** How processes are started. */
typedef struct {
    const char *warden; /**< The warden's absolute path. */
    const Jail *jail;   /**< Null for the user's own code. */
} Launcher;

/** What a run did. */
typedef struct {
    WardenReport report; /**< How it ended, and what it used. */
    Limits limits;       /**< What it was allowed. */
    Text output;         /**< Standard output, up to the limit. */
    Text errors;         /**< Standard error: its start and its end. */
    Text channel;        /**< What it wrote to descriptor 3. */
    bool flooded_errors; /**< Whether it writes more than 64 kB to standard error. */
} Outcome;

/** Runs @p command to its end. A fault of the warden or the jail is fatal. Thread-safe. */
Outcome process_run(const Launcher *launcher, const Command *command);

/** Ends the wardens that have served commands in @p scratch. */
void process_release(const char *scratch);

/** Whether the program ended by itself, with status 0. */
bool outcome_succeeded(const Outcome *outcome);

/** Frees the texts. */
void outcome_free(Outcome *outcome);

#endif
