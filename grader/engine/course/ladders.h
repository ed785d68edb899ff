/**
 * @file
 * A stage's hints: one ladder for each function or step. docs/authoring.md has the format.
 */
#ifndef ENGINE_LADDERS_H
#define ENGINE_LADDERS_H

#include "engine/course/course.h"

/** What a ladder lists among its tests when it helps with the judge tests. */
#define JUDGE_LADDER "judge"

/** Hints for one function or step, mildest first. */
typedef struct {
    char *title;   /**< Empty in a file without `## Ladder:` headings, which is one ladder. */
    char *preface; /**< The Markdown between the title and the first rung. */
    List tests;    /**< The CUnit tests that it helps with, and perhaps #JUDGE_LADDER. */
    List rungs;    /**< Each one's Markdown, from "Hint 1: Title" on. */
} Ladder;

/** All the hints of a stage. */
typedef struct {
    Ladder *items; /**< In the file's order. */
    size_t count;  /**< How many; at least one. */
} Ladders;

/** Whether this copy of the course has the stage's file of hints. */
bool stage_has_hints(const Course *course, const Stage *stage);

/** Reads a stage's hints. A missing file, or a ladder with no rung, is fatal. */
Ladders ladders_read(const Course *course, const Stage *stage);

/** The ladder that lists @p test, or null. */
const Ladder *ladder_of_test(const Ladders *ladders, const char *test);

/** Whether some title begins as "Step 8" does. A number then means a step, not a place. */
bool ladders_go_by_letter(const Ladders *ladders);

/** What a ladder is listed under, and picked by. */
typedef struct {
    char text[24]; /**< Its place, as a number or a letter. */
} LadderKey;

/** The key of @p ladder, which is one of @p ladders. */
LadderKey ladder_key(const Ladders *ladders, const Ladder *ladder);

/** The ladder that a key, a step, words of a title or a test picks. All else is fatal. */
const Ladder *ladder_named(const Ladders *ladders, const char *name);

/** Frees what ladders_read() made. */
void ladders_free(Ladders *ladders);

#endif
