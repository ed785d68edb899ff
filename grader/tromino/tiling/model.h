/**
 * @file
 * A simulated student: the recursion, written in any style, with one bug.
 *
 * A simulation yields the tiles that it lays, without their order or numbers. So one model
 * stands for every order of calls, and for recursions, stacks and queues alike. What
 * remains of style is decided by ModelStyle, and only when a run depends on it.
 */
#ifndef TROMINO_TILING_MODEL_H
#define TROMINO_TILING_MODEL_H

#include "tromino/tiling/floor.h"

/** The largest floor that is simulated. */
enum {
    MODEL_MAX_K = 5,                        /**< Its k. */
    MODEL_MAX_CELLS = 1 << 2 * MODEL_MAX_K, /**< Its cells. */
    MODEL_MAX_TILES = MODEL_MAX_CELLS / 3   /**< Its tiles. */
};

/** The places where the recursion uses a value, as bits. A bug spoils some of them. */
typedef enum {
    USE_BORDER = 1 << 0,      /**< The midpoint that the occupied cell is compared with. */
    USE_TESTED = 1 << 1,      /**< The occupied cell in that comparison. */
    USE_PAINT = 1 << 2,       /**< The center cells, as painted. */
    USE_CENTER = 1 << 3,      /**< The center cells, as passed to the free quadrants. */
    USE_KEPT = 1 << 4,        /**< The occupied cell, as passed to its own quadrant. */
    USE_FAR = 1 << 5,         /**< The corner of a lower or right quadrant. */
    USE_NEAR = 1 << 6,        /**< The corner of an upper or left quadrant. */
    USE_BASE_PAINT = 1 << 7,  /**< The cells that a base case of side 2 paints. */
    USE_BASE_TEST = 1 << 8,   /**< The cells that it compares with the occupied one. */
    USE_SCAN_START = 1 << 9,  /**< Where a scan for the occupied cell starts. */
    USE_SCAN_END = 1 << 10,   /**< Where it ends. */
    USE_SCAN_FOUND = 1 << 11, /**< The cell that it finds. */
    USE_ANY_SCAN = 7 << 9,    /**< Those three together. */
    USE_SPARED = 1 << 12,     /**< Which quadrant the central tile leaves out. */
    USE_HEIR = 1 << 13,       /**< Which quadrant is passed the occupied cell. */
    USE_CALL = 1 << 14,       /**< Whether a quadrant is visited. */
    USE_ZERO = 1 << 15,       /**< The first tile's number, which makes it look free. */
    USE_START = 1 << 16,      /**< The pillar, as the first call gets it. */
    USE_MARK = 1 << 17,       /**< The pillar, as it is set to 0 for printing. */
    USE_SIZE = 1 << 18        /**< The first call's side, which becomes k. */
} ModelUse;

/** What a spoiled coordinate becomes. */
typedef enum {
    TO_ONE_MORE,      /**< Greater by 1. */
    TO_ONE_LESS,      /**< Less by 1. */
    TO_HALVED_SUM,    /**< Measured from (corner + side) / 2, and not from the midpoint. */
    TO_LOCAL,         /**< Without the square's corner. */
    TO_CORNER_TWICE,  /**< With the square's corner added twice. */
    TO_CROSSED,       /**< With the corner's other coordinate. */
    TO_CHILD_LOCAL,   /**< Without the quadrant's corner. */
    TO_CHILD_TWICE,   /**< With the quadrant's corner added twice. */
    TO_OTHER_AXIS,    /**< The column for the row, or the row for the column. */
    TO_BESIDE,        /**< That of the quadrant beside this one. */
    TO_ACROSS,        /**< That of the quadrant above or below. */
    TO_OPPOSITE,      /**< That of the opposite quadrant. */
    TO_OCCUPIED,      /**< The square's occupied cell. */
    TO_SAME_OFFSET,   /**< That cell's offset in the square, from the quadrant's corner. */
    TO_SAME_WRAPPED,  /**< The same, modulo the quadrant's side. */
    TO_PILLAR,        /**< The floor's pillar. */
    TO_CORNER,        /**< The square's corner. */
    TO_CHILD_CORNER,  /**< The quadrant's corner. */
    TO_CHILD_END,     /**< The quadrant's last cell. */
    TO_OWN_CENTER,    /**< The quadrant's center cell. */
    TO_SPARED_CENTER, /**< The occupied quadrant's center cell. */
    TO_MIDPOINT,      /**< The last quadrant's center cell. */
    TO_BEFORE_MIDDLE, /**< The first quadrant's center cell. */
    TO_OUTSIDE,       /**< -1. */
    TO_COUNT
} ModelChange;

/** One bug. Quadrants are numbered 0 to 3 in row order. */
typedef struct {
    const char *id;     /**< The mistake that it is; null for one that has no name. */
    const char *detail; /**< What to tell the student, or null. */
    unsigned uses;      /**< The ModelUse bits that it spoils. */
    ModelChange change; /**< How. */
    unsigned axes;      /**< Bit 0 for rows, bit 1 for columns. */
    unsigned halves;    /**< Bit 0 for the upper or left quadrants, bit 1 for the others. */
    unsigned branches;  /**< Bit 4 * occupied + quadrant: where it happens. */
    unsigned
        spared; /**< For #USE_SPARED and #USE_HEIR: hex digit i replaces quadrant i by a set. */
} ModelBug;

/** The open questions of style. */
typedef enum {
    ASK_FINDING,  /**< Is the occupied cell passed, or scanned for, and how? */
    ASK_LAST,     /**< Does a scan go on, and keep the last cell that it finds? */
    ASK_WINNER,   /**< If a call and its caller paint one cell, whose number stays? */
    ASK_BASE,     /**< What does a square of side 2 do? */
    ASK_MIXED,    /**< Where tiles leave their squares, may either number stay? */
    ASK_LOCATING, /**< How is a cell's quadrant found? */
    ASK_TIES,     /**< What if no quadrant holds the cell, or several do? */
    ASK_FRAME,    /**< Is the occupied cell measured from the floor's corner or the square's? */
    ASK_FROM_ONE, /**< Do the arrays start at 1? */
    ASK_ROUNDING, /**< Which side of the middle does a halved sum mean? */
    ASK_ORDER,    /**< In which order are the squares visited? */
    ASK_NOT_FOUND, /**< What does a scan give that finds nothing? */
    ASK_OVERHANG,  /**< Where does a cell outside the floor land? */
    ASK_COUNT
} ModelQuestion;

/** Answers to the questions that have come up so far. `{0}` is the first style. */
typedef struct {
    unsigned char answers[ASK_COUNT]; /**< For each question; 0 is the most usual. */
    unsigned char options[ASK_COUNT]; /**< How many answers it has; 0 if it has not come up. */
    unsigned char asked[ASK_COUNT];   /**< The questions, in the order that they came up. */
    int asked_count;                  /**< How many did. */
    long calls;                       /**< How many calls have been simulated, in all styles. */
    unsigned used;                    /**< The bits of those that the last run depended on. */
    unsigned blamed[ASK_COUNT];       /**< For each: what its failed answers depended on. */
} ModelStyle;

/** One tile as it was laid. */
typedef struct {
    int count;      /**< How many of its cells are on the floor. */
    short cells[4]; /**< Their indices. */
    int parent;     /**< The tile of the call that made this tile's call, or -1. */
} ModelTile;

/** A printed floor, up to renumbering. */
typedef struct {
    TilingTask task;                  /**< What was asked; k is at most #MODEL_MAX_K. */
    short groups[MODEL_MAX_CELLS];    /**< For each cell: its number's group from 1, or 0. */
    short sizes[MODEL_MAX_CELLS + 1]; /**< For each group: its cells. */
    int group_count;                  /**< How many different positive numbers it has. */
    bool is_bare[MODEL_MAX_CELLS];    /**< No tile covers it, and it is not the pillar. */
} ModelTarget;

/** What a simulation did. */
typedef struct {
    ModelTile tiles[MODEL_MAX_TILES]; /**< What it laid. */
    int tile_count;                   /**< How many. */
    int erased;                       /**< A cell besides the pillar that may be 0, or -1. */
    bool has_strayed;                 /**< It touched a cell outside the floor. */
} ModelRun;

/** The answer to a question with @p options answers, which has now come up. */
static inline int model_ask(ModelStyle *style, ModelQuestion question, int options)
{
    if (style->options[question] == 0) {
        style->options[question] = (unsigned char)options;
        style->asked[style->asked_count++] = (unsigned char)question;
    }
    style->used |= 1U << question;
    return style->answers[question];
}

/**
 * Moves to the next style that might pass where the last run failed, and has at most @p oddities
 * unusual answers to the questions after #ASK_BASE. False when none is left.
 */
bool model_next_style(ModelStyle *style, int oddities);

/**
 * Simulates a program on @p task. Unless @p target is null, it gives up and returns false as
 * soon as it cannot produce that floor.
 */
bool model_run(const ModelBug *bug, ModelStyle *style, TilingTask task,
               const ModelTarget *target, ModelRun *run);

/** The group of a tile's cell, if all of that group lies in the tile from this cell on; else 0. */
static inline int model_whole_group(const ModelTarget *target, const ModelTile *tile, int first)
{
    int group = target->groups[tile->cells[first]], count = 0;
    for (int i = first; i < tile->count; i++)
        count += target->groups[tile->cells[i]] == group;
    return count == target->sizes[group] ? group : 0;
}

/** Every bug, the likeliest first. The caller frees the array. */
ModelBug *model_all_bugs(size_t *count);

#endif
