/**
 * @file
 * Putting a built program through a stage's judge tests and CUnit tests.
 */
#ifndef ENGINE_EXAM_H
#define ENGINE_EXAM_H

#include "engine/course/cases.h"
#include "engine/exam/trial.h"

/** When an exam ends. Only a whole one gives the score; the others give a lower bound. */
typedef enum {
    EXAM_WHOLE,          /**< When every test has its verdict. */
    EXAM_UNTIL_TIME_OUT, /**< At the first time-out, for a student who is waiting. */
    EXAM_UNTIL_FAILURE   /**< At the first failure of any kind. */
} ExamExtent;

struct Exam;

/** How an exam is held. */
typedef struct {
    ExamExtent extent; /**< When it ends. */

    /**
     * If not null, called before the tests that take long. It returns when they would keep
     * nobody waiting, with the number of cores that they may use.
     */
    int (*await_turn)(void);

    /**
     * For an exam with one worker that may be killed at any moment. If not null, it is called
     * as verdicts come, and every test gets a brief run before any gets a long one.
     */
    void (*on_progress)(void *context, const struct Exam *exam);
    void *context; /**< Passed to #on_progress. */
} ExamOptions;

/** How one judge test went. */
typedef struct {
    bool has_verdict;    /**< False if the exam ended first. The rest is then zero. */
    Trial *plain;        /**< Null if it was not run, as when the program does not compile. */
    Trial *sanitized;    /**< Null if that build was not run. */
    Judgement judgement; /**< The verdict that counts. */
} JudgeRun;

/** A program's results on a stage's tests. */
typedef struct Exam {
    Program *program;        /**< What is examined. */
    const Stage *stage;      /**< On what. */
    const JudgeTests *tests; /**< Its judge tests. */
    JudgeRun *runs;          /**< One for each of them. */
    UnitEvidence *unit_runs; /**< One for each CUnit test; absent if the exam ended first. */
    size_t unit_count;       /**< How many those are. */
} Exam;

/** Runs the tests. A program that does not compile gets CE on each. */
Exam exam_run(Program *program, const Stage *stage, const JudgeTests *tests,
              ExamOptions options);

/** The stage's limits for this program's language, with @p time_ms before its factor. */
Limits exam_limits(const Exam *exam, long time_ms);

/** The limits of a CUnit test. */
Limits exam_unit_limits(const Exam *exam);

/** Whether a report may show @p input: whether it is no private test's alone. */
bool exam_may_show(const Exam *exam, const char *input);

/** Whether the test was run and accepted. */
bool judge_run_passed(const JudgeRun *run);

/** Whether every test passed. */
bool exam_passed(const Exam *exam);

/** Whether any test ran out of time. */
bool exam_timed_out(const Exam *exam);

/** Frees the results. */
void exam_free(Exam *exam);

#endif
