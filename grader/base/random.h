/**
 * @file
 * Seeded random numbers (SplitMix64), the same on every machine.
 */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdint.h>

/** A generator. `{seed}` starts one. */
typedef struct {
    uint64_t state; /**< Any value. */
} Random;

/** The next 64 random bits. */
uint64_t random_next(Random *random);

/** A number from 0 to @p bound - 1. @p bound is positive. */
int random_below(Random *random, int bound);

/** Puts @p values in a random order. */
void random_shuffle(Random *random, int *values, int count);

/** The numbers below @p count, in a random order. The caller frees them. */
int *random_order(Random *random, int count);

#endif
