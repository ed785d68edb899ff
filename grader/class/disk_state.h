/**
 * @file
 * Telling that files are as they were, without reading them. This only ever saves work: no date
 * of a file has a part in a grade.
 */
#ifndef CLASS_DISK_STATE_H
#define CLASS_DISK_STATE_H

#include "base/digest.h"

/** Adds what any write to the file at @p path, or to one under it, changes. Null is no file. */
void digest_add_disk_state(Digest *digest, const char *path);

#endif
