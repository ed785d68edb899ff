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

/** The ladder that a number, words of a title or a test's name picks. All else is fatal. */
const Ladder *ladder_named(const Ladders *ladders, const char *name);

/** Frees what ladders_read() made. */
void ladders_free(Ladders *ladders);

#endif
