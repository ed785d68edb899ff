/**
 * @file
 * Pictures made of grids. A unit describes one once; it is then drawn in a terminal, on a
 * feedback page and in a lesson. Walls, labels and marks carry the meaning, so that every
 * picture reads without color.
 */
#ifndef DRAW_PICTURE_H
#define DRAW_PICTURE_H

#include "base/list.h"

#include <stdbool.h>

/** The sides of a square, as bits. */
enum {
    SIDE_TOP = 1,
    SIDE_RIGHT = 2,
    SIDE_BOTTOM = 4,
    SIDE_LEFT = 8
};

/** What a square is made of. */
typedef enum {
    SPOT_PLAIN,  /**< Ordinary floor. */
    SPOT_ABSENT, /**< Not part of the shape. */
    SPOT_SOLID,  /**< Filled dark, as a pillar is. */
    SPOT_FADED   /**< Struck out or out of play; grayed, and dotted in a terminal. */
} SpotStyle;

enum {
    /** Tints run from 1 to this number. They are light, and apart for color-blind readers. */
    TINT_COUNT = 7
};

/** One square of a grid. */
typedef struct {
    char label[16];  /**< UTF-8, best kept to three characters. */
    SpotStyle style; /**< What it is made of. */
    int tint;        /**< Background: 0 for none. */
    bool bad;        /**< Marked as an offender. */
    long long piece; /**< Squares of one piece share it; see panel_outline(). */
    unsigned walls;  /**< Sides with a solid line. Either neighbor may set a shared side. */
    unsigned cuts;   /**< Sides with a dashed line. */
    unsigned arrows; /**< Sides through which an arrow leaves the square. */
} Spot;

/** One grid with its caption. */
typedef struct {
    int rows;            /**< Height in squares. */
    int columns;         /**< Width in squares. */
    Spot *spots;         /**< Row by row; use panel_at(). */
    char *caption;       /**< One line above the grid, or null. */
    char **row_names;    /**< One for each row, each may be null; see panel_name_row(). */
    char **column_names; /**< One for each column, each may be null. */
    bool compact;        /**< In a terminal: one line for each row, and no walls. */
} Panel;

/** Panels in reading order, side by side as far as they fit. */
typedef struct {
    Panel **panels; /**< The grids. */
    size_t count;   /**< How many. */
    int per_row;    /**< At most this many side by side; 0 for as many as fit. */
    char *legend;   /**< Lines under the panels, or null. */
} Picture;

/** A picture with no panels. Free it with picture_free(). */
Picture *picture_new(void);

/** Appends a grid of plain, unlabelled squares. The picture owns it. */
Panel *picture_add_panel(Picture *picture, int rows, int columns);

/** Sets the text under the panels. */
void picture_legend(Picture *picture, const char *pattern, ...) PRINTF_LIKE(2, 3);

/** Frees the picture and its panels. Null is allowed. */
void picture_free(Picture *picture);

/** The square at @p row and @p column, counted from 0, which must be inside the grid. */
Spot *panel_at(const Panel *panel, int row, int column);

/** Sets a square's label. */
void spot_label(Spot *spot, const char *pattern, ...) PRINTF_LIKE(2, 3);

/** Sets the line above the grid. */
void panel_caption(Panel *panel, const char *pattern, ...) PRINTF_LIKE(2, 3);

/** Sets the name shown left of a row. */
void panel_name_row(Panel *panel, int row, const char *pattern, ...) PRINTF_LIKE(3, 4);

/** Sets the name shown above a column. */
void panel_name_column(Panel *panel, int column, const char *pattern, ...) PRINTF_LIKE(3, 4);

/** Names rows and columns by numbers that count up from the two given. */
void panel_number(Panel *panel, int first_row, int first_column);

/** Puts walls around the shape, and between neighbors whose Spot::piece differs. */
void panel_outline(Panel *panel);

/** Tints each piece whose number is positive, unlike its neighbors where tints suffice. */
void panel_tint_pieces(Panel *panel);

/**
 * Cuts the grid down to at most @p rows by @p columns squares around the given one.
 * Names, walls and marks stay with their squares.
 */
void panel_crop(Panel *panel, int row, int column, int rows, int columns);

/**
 * Cuts the grid down to at most @p rows by @p columns squares, around all that @p matters picks,
 * or else from its corner. Where those lie far apart, an empty line named by dots stands for
 * what is left out between them. Number the panel first.
 */
void panel_crop_to(Panel *panel, bool (*matters)(const Spot *spot), int rows, int columns);

/** Whether a square is marked as an offender. */
bool spot_is_bad(const Spot *spot);

/** How the edge between two squares is drawn. */
typedef enum {
    EDGE_OPEN,
    EDGE_CUT,
    EDGE_WALL
} Edge;

/** The edge above a square. @p row may equal the height, for the bottom border. */
Edge panel_edge_above(const Panel *panel, int row, int column);

/** The edge left of a square. @p column may equal the width, for the right border. */
Edge panel_edge_left(const Panel *panel, int row, int column);

/** The panels' lines, without the legend, all padded to the columns put in @p width. */
List picture_lines(const Picture *picture, bool color, int *width);

/** The picture in box-drawing characters, with ANSI colors or none. The caller frees it. */
char *picture_text(const Picture *picture, bool color);

/** The picture as an SVG document. The caller frees it. */
char *picture_svg(const Picture *picture);

#endif
