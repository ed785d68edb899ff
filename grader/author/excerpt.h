/**
 * @file
 * Fits a Markdown page to a copy that has only a part of the course.
 * docs/publishing.md describes the markers.
 */
#ifndef AUTHOR_EXCERPT_H
#define AUTHOR_EXCERPT_H

#include "base/list.h"
#include "engine/course/course.h"

/**
 * Rewrites the @p page, a path from the root, of the finished copy in @p folder. Passages stay
 * or go by the ids in @p stages, a figure that was left out is fetched, and a link to a file
 * that was left out becomes plain text. A marker that is not closed, or that names none of @p all_stages, is fatal.
 */
void excerpt_page(const Course *course, const List *stages, const List *all_stages,
                  const char *folder, const char *page);

#endif
