/**
 * @file
 * Who is enrolled, and which submission is whose.
 */
#ifndef CLASS_ROSTER_H
#define CLASS_ROSTER_H

#include "class/gradebook.h"
#include "class/sheet.h"

/** One enrolled student. What the roster does not say is "". */
typedef struct {
    char *name;             /**< In full, as the roster has it. */
    char *other_order;      /**< The same with the family name at the other end. */
    const char *email;      /**< Their address. */
    const char *username;   /**< Their login. */
    const char *number;     /**< The school's number for them. */
    const char *canvas_id;  /**< Canvas's number for them. */
    const char *identifier; /**< What one Moodle assignment calls them, as "Participant 17". */
    const char *moodle_id;  /**< The number in that. */
    const char *group;      /**< The group that they work in. */
    const char *section;    /**< Their section. */
    const char *submission; /**< Their name in the gradebook, where the instructor gives it. */
    const Row *row;         /**< Their grades, or null; see roster_match(). */
    bool is_in_doubt;       /**< Whether some submission may be theirs, or another's. */
    bool is_contested;      /**< Whether several submissions fit them. */
} Member;

/** The enrolled students. */
typedef struct {
    Sheet sheet;     /**< Holds their strings. */
    Member *members; /**< In the file's order. */
    size_t count;    /**< How many. */
    json_t *index;   /**< For each key of a name, login or number, the places of its owners. */
    bool pools_groups; /**< Whether work under one member's name is also their partners'. */
} Roster;

/**
 * Reads a roster. One that names nobody is fatal. Unless null, @p headings says how its columns
 * are headed, as "name=Nom,email=Courriel".
 */
Roster roster_read(const char *path, const char *headings);

/** Makes the index of the members. roster_read() has done so. */
void roster_index(Roster *roster);

/** The one member whom a name, login, address or number means; null for none or several. */
const Member *roster_find(const Roster *roster, const char *text);

/**
 * Gives each member their row; the members of a group get the same one. A row that fits nobody,
 * or several who are no group, gets a note instead.
 */
void roster_match(Roster *roster, Gradebook *book);

/** What to call a member: their name, or else the first thing that the roster says of them. */
const char *member_label(const Member *member);

/** Frees what the roster holds. */
void roster_free(Roster *roster);

#endif
