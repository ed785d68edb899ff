/**
 * @file
 * How a unit draws a lesson's figure. `make generate` writes each `const Figure` under
 * `grader/<unit>/figures/` to its SVG file, and `make lint` fails when one has drifted.
 */
#ifndef UNIT_FIGURE_H
#define UNIT_FIGURE_H

#include "draw/picture.h"

/** One figure. It has one of the two functions. */
typedef struct {
    const char *path;          /**< Under `lessons/`, as "tromino/figures/sample.svg". */
    Picture *(*picture)(void); /**< Draws it as grids. */
    char *(*svg)(void);        /**< Draws it free-form, with svg.h. */
} Figure;

/** Every figure, then a null pointer. */
extern const Figure *const all_figures[];

#endif
