/**
 * @file
 * The third stage's problem: from `k r c` to the floor with its central tromino, and the four
 * smaller problems.
 */
#ifndef TROMINO_CENTER_PROBLEM_H
#define TROMINO_CENTER_PROBLEM_H

#include "tromino/quadrants/line.h"
#include "unit/problem.h"

/** The problem "tromino-center". */
extern const Problem tromino_center;

/** How many covered cells an answer keeps. */
enum {
    CENTER_KEPT_CELLS = 16
};

/** An output of the right form, whether or not it is right. */
typedef struct {
    QuadrantLine whole;                             /**< The floor, with its pillar. */
    long long cells[CENTER_KEPT_CELLS][AXIS_COUNT]; /**< The first covered cells, by rows. */
    long numbers[CENTER_KEPT_CELLS];                /**< Their tiles' numbers. */
    int cell_count;                                 /**< How many are covered in all. */
    QuadrantLine parts[4];                          /**< The smaller problems. */
} CenterAnswer;

/** Reads an output. Gives AC if it has the right form; else PE or #VERDICT_BAD_INPUT. */
Judgement center_read(const char *input, const char *output, CenterAnswer *answer);

/** Whether one of the kept cells is @p cell. */
bool center_covers(const CenterAnswer *answer, const long long *cell);

/** The smaller problem that is due in a quadrant of @p whole, whose cell is the occupied one. */
QuadrantLine center_part_due(const QuadrantLine *whole, int quadrant);

#endif
