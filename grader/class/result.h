/**
 * @file
 * A student's result file: the grader's report, with whose it is and what it was made from.
 *
 * Each stage carries a `key`, a fingerprint of all that its result depends on. A stage whose
 * key is unchanged is not graded again. The file is replaced in one step, so it is also all
 * the state that a killed run needs.
 */
#ifndef CLASS_RESULT_H
#define CLASS_RESULT_H

#include "class/assignment.h"
#include "class/sandbox.h"
#include "class/student.h"
#include "engine/result/result.h"

/** Brings the result at @p path up to date, and tells whether any stage had to be graded. */
bool result_update(const Assignment *assignment, const Sandbox *sandbox, const Student *student,
                   const char *path);

/** Whether a stage of a student's result fails, compiles, and has not been searched yet. */
bool stage_awaits_search(const StageResult *stage);

/** Adds suspects to the result at @p path, saving after each stage. It changes no grade. */
void result_search(const Assignment *assignment, const Sandbox *sandbox, const Student *student,
                   const char *path);

/** Writes a result that has no score, and says that the grader failed on this student. */
void result_write_fault(const Student *student, const char *message, const char *path);

/** The student's result at @p path, which the caller frees. Empty if there is none to read. */
Result result_read(const char *path);

#endif
