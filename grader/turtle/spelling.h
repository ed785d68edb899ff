/**
 * @file
 * Lists of commands as they are written, rightly or not.
 */
#ifndef TURTLE_SPELLING_H
#define TURTLE_SPELLING_H

#include "turtle/given/commands.h"

/** A way to write commands. Each is its own inverse. */
typedef enum {
    SPELLING_RIGHT,     /**< As they are obeyed. */
    SPELLING_REVERSED,  /**< Last first. */
    SPELLING_FROM_EXIT, /**< Last first, and each as its opposite. */
    SPELLING_OPPOSITE,  /**< In order, but each as its opposite. */
    SPELLING_FLIPPED    /**< With up and down swapped. */
} Spelling;

/** Rewrites @p commands in place. */
void turtle_respell(Commands *commands, Spelling spelling);

/** All the @p commands as letters. The caller frees them. */
char *turtle_letters(const Commands *commands);

#endif
