/**
 * @file
 * Code in Markdown that comes from compiled files.
 */
#ifndef AUTHOR_LISTING_H
#define AUTHOR_LISTING_H

#include "engine/course/course.h"

/** The course's Markdown files, relative to the root. */
List markdown_files(const Course *course);

/** The declaration of @p name in @p source with the comment above it, or null. Free it. */
char *listing_declaration(const char *source, const char *name);

/** The text of the file @p path with each `include:` block filled in. A fault is fatal. */
char *listings_fill(const Course *course, const char *path);

#endif
