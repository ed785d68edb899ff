/**
 * @file
 * The page that each student gets, and the one that shows the instructor the whole class.
 */
#ifndef CLASS_PAGES_PAGES_H
#define CLASS_PAGES_PAGES_H

#include "class/roster.h"

/** The folder of the students' pages, beside the class's page. */
#define FEEDBACK_FOLDER "feedback"

/** Writes one student's page under @p folder. It names no other student. */
void feedback_page_write(const Gradebook *book, const Row *row, const char *folder);

/** Writes `index.html` in @p folder. @p roster is matched, or null. */
void class_page_write(const Gradebook *book, const Roster *roster, const char *folder);

#endif
