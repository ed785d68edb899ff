/**
 * @file
 * The instructor's page of the closest pairs.
 */
#ifndef CLASS_COPIES_PAGE_H
#define CLASS_COPIES_PAGE_H

#include "class/copies/pairs.h"

/**
 * Writes the page at @p path. There is a comparison for each of the book's stages, as there are
 * programs; with null for the comparisons, the page says that the tester is missing.
 */
void copies_page_write(const Gradebook *book, const StagePrograms *stages,
                       const Comparison *comparisons, const char *path);

#endif
