/**
 * @file
 * How a unit plugs into the engine, which knows no puzzle.
 *
 * A unit defines one `const Problem` for each kind of input and output that its stages have.
 * The build finds every line that begins `const Problem name =`; there is no list to edit.
 * The engine calls these functions from several threads at once.
 */
#ifndef UNIT_PROBLEM_H
#define UNIT_PROBLEM_H

#include "base/list.h"
#include "base/random.h"
#include "draw/picture.h"
#include "unit/judgement.h"

/** One input, with what is known about its answer. */
typedef struct {
    char *input;  /**< The program's standard input. */
    char *answer; /**< Given only where the checker would be slow to work it out; else null. */
    double best;  /**< For a challenge: the best known length, or the CPU milliseconds. */
    double tolerance; /**< For the stock problem of that name: how far off a number may be. */
} Case;

/** What a picture is for. */
typedef enum {
    DRAW_FAILURE,  /**< A report: the fault marked, cropped to about 8 by 16 squares. */
    DRAW_TERMINAL, /**< `make show`: as much as 100 columns hold. */
    DRAW_WHOLE     /**< `make show SVG=`: everything. */
} DrawPurpose;

/** A kind of input and output. Only the name and check are required. */
typedef struct {
    /** What a manifest entry calls it, such as "tromino-tiling". */
    const char *name;

    /**
     * Judges @p output, accepting every valid answer. The output is untrusted and may be many
     * megabytes, but holds no zero byte. Gives AC, WA or PE; or #VERDICT_BAD_INPUT when the
     * input is illegal, or has no stored answer and is too hard to work out.
     */
    Judgement (*check)(const Case *test, const char *output);

    /**
     * From 0 to 1: how much of a wrong @p output is right. The search for suspects follows it
     * where no one edit mends everything. Without it, the output is compared with Case::answer.
     */
    double (*closeness)(const Case *test, const char *output);

    /** Builds the input that a `recipe` in a cases file describes; null if it is unknown. */
    char *(*generate)(const char *recipe);

    /**
     * A random case about as hard as @p model, to which no answer to the model is right, even
     * relabelled. The caller frees its strings. If the model has a stored answer and this has
     * none, it gets the first line that the stage's solution prints.
     */
    Case (*vary)(const Case *model, Random *random);

    /**
     * Appends legal inputs smaller than @p input, smallest first. The engine moves to the
     * first one that fails and asks again, so the order of sizes must have no cycle.
     */
    void (*propose)(const char *input, List *smaller);

    /**
     * Draws @p output on its input, faults marked; null when there is nothing to draw. The
     * output may be empty or garbage, and is not yet checked.
     */
    Picture *(*draw)(const Case *test, const char *output, DrawPurpose purpose);
} Problem;

/** Every problem, then a null pointer. */
extern const Problem *const all_problems[];

#endif
