/**
 * @file
 * Trying edits: all of them on a cheap failing test, and the hopeful ones on the rest.
 */
#ifndef ENGINE_LOCATE_SCREEN_H
#define ENGINE_LOCATE_SCREEN_H

#include "engine/locate/samples.h"

/** What one edit does to the samples. `{0}` is nothing. */
typedef struct {
    double gain;  /**< The share of all that is wrong that it mends, less what it spoils. */
    int mended;   /**< How many failing tests it makes pass. */
    int broken;   /**< How many passing ones it makes fail. */
    bool is_cure; /**< Whether it mends some, and no sample is known to fail with it. */
} Effect;

/** Fills in the @p effects of the edits that @p rig holds, with about @p allowance of work. */
void screen_edits(Inquiry *inquiry, const Rig *rig, const Code *code, Edits edits,
                  long allowance, Effect *effects);

/** The same for edits that each need a build. */
void screen_builds(Inquiry *inquiry, const Code *code, Edits edits, Effect *effects);

/** Whether the trials have taken so much time that something escapes the count of steps. */
bool inquiry_is_overdue(const Inquiry *inquiry);

#endif
