/**
 * @file
 * A class's suspects: the search after the gradebook.
 */
#ifndef CLASS_SUSPECTS_H
#define CLASS_SUSPECTS_H

#include "class/crew.h"

/** Searches the crew's results that await it, and tells whether there were any. */
bool suspects_search(const Crew *crew);

#endif
