/**
 * @file
 * The pairs of programs that are most alike, as similarity-tester's `sim_c` finds them.
 */
#ifndef CLASS_COPIES_PAIRS_H
#define CLASS_COPIES_PAIRS_H

#include "class/copies/program.h"

/** The program that compares. */
#define SIMILARITY_TESTER "sim_c"

/** What makes a pair worth reading. */
enum {
    LOWEST_PERCENT = 60 /**< Of the shorter program's own code. */
};

/** A stretch of code that two programs share. It counts their own tokens, from 0. */
typedef struct {
    size_t program[2]; /**< Their places among the stage's programs. */
    size_t first[2];   /**< Where it begins in each. */
    size_t end[2];     /**< Just past where it ends. */
} SharedRun;

/** Two programs that are alike. */
typedef struct {
    const Stage *stage;        /**< Of which stage. */
    const Program *program[2]; /**< The two. */
    SharedRun *runs;           /**< What they share, in the first one's order. */
    size_t run_count;          /**< How many. */
    size_t shared;             /**< In tokens. */
    size_t percent;            /**< Of the shorter one's own code. */
} Pair;

/** The outcome for one stage. */
typedef struct {
    bool has_failed;     /**< Whether the tester broke off. */
    size_t compared;     /**< How many programs have enough code of their own. */
    Pair *pairs;         /**< Those at or over #LOWEST_PERCENT. */
    size_t count;        /**< How many. */
    size_t next_percent; /**< That of the closest pair below it. */
} Comparison;

/** Compares a stage's discounted programs. The folder @p scratch is made and removed. */
Comparison pairs_find(const StagePrograms *stage, const char *scratch);

/** Frees the pairs. */
void comparison_free(Comparison *comparison);

#endif
