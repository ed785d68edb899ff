/**
 * @file
 * The tests that edits are tried on, and how near to passing a trial comes.
 */
#ifndef ENGINE_LOCATE_SAMPLES_H
#define ENGINE_LOCATE_SAMPLES_H

#include "engine/locate/rig.h"
#include "engine/result/result.h"

/** Bounds of the search. */
enum {
    MOST_SAMPLES = 64, /**< One for each bit of a word. */
    FORK_WORK = 60000  /**< What starting a trial costs, in steps. */
};

/** How one trial went. */
typedef struct {
    EditReport report; /**< What the server says. */
    bool passed;       /**< Whether the test passed. */
    double progress;   /**< Else the output's closeness, or about how many checks held. */
} Attempt;

/** A judge test or a CUnit test, and how the program does on it without any edit. */
typedef struct {
    const char *unit_test; /**< Its name; null for a judge test. */
    Case test;             /**< For a judge test. Its strings are not owned. */
    bool is_secret;        /**< Whether it is private. */
    bool is_extra;         /**< Whether it is the smallest failing input, and no test. */
    Attempt base;          /**< How it goes. */
    char *output;          /**< What is printed. */
    EditTrace *trace;      /**< Where the program goes. */
} Sample;

/** The search for one stage's suspects. */
typedef struct {
    const Patient *patient;    /**< What is searched. */
    const StageResult *result; /**< What grading found. */
    bool is_sanitized;         /**< Whether trials need the sanitizers to fail. */
    bool looks_past_crash; /**< Whether only wrong answers count, and no memory error does. */
    Sample samples[MOST_SAMPLES]; /**< Cheapest first. */
    int sample_count;             /**< How many. */
    char *smallest_input;         /**< That of the extra sample, or null. */
    bool meets_stub;    /**< Whether some test fails for a function not yet written. */
    bool hides_failure; /**< Whether a test that failed in grading passes here. */
    long work;          /**< The steps spent so far, and their worth in builds. */
    long time_ms;       /**< The CPU time of the trials so far. */
} Inquiry;

/** Runs the tests on @p rig, and keeps those that are quick and go as they did in grading. */
void samples_choose(Inquiry *inquiry, const Rig *rig, const Code *code);

/** Runs a sample again, on a rig of the program as it now stands. */
void sample_renew(Inquiry *inquiry, const Rig *rig, Sample *sample);

/** The bounds for trials of edits. A generous one is for those that look good. */
EditOrder sample_order(const Sample *sample, bool is_generous);

/** The bounds for one of a few trials. They leave room for a test that now ends at once. */
EditOrder sample_roomy_order(const Sample *sample);

/** Tries settings on a sample, and fills in their @p attempts. Returns the CPU milliseconds. */
long sample_try(const Inquiry *inquiry, const Rig *rig, const Sample *sample, EditOrder order,
                const Setting *settings, int count, Attempt *attempts);

/** What an attempt is worth: 1 if it passed, and otherwise much less. */
double sample_score(const Sample *sample, Attempt attempt);

/** What a trial costs, in steps. */
long attempt_work(const Inquiry *inquiry, Attempt attempt);

/** Whether the sample passes @p site, which may be #NONE. */
bool sample_reaches(const Sample *sample, int site);

/** How many samples fail. */
int samples_failing(const Inquiry *inquiry);

/** Frees the samples, and leaves none. */
void samples_free(Inquiry *inquiry);

#endif
