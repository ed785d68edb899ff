/**
 * @file
 * The same exact cover problem, written down in another order.
 */
#ifndef COVER_TESTS_SHUFFLED_H
#define COVER_TESTS_SHUFFLED_H

#include "base/random.h"
#include "cover/given/instance.h"

/** A copy of @p model with its items, its options and the items of each in a random order. */
Instance cover_shuffled(const Instance *model, Random *random);

#endif
