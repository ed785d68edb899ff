/**
 * @file
 * Free-form vector drawing in the course's style, for what is not a grid.
 * Units are CSS pixels; a lesson's column is 640 wide.
 */
#ifndef DRAW_SVG_H
#define DRAW_SVG_H

#include "base/text.h"

#define SVG_INK "#22262b"   /**< Lines and text. */
#define SVG_GRAY "#9aa0a8"  /**< What is out of play. */
#define SVG_PAPER "#ffffff" /**< The background. */
#define SVG_ALARM "#c23b00" /**< What is wrong, or what changes. */
#define SVG_ARROW "#005a9e" /**< Movement. */

/** A position, from the top left corner. */
typedef struct {
    double x; /**< Rightwards. */
    double y; /**< Downwards. */
} SvgPoint;

/** How a line is drawn. A width of 0 draws none. */
typedef struct {
    const char *color; /**< A CSS color. */
    double width;      /**< Thickness. */
    bool dashed;       /**< Broken or whole. */
} SvgPen;

/** Which part of a text stands at its position. */
typedef enum {
    SVG_START,
    SVG_MIDDLE,
    SVG_END
} SvgAnchor;

/** The color of a tint from 1 to TINT_COUNT, or the paper's for 0. */
const char *svg_tint(int tint);

/** A rectangle. @p fill is a CSS color or "none". */
void svg_box(Text *svg, SvgPoint corner, double width, double height, const char *fill,
             SvgPen pen);

/** A circle. @p fill is a CSS color or "none". */
void svg_circle(Text *svg, SvgPoint center, double radius, const char *fill, SvgPen pen);

/** A triangle with these corners. @p fill is a CSS color or "none". */
void svg_triangle(Text *svg, SvgPoint a, SvgPoint b, SvgPoint c, const char *fill, SvgPen pen);

/** A straight line. */
void svg_line(Text *svg, SvgPoint from, SvgPoint to, SvgPen pen);

/** An arrow whose middle bows @p bend to its left; 0 is straight. */
void svg_arrow(Text *svg, SvgPoint from, SvgPoint to, double bend, SvgPen pen);

/** One line of text, centered vertically on @p at. */
void svg_text(Text *svg, SvgPoint at, SvgAnchor anchor, double size, const char *color,
              const char *words);

/** Wraps the shapes in a document, and empties @p svg. The caller frees the document. */
char *svg_finish(Text *svg, double width, double height);

#endif
