/**
 * @file
 * The pages of a class and of a term. A page that would not change is not written again.
 */
#ifndef CLASS_PAGES_PAGES_H
#define CLASS_PAGES_PAGES_H

#include "class/roster.h"
#include "class/term/totals.h"

/** The folder of the pages that are sent to students, beside the class's page. */
#define FEEDBACK_FOLDER "feedback"

/** The folder of the instructor's views of the same students. */
#define REVIEW_FOLDER "review"

/**
 * Writes each student's two pages under @p folder. The one to send names no other student, and
 * has no mending edit.
 */
void student_pages_write(const Gradebook *book, const char *folder);

/** Writes `index.html` in @p folder. @p roster is matched, or null. */
void class_page_write(const Gradebook *book, const Roster *roster, const char *folder);

/** Writes a term's `index.html` in @p folder, which holds a folder for each assignment. */
void term_page_write(const Course *course, const Totals *totals, const char *folder);

#endif
