/**
 * @file
 * The questions that every unit's detectors ask. A null Trial is a run that could not be made,
 * and every question about it is answered with no.
 */
#ifndef UNIT_EVIDENCE_H
#define UNIT_EVIDENCE_H

#include "unit/mistake.h"

/** Whether the run got @p verdict. */
bool trial_is(const Trial *trial, Verdict verdict);

/** Whether the run failed on a legal input. */
bool trial_failed(const Trial *trial);

/** Whether the program ended by itself with status 0, whatever it printed. */
bool trial_ended(const Trial *trial);

/** Whether it also printed an answer of the right form, be that right or wrong. */
bool trial_answered(const Trial *trial);

/** Whether it ran out of time while computing. */
bool trial_too_slow(const Trial *trial);

/** probe_run() of the plain build. */
const Trial *probe_ask(Probe *probe, const char *input);

/** Whether the plain build is right on @p input. */
bool probe_passes(Probe *probe, const char *input);

/** The plain run of the first judge test that got @p verdict, or null. */
const Trial *probe_first_test(const Probe *probe, Verdict verdict);

/** Whether the CUnit test @p name ran and passed. */
bool unit_passed(const Probe *probe, const char *name);

/**
 * Whether it ran and failed. `!unit_failed()` is for a test that can only speak against a
 * mistake, in a detector that also serves stages and standalone programs without that test.
 */
bool unit_failed(const Probe *probe, const char *name);

/** The test's evidence if it failed at the check of this name; else null. */
const UnitEvidence *unit_failed_check(const Probe *probe, const char *name, const char *check);

/** Has the report show @p trial, if it failed. Returns true, to end a chain of conditions. */
bool finding_show(Finding *finding, const Trial *trial);

/** Has the report say what printf would print, in place of Mistake::message. Returns true. */
bool finding_say(Finding *finding, const char *pattern, ...) PRINTF_LIKE(2, 3);

#endif
