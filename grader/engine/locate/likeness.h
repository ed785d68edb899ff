/**
 * @file
 * Comparing what a program printed with a stored answer.
 */
#ifndef ENGINE_LOCATE_LIKENESS_H
#define ENGINE_LOCATE_LIKENESS_H

#include "edit_server.h"

/** From 0 to 1: the share of words, numbers and signs that the texts have in common, in order. */
double likeness(const char *output, const char *answer);

/** The call that printed the first wrong byte, and what it might have printed instead. */
typedef struct {
    int site;      /**< Where it stands; negative if no call is to blame. */
    char *printed; /**< What it printed, without white space around it. */
    char *due[2];  /**< What it should have, if all the rest is right, and if it ends a line. */
} Misprint;

/** Finds the misprint in an @p output that @p trace describes. */
Misprint misprint_find(const char *output, const EditTrace *trace, const char *answer);

/** Frees the texts. */
void misprint_free(Misprint *misprint);

#endif
