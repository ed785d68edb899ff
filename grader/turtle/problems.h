/**
 * @file
 * The turtle unit's kinds of input and output, and what they share with its detectors.
 */
#ifndef TURTLE_PROBLEMS_H
#define TURTLE_PROBLEMS_H

#include "turtle/herd.h"
#include "turtle/spelling.h"
#include "turtle/walker.h"
#include "unit/problem.h"

extern const Problem turtle_walk_problem;   /**< A maze and a list: where each turtle ends. */
extern const Problem turtle_routes_problem; /**< A maze: a shortest route from each cell. */
extern const Problem turtle_escape_problem; /**< A maze: one list for every start. */

/** How many runs must show a mistake before it is named. */
enum {
    ENOUGH_EVIDENCE = 2
};

/** The verdict on an input that the maze reader refuses. */
Judgement turtle_bad_input(const InputError *error);

/** Problem::vary for an input that is a maze alone. */
Case turtle_vary_maze(const Case *model, Random *random);

/** Problem::propose for an input that is a maze alone. */
void turtle_propose_mazes(const char *input, List *smaller);

/** Problem::generate for a maze and a list: a maze's recipe, with `commands=N`. */
char *turtle_generate_walk(const char *recipe);

/** Problem::vary for a maze and a list. */
Case turtle_vary_walk(const Case *model, Random *random);

/** Problem::propose for a maze and a list. */
void turtle_propose_walks(const char *input, List *smaller);

/** Appends the word that the walk's output has for a turtle that ends in @p cell. */
void turtle_add_end(const Maze *maze, Cell cell, List *words);

/** A fault that a detector lets a route have. */
typedef enum {
    EXCUSE_NOTHING,   /**< It must be a shortest route. */
    EXCUSE_DETOUR,    /**< It need only get out. */
    EXCUSE_LAST_STEP, /**< It may be a shortest route without its last command. */
    EXCUSE_WALL       /**< It may go wrong by heading for a nearer cell behind a wall. */
} Excuse;

/** How a detector reads routes. `{0}` is how the checker does. */
typedef struct {
    Spelling spelling; /**< How they are written. */
    Excuse excuse;     /**< What may be wrong with them. */
} RouteSlip;

/** Whether @p output has a right route from each cell. */
bool turtle_routes_hold(const Maze *maze, const char *output, RouteSlip slip);

#endif
