/**
 * @file
 * A class's suspects: the search after the gradebook, and what the pages show of it.
 */
#ifndef CLASS_SUSPECTS_H
#define CLASS_SUSPECTS_H

#include "class/crew.h"
#include "class/gradebook.h"

/** Searches the crew's results that await it, and tells whether there were any. */
bool suspects_search(const Crew *crew);

/** For a student's page: the first suspect with its source. Never the edit that mends it. */
void suspects_add_first(Text *page, const StageResult *graded);

/** For the instructor's page: each student's first suspects, with the edits that mend them. */
void suspects_add_table(Text *page, const Gradebook *book);

#endif
