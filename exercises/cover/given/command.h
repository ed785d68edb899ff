/**
 * @file
 * Ready-made: the command line that turns a search into a program.
 * It reads a DLX file and prints the number of covers, after the covers themselves if asked.
 */
#ifndef COVER_COMMAND_H
#define COVER_COMMAND_H

#include "instance.h"

/** What a search returns when the count does not fit. The program then fails with a message. */
#define COVER_TOO_MANY UINT64_MAX

/** A solver, with any flags of its own. Only the search is required. */
typedef struct {
    /**
     * Returns the number of covers found. @p visit is null when only that number is wanted.
     * Otherwise it is called with @p context for each cover, by one thread at a time, and
     * never again once it has returned false.
     */
    uint64_t (*search)(void *settings, const Instance *instance, CoverVisitor visit,
                       void *context);

    /**
     * Offered each flag that is not a common one: `words[0]`, with the arguments after it and
     * then a null pointer. Returns how many words it took, 0 for a flag that it does not know,
     * or -1 after printing why it refuses.
     */
    int (*take_flag)(void *settings, char **words);

    const char *flag_help; /**< Whole lines on those flags, for `--help`. */
    void *settings;        /**< Passed to both functions. */
} CoverProgram;

/** Does all that `main` has to do with its @p argv, and returns the exit status. */
int cover_command(char **argv, const CoverProgram *program);

#endif
