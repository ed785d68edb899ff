/**
 * @file
 * The jail that students' code is compiled and run in: bubblewrap, with a view of the system's
 * programs and libraries, one scratch folder, and nothing else.
 *
 *     [setpriv, for root] [unshare, for bubblewrap before 0.8] bwrap ... prlimit warden ... program
 *
 * The limit on processes is set inside the new user namespace, where it counts only that
 * namespace's processes. It does not bind root, who therefore becomes `nobody` first.
 */
#ifndef CLASS_SANDBOX_H
#define CLASS_SANDBOX_H

#include "class/workspace.h"
#include "engine/course/course.h"
#include "engine/run/process.h"

/** What the jails of one class have in common. */
typedef struct {
    bool is_on;    /**< False when the instructor has turned isolation off. */
    char *warden;  /**< The course's warden. */
    List disguise; /**< The words by which root becomes another user. */
    List outer;   /**< Those that make up for an old bubblewrap. The run folder follows them. */
    List opening; /**< The next, up to those that depend on the scratch folder. */
    List closing; /**< The words after them, up to the warden. */
    bool is_guest; /**< Whether students' code runs as #UNPRIVILEGED_ID. */
} Sandbox;

/** One student's jail. It must stay where student_jail_open() has put it. */
typedef struct {
    Jail jail;              /**< For the engine. */
    const Sandbox *sandbox; /**< What it is made from. */
    Workspace workspace;    /**< Holds the student's files. */
    char *warden;           /**< A copy that an unprivileged user can reach. */
    unsigned old_umask;     /**< The process's own, for when the jail is closed. */
} StudentJail;

/**
 * Plans the jails, and tries one by compiling in it. A jail that does not work is fatal, with
 * the reason. The course, and the files and folders in @p secrets, are out of sight in it.
 */
Sandbox sandbox_make(const Course *course, bool is_on, const char *compiler,
                     const List *secrets);

/** Frees what the sandbox holds. */
void sandbox_free(Sandbox *sandbox);

/** Claims a workspace, and sets up a jail there. It serves one program at a time. */
void student_jail_open(StudentJail *student_jail, const Sandbox *sandbox);

/** Removes the jail's files, and releases its workspace. */
void student_jail_close(StudentJail *student_jail);

#endif
