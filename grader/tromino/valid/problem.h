/**
 * @file
 * The first stage's problem: from a list of floors to `valid` or `invalid` for each.
 */
#ifndef TROMINO_VALID_PROBLEM_H
#define TROMINO_VALID_PROBLEM_H

#include "tromino/valid/floors.h"
#include "unit/problem.h"

/**
 * The problem "tromino-valid". A recipe is k, a seed, and a kind of floor for each that is
 * wanted, as in "2 7 valid straight valid".
 */
extern const Problem tromino_valid;

/** The floors of one input. */
typedef struct {
    TestFloor *floors; /**< In order. */
    size_t count;      /**< How many; 0 for an illegal input. */
} TestFloorList;

/** Reads an input. Unless it is null, @p fault receives AC, or why the input is illegal. */
TestFloorList test_floor_list_read(const char *input, Judgement *fault);

/** Frees the floors. */
void test_floor_list_free(TestFloorList *list);

#endif
