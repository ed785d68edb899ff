/**
 * @file
 * The problem "cover-queens": N in; the number of placements and one of them out.
 */
#ifndef COVER_QUEENS_PROBLEM_H
#define COVER_QUEENS_PROBLEM_H

#include "cover/queens/model.h"
#include "unit/problem.h"

/** The problem of stage cover/4. */
extern const Problem cover_queens;

/** What a program printed. */
typedef struct {
    uint64_t count;    /**< Its number of placements. */
    QueensBoard board; /**< Empty when that is 0. */
} QueensAnswer;

/** Reads an answer for a board of this @p side. Gives AC, or PE with the cause. */
Judgement queens_answer_read(const char *output, int side, QueensAnswer *answer);

/** AC if the board has N queens and none attacks another; else WA with the cause. */
Judgement queens_board_check(const QueensBoard *board);

/** Whether two queens attack each other. If so, their squares go to @p one and @p other. */
bool queens_find_attack(const QueensBoard *board, int *one, int *other);

/** Problem::draw: the printed board, and true ones if the count is wrong. */
Picture *queens_draw(const Case *test, const char *output, DrawPurpose purpose);

#endif
