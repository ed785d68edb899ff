/**
 * @file
 * Arrays that are larger than the memory limit. Such a program may fail to link, die before
 * its first line or overrun the stack, depending on the compiler, and no tool says why.
 */
#ifndef ENGINE_OVERSIZE_H
#define ENGINE_OVERSIZE_H

#include "engine/exam/exam.h"

/** Has each failure that such an array explains name it, with its line and size. */
void oversize_explain(Exam *exam);

#endif
