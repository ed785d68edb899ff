/**
 * @file
 * A scratch folder for each of one user's graders.
 *
 * It is held by a record lock, which the system lets go when a process dies. So the next grader
 * sweeps up the folder of one that was killed. A process holds at most one workspace.
 */
#ifndef CLASS_WORKSPACE_H
#define CLASS_WORKSPACE_H

#include <stdbool.h>

/** The user and group, `nobody`, that students' code runs as when root grades. */
enum {
    UNPRIVILEGED_ID = 65534 /**< The same number for both. */
};

/** One grader's place on the machine. */
typedef struct {
    char *folder; /**< Absolute, empty at first, and closed to other users. */
    int locks;    /**< The open file of locks. */
} Workspace;

/** Claims a folder under `$TMPDIR`, or under `/tmp` if students' code could not reach that. */
Workspace workspace_claim(void);

/** Removes the folder, and lets go of the locks. */
void workspace_release(Workspace *workspace);

/** Removes the folders of graders that have died. Not for a process that holds a workspace. */
void workspace_sweep(void);

/** Whether a user other than the owner can pass through the absolute path @p folder. */
bool is_open_to_all(const char *folder);

#endif
