/**
 * @file
 * Ready-made: reading the size of a chessboard, and which way to solve it.
 */
#ifndef COVER_QUEENS_INPUT_H
#define COVER_QUEENS_INPUT_H

#include "../../given/input.h"

/** The limits of the input. */
enum {
    QUEENS_MAX_SIDE = 16,   /**< Each further row costs about six times as long. */
    QUEENS_MAX_BYTES = 4096 /**< The longest input. */
};

/** What is asked: `8`, or `8 reduced`. */
typedef struct {
    int side;     /**< N, from 1 to #QUEENS_MAX_SIDE. */
    bool reduced; /**< Whether to turn the secondary items into primary ones first. */
} QueensInput;

/** Reads @p text. On failure it fills @p error. */
bool queens_input_parse(const char *text, QueensInput *input, InputError *error);

/** queens_input_parse() on all that @p stream holds. */
bool queens_input_read(FILE *stream, QueensInput *input, InputError *error);

#endif
