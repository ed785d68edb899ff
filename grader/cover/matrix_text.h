/**
 * @file
 * Instances and their covers, to and from strings.
 */
#ifndef COVER_MATRIX_TEXT_H
#define COVER_MATRIX_TEXT_H

#include "cover/given/instance.h"

/** The example that the lessons work through. Its one cover is B, D and F. */
#define MATRIX_EXAMPLE "1 2 3 4 5 6 7\n1 4 7\n1 4\n4 5 7\n3 5 6\n2 3 6 7\n2 7\n"

/** The instance in the DLX format. The caller frees it. */
char *matrix_text(const Instance *instance);

/** The instance of a DLX @p text that is known to be legal. Anything else is fatal. */
Instance matrix_parse(const char *text);

/** Up to @p most covers, as "A+B, C". Those that take long to find are left out. */
char *matrix_covers_text(const Instance *instance, int most);

#endif
