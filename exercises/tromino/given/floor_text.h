/**
 * @file
 * Ready-made: reading floors from text.
 *
 * Numbers are parted by spaces, tabs, commas, semicolons or bars. Blank lines are skipped, and
 * so is everything from a `#` to the end of its line. Each function returns false and fills
 * its InputError when the text is at fault.
 */
#ifndef TROMINO_GIVEN_FLOOR_TEXT_H
#define TROMINO_GIVEN_FLOOR_TEXT_H

#include "../../given/input.h"
#include "floor.h"

/** The limits on text. */
enum {
    MAX_FLOOR_TEXT = 1 << 22, /**< The most bytes in an input. */
    MAX_CHECKED_K = 6         /**< The largest k that the first stage reads. */
};

/** Reads the next three numbers, `k r c` with k up to @p max_k, and makes that bare floor. */
bool tromino_read_header(InputLines *lines, int max_k, Floor *floor, InputError *error);

/** Reads one line of numbers for each row of @p floor, whose side is already set. */
bool tromino_read_rows(InputLines *lines, Floor *floor, InputError *error);

/** The number of the next line that is neither blank nor a comment; 0 if there is none. */
long tromino_next_line(InputLines lines);

/** Reads all of @p stream, which holds `k r c` and nothing else, and makes that bare floor. */
bool tromino_read_floor(FILE *stream, Floor *floor, InputError *error);

/** Reads all of @p stream, which holds the rows of @p floor and nothing else. */
bool tromino_read_tiling(FILE *stream, Floor *floor, InputError *error);

#endif
