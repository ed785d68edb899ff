/**
 * @file
 * Filling unset variables, for compilers that lack `-ftrivial-auto-var-init`.
 */
#ifndef ENGINE_FILL_H
#define ENGINE_FILL_H

#include <stdbool.h>

/**
 * @p source with each local variable that has no initializer set to @p byte throughout, and with
 * its lines where they were. The caller frees it. It goes by tokens, so a macro can mislead it
 * into text that does not compile. In C++ it leaves all but the built-in types alone.
 */
char *fill_unset_variables(const char *source, int byte, bool is_c);

#endif
