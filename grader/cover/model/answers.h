/**
 * @file
 * The problem "cover-model", and the answers to its questions, right or with a chosen slip.
 */
#ifndef COVER_MODEL_ANSWERS_H
#define COVER_MODEL_ANSWERS_H

#include "cover/given/questions.h"
#include "unit/problem.h"

/** The problem of stage cover/1. */
extern const Problem cover_model;

/** A way to get a check wrong. */
typedef enum {
    SLIP_NONE,                 /**< The right answers. */
    SLIP_OVERLAP,              /**< At least once will do. */
    SLIP_SECONDARY_OVERLAP,    /**< Secondary items are not looked at. */
    SLIP_GAP,                  /**< At most once will do. */
    SLIP_LAST_UNSEEN,          /**< The last item is not looked at. */
    SLIP_SECONDARY_AS_PRIMARY, /**< Secondary items must be covered too. */
    SLIP_OVERLAPS_FIRST,       /**< Any overlap is reported before any gap. */
    SLIP_GAPS_FIRST,           /**< Any gap is reported before any overlap. */
    SLIP_LAST_CULPRIT          /**< The last fault is reported. */
} ModelSlip;

/** The line that answers each question, with its number in front. */
List model_answers(const Questions *questions, ModelSlip slip);

/** The lines of @p output that are not blank, with one space between words. */
List model_output_lines(const char *output);

/**
 * For a `cover:` question, how many of its options hold the item @p target. For `hit:`, how
 * many of its items the option @p target holds.
 */
int model_times_met(const Instance *instance, const Question *question, int target);

/** The index of the first line that is wrong, missing or extra; that of none is past both ends. */
size_t model_first_difference(const List *due, const List *got);

/** Problem::draw: for a failure, the first wrong answer; otherwise every answer. */
Picture *model_draw(const Case *test, const char *output, DrawPurpose purpose);

/** Problem::generate for the recipe `random PRIMARY SECONDARY OPTIONS SEED`. */
char *model_generate(const char *recipe);

/** Problem::vary for #cover_model. */
Case model_vary(const Case *model, Random *random);

#endif
