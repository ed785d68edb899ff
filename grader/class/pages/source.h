/**
 * @file
 * A student's own files on their page, with the suspect lines marked.
 */
#ifndef CLASS_PAGES_SOURCE_H
#define CLASS_PAGES_SOURCE_H

#include "class/gradebook.h"

/** Appends the first suspect, with the edit that mends it only if @p shows_mend. */
void source_add_suspect(Text *page, const Result *result, const StageResult *graded,
                        bool shows_mend);

/** Whether @p path, as reports name it, is one of the stage @p id's files. */
bool source_is_of(const char *path, const char *id);

/** Appends one of @p result's files. It is folded unless @p is_open, or a line is suspect. */
void source_add_file(Text *page, const Result *result, const HandedFile *file, bool is_open);

#endif
