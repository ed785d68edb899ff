/**
 * @file
 * Handing in: the archive of a student's work, and a rehearsal of the class run on it.
 */
#ifndef SUBMIT_SUBMIT_H
#define SUBMIT_SUBMIT_H

#include "class/assignment.h"

/** One run of `make submit`. Paths in its lists are from `exercises/`. */
typedef struct {
    const Course *home;    /**< The student's copy. */
    char *scratch;         /**< A folder that is removed at the end. */
    Course *original;      /**< The course as it was given out, in that folder. */
    Assignment assignment; /**< What a class would ask of that course. */
    List packed;           /**< The files that go in. */
    List named;            /**< The files that a remark has dealt with. */
    List remarks;          /**< A sentence for each thing that will be otherwise in class. */
} Submission;

/** The course as it was given out, made in the empty @p folder. Free it with course_free(). */
Course *original_course(const Course *home, const char *folder);

/** Chooses the files that go in, and remarks on those that cannot. */
void submission_gather(Submission *submission);

/** Remarks on the files of the course that were changed, and on those that stay out. */
void submission_survey(Submission *submission);

/**
 * Remarks on each place where a packed source in the folder @p work reaches for a file of this
 * machine, and rewrites it there so that, as in class, the file is not found.
 */
void submission_confine(Submission *submission, const char *work);

#endif
