/**
 * @file
 * A program built with harness/edit_server.c, which tries many edits in one run.
 */
#ifndef ENGINE_LOCATE_RIG_H
#define ENGINE_LOCATE_RIG_H

#include "edit_server.h"
#include "engine/locate/edits.h"
#include "engine/locate/patient.h"
#include "engine/run/program.h"

/** A built program, with all that it points to. */
typedef struct Rig Rig;

/** What is switched on for one trial. */
typedef struct {
    int site;    /**< Where; #NONE for the program as it is. */
    int variant; /**< What stands there. */
    int dropped; /**< A statement to leave out, or #NONE. */
} Setting;

/** Trials on one test. */
typedef struct {
    const char *unit_test;   /**< The name of a CUnit test, or null. */
    const char *input;       /**< Otherwise, standard input. */
    bool is_secret;          /**< Whether that is a private test's. */
    EditOrder order;         /**< The bounds of each trial. */
    const Setting *settings; /**< One for each trial. */
    int count;               /**< How many. */
    void *context;           /**< For the next. */

    /** Hears of each trial in order. The trace is null unless it was ordered and has come. */
    void (*on_trial)(void *context, int index, EditReport report, const char *output,
                     const EditTrace *trace);
} Batch;

/** A copy of @p snapshot. Unless it is null, @p text is taken over in place of one file's. */
Snapshot snapshot_edited(const Snapshot *snapshot, int file, char *text);

/**
 * Builds the code with @p edits behind switches, and marks those that do not compile. Without
 * any edits, it marks the sites that cannot be switched. Null if it cannot be built.
 */
Rig *rig_build(const Patient *patient, Code *code, Edits edits, bool is_sanitized);

/** Builds the code with one edit made, and no switch. Null if it cannot be built. */
Rig *rig_build_edited(const Patient *patient, const Code *code, const Edit *edit,
                      bool is_sanitized);

/** Runs the trials within the stage's limits. Returns their CPU milliseconds. Thread-safe. */
long rig_run(const Rig *rig, const Batch *batch);

/** Removes a rig. Null is allowed. */
void rig_free(Rig *rig);

#endif
