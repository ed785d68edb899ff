/**
 * @file
 * Mazes and turtles as pictures, for reports, `make show` and the lessons.
 */
#ifndef TURTLE_PICTURES_H
#define TURTLE_PICTURES_H

#include "turtle/herd.h"
#include "turtle/walker.h"
#include "unit/problem.h"

/** Tints, by what they mark. */
enum {
    TURTLE_TINT_PATH = 1,   /**< Cells that one turtle has been in. */
    TURTLE_TINT_TURTLE = 2, /**< A cell that may hold the turtle. */
    TURTLE_TINT_EXIT = 3    /**< An exit. */
};

/** Appends the empty maze: its walls, its exits as G, and its sealed cells grayed. */
Panel *turtle_panel(Picture *picture, const Maze *maze);

/** Appends the maze with a turtle in each cell of @p herd. */
Panel *turtle_herd_panel(Picture *picture, const Maze *maze, const Herd *herd);

/** Draws one turtle's way from S, at @p start, with arrows. Returns where it ends. */
Cell turtle_trace(Panel *panel, const Maze *maze, Cell start, const Commands *commands);

/** Crops the panel around @p focus, as far as @p purpose needs. True if anything is cut off. */
bool turtle_fit(Panel *panel, Cell focus, DrawPurpose purpose);

/** Appends a turtle's start, path and end, marked bad unless it is out, and says so below. */
void turtle_draw_journey(Picture *picture, const Maze *maze, Cell start,
                         const Commands *commands, DrawPurpose purpose);

/**
 * Appends the cells that may hold the turtle: at the start, and after each command, or else
 * after each round. When those are too many for @p purpose, it takes evenly spaced ones.
 */
void turtle_draw_film(Picture *picture, const Maze *maze, const Commands *commands,
                      bool by_rounds, DrawPurpose purpose);

#endif
