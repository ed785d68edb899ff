/**
 * @file
 * What the first stage's detectors ask: which kinds of floor does a program call valid?
 */
#ifndef TROMINO_VALID_SURVEY_H
#define TROMINO_VALID_SURVEY_H

#include "tromino/valid/problem.h"
#include "unit/mistake.h"

/** How many of a batch of floors a program calls valid. */
typedef enum {
    SURVEY_UNKNOWN, /**< It could not be run, or printed something else. */
    SURVEY_CRASH,   /**< It crashed. */
    SURVEY_NONE,    /**< None. */
    SURVEY_SOME,    /**< Some, and not all. */
    SURVEY_ALL      /**< All. */
} SurveyShare;

/** Runs the program on a fixed batch of floors of one kind, of sides 4 and 8. */
SurveyShare survey_share(Probe *probe, SpecimenKind kind);

/** Whether the program calls at least one floor of that batch valid. */
bool survey_accepts(Probe *probe, SpecimenKind kind);

/** Whether it accepts every valid floor, and looks at every tile of a broken one. */
bool survey_is_thorough(Probe *probe);

/** Whether it calls a floor of that batch valid exactly when @p rule, given @p context, does. */
bool survey_follows(Probe *probe, SpecimenKind kind,
                    bool (*rule)(const Specimen *specimen, const void *context),
                    const void *context);

/** Has @p finding show the first floor of that batch that the program judges wrongly. */
void survey_show(Probe *probe, SpecimenKind kind, Finding *finding);

#endif
