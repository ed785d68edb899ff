/**
 * @file
 * Tables in Markdown that come from the definitions of the mistakes.
 */
#ifndef AUTHOR_MISTAKE_TABLE_H
#define AUTHOR_MISTAKE_TABLE_H

#include "engine/course/course.h"

/**
 * @p markdown, which is the text of the file @p path, with a fresh table after each `mistakes:`
 * comment. Only a file in `solutions/` gets ids and messages: they give answers away.
 * The caller frees it.
 */
char *mistake_tables_fill(const Course *course, const char *path, const char *markdown);

#endif
