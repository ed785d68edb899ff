/**
 * @file
 * The turtle unit's kinds of input and output, and what they share with its detectors.
 */
#ifndef TURTLE_PROBLEMS_H
#define TURTLE_PROBLEMS_H

#include "turtle/herd.h"
#include "unit/problem.h"

extern const Problem turtle_walk_problem;   /**< A maze and a list: where each turtle ends. */
extern const Problem turtle_routes_problem; /**< A maze: a shortest route from each cell. */
extern const Problem turtle_escape_problem; /**< A maze: one list for every start. */

/** A way to write commands. Each is its own inverse. */
typedef enum {
    SPELLING_RIGHT,     /**< As they are obeyed. */
    SPELLING_REVERSED,  /**< Last first. */
    SPELLING_FROM_EXIT, /**< Last first, and each as its opposite. */
    SPELLING_OPPOSITE,  /**< In order, but each as its opposite. */
    SPELLING_FLIPPED    /**< With up and down swapped. */
} Spelling;

/** Rewrites @p count commands in place. */
void turtle_respell(Direction *commands, int count, Spelling spelling);

/** The first @p limit of @p count commands as letters, then "..." if more. The caller frees it. */
char *turtle_letters(const Direction *commands, int count, int limit);

/** The verdict on an input that the maze reader refuses. */
Judgement turtle_bad_input(const InputError *error);

/** Problem::vary for an input that is a maze alone. */
Case turtle_vary_maze(const Case *model, Random *random);

/** Problem::propose for an input that is a maze alone. */
void turtle_propose_mazes(const char *input, List *smaller);

/** Whether @p output has a shortest route from each cell, written in the given @p spelling. */
bool turtle_routes_hold(const Maze *maze, const char *output, Spelling spelling);

/** The word at @p index among those that blanks part, or "" past the last. The caller frees it. */
char *turtle_word_at(const char *output, int index);

#endif
