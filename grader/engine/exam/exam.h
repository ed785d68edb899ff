/**
 * @file
 * Putting a built program through a stage's judge tests and CUnit tests.
 */
#ifndef ENGINE_EXAM_H
#define ENGINE_EXAM_H

#include "engine/exam/trial.h"

/** How one judge test went. */
typedef struct {
    Trial *plain;        /**< Null if it was not run. */
    Trial *sanitized;    /**< Null if that build was not run. */
    Judgement judgement; /**< The verdict that counts. */
} JudgeRun;

/** A program's results on all of a stage's tests. */
typedef struct {
    Program *program;        /**< What is examined. */
    const Stage *stage;      /**< On what. */
    const JudgeTests *tests; /**< Its judge tests. */
    JudgeRun *runs;          /**< One for each of them. */
    UnitEvidence *unit_runs; /**< One for each CUnit test. */
    size_t unit_count;       /**< How many those are. */
    bool gave_up;            /**< Whether it hung on the first tests, and the rest were left. */
    char *leak;              /**< A sentence on leaked memory, or null. */
} Exam;

/** Runs every test. A program that does not compile gets CE on each. */
Exam exam_run(Program *program, const Stage *stage, const JudgeTests *tests,
              const GradeOptions *options);

/** Whether every test passed. */
bool exam_passed(const Exam *exam);

/** Whether any test ran out of time. */
bool exam_timed_out(const Exam *exam);

/** Frees the results. */
void exam_free(Exam *exam);

/** The names of the snapshot's CUnit tests, read from the course's file of them. */
List unit_test_names(const Snapshot *snapshot);

/** Runs the CUnit test that @p run names, and fills in the rest. Thread-safe. */
void unit_test_run(const Exam *exam, UnitEvidence *run, Extra extra);

#endif
