/**
 * @file
 * Whose work is whose, told from the names in a folder of submissions.
 *
 * A name is the student's own, as `alice` or `alice.zip`; or Moodle's, as
 * `Alice Ng_17_assignsubmission_file`; or Canvas's, as `ngalice_LATE_17_902_work.zip` or
 * `anon_x7Kp2_902_work.zip`. In a group assignment the name is the group's.
 */
#ifndef CLASS_STUDENT_H
#define CLASS_STUDENT_H

#include "base/list.h"

/** One student, and all that they handed in. */
typedef struct {
    char *name;      /**< One line of valid UTF-8. */
    const char *lms; /**< "moodle" or "canvas" when that system named the files; else "". */
    char *lms_id;    /**< The id in that name: a student's or a group's; else "". */
    char *lms_file;  /**< From Canvas, one upload as `902_work.zip`, a zip if any; else null. */
    char *stem;      /**< Names the student's result and page. No two students share it. */
    List paths;      /**< Their folders, archives and single files. */
    List labels;     /**< For each path, its name before a system added to it. */
} Student;

/** The students of one folder. */
typedef struct {
    Student *students; /**< In the order of their files' names. */
    size_t count;      /**< How many. */
    List strays;       /**< The names that are nobody's submission. */
} Students;

/** The students in @p folder. The folder @p except, which may be null, is not one of them. */
Students students_find(const char *folder, const char *except);

/** Frees the students. */
void students_free(Students *found);

/** Where an archive's suffix begins in @p name, or null if it has none. */
const char *archive_suffix(const char *name);

/** Whether a file or folder of this name is left by a system or a tool, not by a person. */
bool is_litter(const char *name);

/**
 * A name without the last mark that a browser or Canvas adds to tell copies apart: `main.c` for
 * `main (1).c` or `main-1.c`, or with a UUID there. Null if it has none. The caller frees it.
 */
char *without_copy_mark(const char *name);

#endif
