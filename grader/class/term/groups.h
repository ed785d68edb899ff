/**
 * @file
 * Pairs and groups, whose members share one submission.
 */
#ifndef CLASS_TERM_GROUPS_H
#define CLASS_TERM_GROUPS_H

#include "class/roster.h"

/** Puts a row for each member in the place of one that a matched roster gives to several. */
void groups_split(Gradebook *book, Roster *roster);

/** A text for which roster_find() gives @p member: their name, if that is enough. */
const char *member_handle(const Roster *roster, const Member *member);

/** The member's name, followed by their login or number if they have a namesake. Free it. */
char *member_unique_name(const Roster *roster, const Member *member);

#endif
