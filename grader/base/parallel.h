/**
 * @file
 * Numbered jobs shared out among threads.
 */
#ifndef BASE_PARALLEL_H
#define BASE_PARALLEL_H

#include <stddef.h>

/** Calls @p job for each index below @p count, in order, at most @p workers at a time. */
void parallel_for(size_t count, int workers, void (*job)(void *context, size_t index),
                  void *context);

#endif
