/**
 * @file
 * One run of a program on one input, or of one CUnit test, with its verdict.
 */
#ifndef ENGINE_TRIAL_H
#define ENGINE_TRIAL_H

#include "engine/run/run.h"

/** A trial of @p test that has not run. It has its own copy. */
Trial *trial_new(const Case *test);

/**
 * Runs the program on @p test in place of RunOrder::input, and has @p problem check its output.
 * With #EXTRA_LEAKS, Trial::leaked_bytes is filled in. Thread-safe.
 */
Trial *trial_run(const Program *program, const Problem *problem, const Case *test,
                 RunOrder order);

/** Frees a trial. Null is allowed. */
void trial_free(Trial *trial);

/** The names of the snapshot's CUnit tests, read from the course's file of them. */
List unit_test_names(const Snapshot *snapshot);

/** Runs the CUnit test that RunOrder::unit_test names, in the build for tests. Thread-safe. */
UnitEvidence unit_test_run(const Program *program, RunOrder order);

/** Frees what unit_test_run() returned, and leaves the test absent. */
void unit_evidence_clear(UnitEvidence *evidence);

#endif
