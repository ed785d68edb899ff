/**
 * @file
 * Pairs and groups, whose members share one submission.
 */
#ifndef CLASS_GROUPS_H
#define CLASS_GROUPS_H

#include "class/roster.h"

/**
 * Puts a row for each member in the place of a group's row, and then matches the roster afresh.
 * A submission is a group's if it bears the group's name; or, with @p is_group_work, if it is
 * the only one that the members have handed in.
 */
void groups_match(Gradebook *book, Roster *roster, bool is_group_work);

/** A text for which roster_find() gives @p member: their name, if that is enough. */
const char *member_handle(const Roster *roster, const Member *member);

/** The member's name, followed by their login or number if they have a namesake. Free it. */
char *member_unique_name(const Roster *roster, const Member *member);

#endif
