/**
 * @file
 * The yardstick of the benchmark: dancing links as the textbook has them.
 */
#ifndef COVER_BENCH_TEXTBOOK_H
#define COVER_BENCH_TEXTBOOK_H

#include "cover/given/instance.h"

/**
 * Counts the covers by dancing links in an array with spacers between the options, branching
 * on the first item with the fewest options. It recurses once for each option taken.
 */
uint64_t textbook_count(const Instance *instance);

#endif
