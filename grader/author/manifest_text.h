/**
 * @file
 * Adding to the manifest's text. All that is there stays as its author laid it out.
 */
#ifndef AUTHOR_MANIFEST_TEXT_H
#define AUTHOR_MANIFEST_TEXT_H

#include "base/list.h"

/**
 * The valid @p manifest with one more stage, whose @p members are `"key": value` texts. It
 * becomes stage number @p place, from 0, of unit number @p unit. The caller frees the text.
 */
char *manifest_with_stage(const char *manifest, size_t unit, size_t place, const List *members);

/** The same for a new last unit, which has @p unit_members and that one stage. */
char *manifest_with_unit(const char *manifest, const List *unit_members, const List *members);

#endif
