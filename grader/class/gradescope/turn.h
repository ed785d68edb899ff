/**
 * @file
 * One stage's turn at the container's time. It runs in a process of its own, which saves its
 * result after every test, and so can be ended at any moment.
 */
#ifndef CLASS_GRADESCOPE_TURN_H
#define CLASS_GRADESCOPE_TURN_H

#include "class/placement.h"
#include "class/sandbox.h"
#include "engine/result/result.h"

/** What is graded, and where. */
typedef struct {
    const Assignment *assignment; /**< The stages. */
    const Placement *placement;   /**< The student's files. */
    const Sandbox *sandbox;       /**< Who runs them. */
} HandedIn;

/** How far a stage has come. `{0}` is a stage that has had no turn. */
typedef struct {
    StageResult result; /**< The fullest so far; ungraded if no test has ended. */
    bool is_finished;   /**< Whether both its tests and its diagnosis have run to their end. */
    bool has_broken;    /**< Whether the grader failed in its last turn. */
    double turn_ms;     /**< How long its last turn was allowed to be. */
} StageStanding;

/** Grades a stage as if those that it uses passed, for at most @p turn_ms. */
void turn_grade(const HandedIn *submission, const Stage *stage, StageStanding *standing,
                double turn_ms);

/** Adds suspects to a finished stage, if they are found within @p turn_ms. */
void turn_search(const HandedIn *submission, const Stage *stage, StageStanding *standing,
                 double turn_ms);

/** Whether every test of the stage has its verdict. */
bool standing_is_scored(const StageStanding *standing);

/** Whether the stage is known not to pass, whatever the tests that were not run would say. */
bool standing_falls_short(const StageStanding *standing);

#endif
