/**
 * @file
 * Remembering what a costly file was made from, in a hidden file beside it.
 */
#ifndef CLASS_STAMP_H
#define CLASS_STAMP_H

#include "base/digest.h"

#include <stdbool.h>

/** Whether the file at @p path was made from @p inputs, and has not been touched since. */
bool stamp_is_current(const char *path, Digest inputs);

/** Records that the file at @p path has just been made from @p inputs. */
void stamp_record(const char *path, Digest inputs);

#endif
