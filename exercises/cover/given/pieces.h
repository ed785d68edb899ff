/**
 * @file
 * Ready-made: the L-tromino and the twelve pentominoes, each in one orientation.
 */
#ifndef COVER_PIECES_H
#define COVER_PIECES_H

/** How many of each thing there are. */
enum {
    SHAPE_MAX_CELLS = 5,        /**< The cells of the largest piece. */
    SHAPE_MAX_ORIENTATIONS = 8, /**< Four turns on each of two sides. */
    PENTOMINO_COUNT = 12        /**< The different pentominoes. */
};

/** Where one cell of a piece lies. Either number may be negative. */
typedef struct {
    int row;    /**< Downwards. */
    int column; /**< Rightwards. */
} Offset;

/** A piece in one orientation. */
typedef struct {
    char name;                     /**< The letter that it looks like. */
    int size;                      /**< How many cells it has. */
    Offset cells[SHAPE_MAX_CELLS]; /**< The first #size are in use, in any order. */
} Shape;

/** The L-tromino. */
extern const Shape l_tromino;

/** The pentominoes, in the order F I L N P T U V W X Y Z. */
extern const Shape pentominoes[PENTOMINO_COUNT];

#endif
