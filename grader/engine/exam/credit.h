/**
 * @file
 * Which passed tests earn their share. A stub that returns a constant is right now and then,
 * so a test that one can pass counts only together with a test that needs another answer.
 */
#ifndef ENGINE_CREDIT_H
#define ENGINE_CREDIT_H

#include "engine/exam/exam.h"

/**
 * Whether the passed judge tests count: all pass, or two pass with different answers, or the
 * stage is plain and all its tests have one answer.
 */
bool judge_passes_count(const Exam *exam);

/** Whether a CUnit test passed, along with a partner if #COUNTS_WITH gives it any. */
bool unit_test_counts(const Exam *exam, size_t index);

/** Appends a sentence for the student if some passed test does not count. */
void credit_explain(const Exam *exam, List *notes);

#endif
