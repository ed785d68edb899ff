/**
 * @file
 * The mazes of the lessons, and what their figures share.
 */
#ifndef TURTLE_EXAMPLES_H
#define TURTLE_EXAMPLES_H

#include "turtle/pictures.h"

/** The maze in `lessons/turtle/mazes/<name>.txt`. */
Maze example_maze(const char *name);

/** Appends the way that a turtle goes from @p start under @p letters, with E at its end. */
Panel *example_journey(Picture *picture, const Maze *maze, Cell start, const char *letters);

/**
 * The possible cells at the start and after each of the @p parts of a list, which end in a null
 * pointer.
 */
Picture *example_film(const char *name, const char *const *parts);

/** example_film() of the parts given as arguments. */
#define EXAMPLE_FILM(name, ...) example_film(name, (const char *const[]){__VA_ARGS__, NULL})

#endif
