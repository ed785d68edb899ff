/**
 * @file
 * What several pages say in the same way.
 */
#ifndef CLASS_PAGES_PARTS_H
#define CLASS_PAGES_PARTS_H

#include "class/gradebook.h"

enum {
    SHORT_LIST = 10 /**< How many names a page shows unasked. */
};

/** One student's total, for ranking. */
typedef struct {
    double points; /**< Not a number if they have no grade. */
    size_t place;  /**< Their row. */
} Standing;

/** A sign that tells a status without color. */
const char *status_sign(StageStatus status);

/** Appends a status as its sign and its name. */
void add_status(Text *page, StageStatus status);

/**
 * Appends a link to a student's page in @p folder, which is a path that needs no escape.
 * @p stage is the id of the section to open, or null.
 */
void add_page_link(Text *page, const char *folder, const char *stem, const char *stage,
                   const char *words);

/** Appends a link from the class's page to the instructor's view. @p stage may be null. */
void add_student_link(Text *page, const Row *row, const Stage *stage);

/** Appends a suspect's line, and under it the same as mended if @p mend is not null. */
void add_suspect_line(Text *page, const Suspect *suspect, const char *mend);

/** What a proof without a mark waits for, in a few words; null if it has one, or is missing. */
const char *proof_wait(const Grade *grade);

/** Puts the lowest totals first, and tells how many have a grade. The others come last. */
size_t standings_sort(Standing *standings, size_t count);

/** Appends how many are graded, and the mean and median of sorted @p standings. */
void add_averages(Text *page, const Standing *standings, size_t count, double worth);

/** Begins the section on the lowest of sorted @p standings, and tells how many to list. */
size_t add_weakest_heading(Text *page, const Standing *standings, size_t graded, double worth);

#endif
