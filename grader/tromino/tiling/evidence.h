/**
 * @file
 * What all detectors of the full problem share: a program's floors, seen past its slips.
 *
 * A program may misread the input, tile wrongly and misprint the floor, all at once. The evidence
 * first shows how it reads the input. Each floor is then asked for in the program's own
 * terms and read leniently, so that each detector sees its own mistake alone.
 */
#ifndef TROMINO_TILING_EVIDENCE_H
#define TROMINO_TILING_EVIDENCE_H

#include "tromino/tiling/problem.h"
#include "tromino/tiling/reading.h"
#include "unit/evidence.h"

/** Ways to misread the input, as bits. */
typedef enum {
    MISREAD_SWAPPED = 1,     /**< r is the column, and c the row. */
    MISREAD_ROW_ZERO = 2,    /**< The row counts from 0. */
    MISREAD_COLUMN_ZERO = 4, /**< The column counts from 0. */
    MISREAD_UPWARD = 8,      /**< The rows count from the bottom. */
    MISREAD_SIDE = 16        /**< The first number is the side. */
} TilingMisreading;

/** The program's answer for one floor. */
typedef struct {
    TilingTask task;    /**< The floor that the program believes it is tiling. */
    const Trial *trial; /**< The run; null if there was no budget for it. */
    bool is_read;       /**< Whether the output shows a square of the right size. */
    bool is_sound;      /**< Whether that is a tiling, but for #slips. */
    TilingFloor floor;  /**< The square as printed, if #is_read. */
    unsigned slips;     /**< TilingSlip bits. Those of the numbering need #is_sound. */
} TilingSample;

/** The floor with this k and pillar, which is counted from 1 as in an input. */
TilingTask tiling_task(int k, int row, int column);

/** The legal input of a run. */
TilingTask tiling_trial_task(const Trial *trial);

/** The program's TilingMisreading bits. */
unsigned tiling_misreading(Probe *probe);

/** A build's answer for @p task, asked in the program's terms. The probe owns it. */
const TilingSample *tiling_sample_of(Probe *probe, BuildKind build, TilingTask task);

/** The same for the plain build. */
const TilingSample *tiling_sample(Probe *probe, TilingTask task);

/** How many floors tiling_small_floor() has. */
enum {
    TILING_SMALL_FLOORS = 6
};

/**
 * Floors with k = 2, then k = 3, on which misreadings give different answers. Their pillars
 * stay on the floor when they are misread.
 */
TilingTask tiling_small_floor(int index);

/**
 * A sample with @p slip, if the small floors prove it: all that can be read are sound and have
 * it, and several can. Otherwise null.
 */
const TilingSample *tiling_proves(Probe *probe, TilingSlip slip);

/** Whether the tiles lie right on every small floor. */
bool tiling_small_floors_are_sound(Probe *probe);

/** The k of the smallest failing input that is known, or 0. */
int tiling_first_failing_k(const Probe *probe);

#endif
