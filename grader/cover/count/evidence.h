/**
 * @file
 * The questions that the detectors of "cover-count" put to a program.
 */
#ifndef COVER_COUNT_EVIDENCE_H
#define COVER_COUNT_EVIDENCE_H

#include "base/text.h"
#include "cover/count/problem.h"
#include "unit/unit_evidence.h"

/** Three options that each cover everything: 3 covers. */
#define COUNT_THREE_WHOLES "a b c\na b c\na b c\na b c\n"

/** Two independent choices, of two and of three equal options: 6 covers. */
#define COUNT_TWO_BY_THREE "a b c d\na c\na c\nb d\nb d\nb d\n"

/** Two options that are both needed, and overlap: no cover. */
#define COUNT_CLASH "a c b\na b\nc b\n"

/** What count_printed() returns for a run that gave no count. */
enum {
    COUNT_UNKNOWN = -1
};

/** The count that the program prints for @p input, if it ends well. */
long count_printed(Probe *probe, const char *input);

/** Whether it counts rightly where options are either equal or apart. */
bool count_gets_basics(Probe *probe);

/** Whether some judge test has this @p verdict, in the plain build. */
bool count_has_verdict(const Probe *probe, Verdict verdict);

/** Whether it computes until its time is up on this @p recipe of count_recipes.h. */
bool count_times_out(Probe *probe, const char *recipe);

/** Whether it counts rightly on this @p recipe. */
bool count_passes(Probe *probe, const char *recipe);

/** Has the report show the run on @p input, with what printf would print. Returns true. */
bool count_show(Probe *probe, Finding *finding, const char *input, const char *pattern, ...)
    PRINTF_LIKE(4, 5);

#endif
