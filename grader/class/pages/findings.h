/**
 * @file
 * What the grader found in one stage of one student, as a part of their page.
 */
#ifndef CLASS_PAGES_FINDINGS_H
#define CLASS_PAGES_FINDINGS_H

#include "engine/result/result.h"

#include "base/text.h"

/** Appends the failure with its picture, and the mistakes that were named. */
void findings_add_failure(Text *page, const StageResult *graded);

/** Appends the grader's notes, each test's verdict, and the compiler's warnings. */
void findings_add_tests(Text *page, const StageResult *graded);

#endif
