/**
 * @file
 * The one failure that a result describes in depth.
 */
#ifndef ENGINE_FAILURE_H
#define ENGINE_FAILURE_H

#include "engine/diagnosis/probe.h"
#include "engine/result/result.h"

/** The `failure` of a program that does not compile. */
Failure *failure_to_compile(const Program *program);

/** The `failure` on the input of @p plain, with its picture and any crash explained. */
Failure *failure_on_input(Probe *probe, const Trial *plain);

/** The `failure` of a CUnit test. */
Failure *failure_of_unit_test(const Exam *exam, const UnitEvidence *run);

/** An input as results hold it: without the final line feed when it is one line. */
char *shown_input(const char *input);

#endif
