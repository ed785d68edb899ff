/**
 * @file
 * The questions that the detectors of "cover-count" put to a program.
 */
#ifndef COVER_COUNT_EVIDENCE_H
#define COVER_COUNT_EVIDENCE_H

#include "cover/count/problem.h"
#include "unit/evidence.h"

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

/** The plain run on a @p recipe of recipes.h. */
const Trial *count_ask_recipe(Probe *probe, const char *recipe);

#endif
