/**
 * @file
 * From failed tests to the smallest failure, and the names of the mistakes behind it.
 */
#ifndef ENGINE_DIAGNOSE_H
#define ENGINE_DIAGNOSE_H

#include "engine/diagnosis/probe.h"

/** Adds `mistakes` and `failure` to the result of a stage whose exam did not pass. */
void diagnose(Exam *exam, StageResult *result);

/** The plain run of the smallest failing input in a bounded search; null if no test fails. */
const Trial *shrink(Probe *probe);

/** Whether the program fails on the input of @p plain, by its answer or by a memory error. */
bool probe_fails(Probe *probe, const Trial *plain);

/** Whether a report may show @p input: whether it is no private test's alone. */
bool exam_may_show(const Exam *exam, const char *input);

/** The `failure` of a program that does not compile. */
Failure *failure_to_compile(const Program *program);

/** The `failure` on the input of @p plain, with its picture and any crash explained. */
Failure *failure_on_input(Probe *probe, const Trial *plain);

/** The `failure` of a CUnit test. */
Failure *failure_of_unit_test(const Exam *exam, const UnitEvidence *run);

/** An input as results hold it: without the final line feed when it is one line. */
char *shown_input(const char *input);

#endif
