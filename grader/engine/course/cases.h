/**
 * @file
 * A stage's judge tests, read from its cases file.
 */
#ifndef ENGINE_CASES_H
#define ENGINE_CASES_H

#include "engine/course/course.h"

/** One judge test. */
typedef struct {
    char name[256];   /**< As "04" or "secret/4". */
    char *input_path; /**< A file that holds just the input, or null; the list owns it. */
    Case test;        /**< The input; the list owns its strings. */
    long time_ms;     /**< Its time limit. */
    bool is_heavy;    /**< Too long a computation for the sanitized build. */
    bool is_private;  /**< The instructor's: reports never show its input or output. */
} JudgeTest;

/** Judge tests in order, small ones first. */
typedef struct JudgeTests {
    JudgeTest *tests; /**< The tests. */
    size_t count;     /**< How many. */
} JudgeTests;

/** The tests of a stage that is not plain; see stage_tests(). A fault in them is fatal. */
JudgeTests judge_tests_load(const Course *course, const Stage *stage);

/** Appends the tests of a cases file, named by @p prefix and a number from 01. */
void judge_tests_read(JudgeTests *list, const Stage *stage, const char *path,
                      const char *prefix);

/** Appends @p test, and takes over its strings. */
void judge_tests_add(JudgeTests *list, JudgeTest test);

/** Frees the tests and leaves @p list empty. */
void judge_tests_free(JudgeTests *list);

#endif
