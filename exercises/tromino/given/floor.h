/**
 * @file
 * Ready-made: a square floor with a pillar, and the way to lay a tile on it.
 *
 * In code, rows and columns count from 0, as arrays do. In input and output they count from 1,
 * as people do. The ready-made code converts, so yours never has to.
 */
#ifndef TROMINO_GIVEN_FLOOR_H
#define TROMINO_GIVEN_FLOOR_H

#include <stdbool.h>

/** The sizes of things. */
enum {
    TILE_CELLS = 3,                               /**< A tromino covers this many cells. */
    MAX_K = 8,                                    /**< The largest k. */
    MAX_SIDE = 1 << MAX_K,                        /**< The largest side: 256. */
    MAX_TILES = MAX_SIDE * MAX_SIDE / TILE_CELLS, /**< The tiles on the largest floor. */
};

/** One cell. `(Cell){0, 0}` is the top-left one. */
typedef struct {
    int row;    /**< Grows downwards. */
    int column; /**< Grows to the right. */
} Cell;

/** The cells of one tile, in any order. */
typedef struct {
    Cell cells[TILE_CELLS]; /**< As given to tromino_lay(). */
} Tile;

/** A floor and what lies on it. */
typedef struct {
    int side;                       /**< It has this many rows, and as many columns. */
    Cell pillar;                    /**< Where the pillar stands. */
    int number[MAX_SIDE][MAX_SIDE]; /**< `number[row][column]` is the tile there, or 0. */
    int tile_count;                 /**< How many tiles tromino_lay() has laid. */
    Tile laid[MAX_TILES];           /**< Those tiles in order, for the tests to inspect. */
    bool overhangs;                 /**< Whether some tile reached outside the floor. */
} Floor;

/** Makes @p floor a bare one, with a side of at most #MAX_SIDE. */
void tromino_clear(Floor *floor, int side, Cell pillar);

/** Whether @p cell is on the floor, and has neither a tile nor the pillar. */
bool tromino_is_free(const Floor *floor, Cell cell);

/**
 * Lays one tile on three cells, given in any order. The first tile is number 1, the next is 2.
 *
 * It does as it is told, so that you can see what your code made: a tile goes on top of
 * whatever was there. A cell outside the floor is left out, with a note on standard error.
 */
void tromino_lay(Floor *floor, Cell a, Cell b, Cell c);

/** Prints the floor row by row: 0 for the pillar, and @p bare for a cell with nothing on it. */
void tromino_print(const Floor *floor, const char *bare);

#endif
