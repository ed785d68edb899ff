/**
 * @file
 * The compiler's warnings that can explain a failure, in words that are the same for any compiler.
 */
#ifndef ENGINE_WARNINGS_H
#define ENGINE_WARNINGS_H

#include "engine/run/program.h"

/** The compiler's warnings, and one that compilers lack. The caller frees them. */
List warnings_gather(const Program *program);

/** A line of text for each of the first few, led by a line feed; or "". The caller frees it. */
char *warnings_explain(const List *warnings);

/** Whether one shows a statement that does not do what it seems to, and so may mimic any idea. */
bool warnings_show_a_slip(const List *warnings);

#endif
