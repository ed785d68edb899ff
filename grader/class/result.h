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

#include "base/json.h"
#include "class/assignment.h"
#include "class/sandbox.h"
#include "class/student.h"

/** Brings the result at @p path up to date, and tells whether any stage had to be graded. */
bool result_update(const Assignment *assignment, const Sandbox *sandbox, const Student *student,
                   const char *path);

/** Writes a result that has no score, and says that the grader failed on this student. */
void result_write_fault(const Student *student, const char *message, const char *path);

/** The result at @p path, which the caller owns; null if there is none of this format. */
json_t *result_read(const char *path);

/** The string at @p key of an object, or "" if there is none. */
const char *text_at(const json_t *object, const char *key);

#endif
