/**
 * @file
 * The parts of the class's page that say where students are stuck, and what they get wrong.
 */
#ifndef CLASS_PAGES_TROUBLE_H
#define CLASS_PAGES_TROUBLE_H

#include "class/gradebook.h"

/**
 * Whether this is the first stage of its unit that the student fails; or, for one who has begun
 * the unit and fails none, the first that is left.
 */
bool is_stuck_at(const Gradebook *book, const Row *row, const Stage *stage);

/** Appends each stage's counts, and the names of those who are stuck there. */
void trouble_add_stages(Text *page, const Gradebook *book);

/** Appends the mistakes, by how many students make them in any stage. */
void trouble_add_mistakes(Text *page, const Gradebook *book);

/** Appends each student's first suspects, with the edits that mend them. */
void trouble_add_suspects(Text *page, const Gradebook *book);

#endif
