/**
 * @file
 * The processes that descend from the warden, and what they use. Each system tells of them in
 * its own way, in `family_<system>.c`. Where none does, the program is stopped for a moment and
 * measured.
 */
#ifndef WARDEN_FAMILY_H
#define WARDEN_FAMILY_H

#include "warden/platform.h"

#include <stdbool.h>

enum {
    /** More processes than this count as running out of memory. */
    PROCESS_LIMIT = 256
};

/** What the calling process's descendants use now. */
typedef struct {
    bool is_known;  /**< Whether the system tells. If not, the rest means nothing. */
    bool is_busy;   /**< Whether any thread runs or could, as opposed to sleeping. */
    long time_ms;   /**< CPU time. */
    long memory_kb; /**< Resident memory. */
    int processes;  /**< How many there are, up to #PROCESS_LIMIT + 1. */
} Usage;

/** The descendants that have been found so far. */
typedef struct {
    pid_t members[PROCESS_LIMIT + 1]; /**< Usage::processes of them. */
    Usage usage;                      /**< Their sum. */
} Family;

/**
 * Adds up the caller's descendants. @p child is the one that it started. @p last_seen is zero at
 * the start of a run, and carries one call's findings to the next.
 */
Usage family_usage(pid_t child, Spent *last_seen);

/** Kills the caller's descendants, including those that left the process group. */
void family_kill(void);

/** Adds @p process, unless it is a member already or there is no room. */
void family_add(Family *family, pid_t process);

/** Each system's own: adds the children of @p process, a member or the caller. */
void family_add_children(Family *family, pid_t process);

/** Each system's own: adds what a member uses. One of the two sets Usage::is_busy. */
void family_add_usage(Family *family, pid_t process);

#endif
