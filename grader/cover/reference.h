/**
 * @file
 * The grader's own search for exact covers, for small and medium instances. It keeps counters
 * where the solutions keep links or bitsets, and shares no code with them.
 */
#ifndef COVER_REFERENCE_H
#define COVER_REFERENCE_H

#include "cover/given/instance.h"

/** Budgets, in steps. A step is a look at one item or one entry of the matrix. */
enum {
    REFERENCE_QUICK = 2000000,    /**< For what is asked often, such as while shrinking. */
    REFERENCE_PATIENT = 400000000 /**< For a checker, before it calls an input too hard. */
};

/** What a search found. */
typedef struct {
    uint64_t count;    /**< How many covers it met, with the one that the visitor stopped at. */
    bool out_of_steps; /**< Whether it gave up, so that there may be more. */
} ReferenceCount;

/**
 * Searches @p instance for about @p budget steps at most. Calls @p visit, unless it is null,
 * with @p context and each cover, until it returns false. Its depth needs no stack.
 */
ReferenceCount cover_reference(const Instance *instance, long budget, CoverVisitor visit,
                               void *context);

#endif
