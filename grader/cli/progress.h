/**
 * @file
 * Which hints a student has opened: `.course/progress.json`. docs/commands.md has the format.
 */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include "engine/course/course.h"

/** The file, read and locked, so that two commands at once do not lose each other's hint. */
typedef struct {
    json_t *stored; /**< Its content, in today's format. */
    char *path;     /**< Where it is. */
    int lock;       /**< Held until progress_close(). */
} Progress;

/** Reads the file. A damaged one is set aside, with a remark; a newer format is fatal. */
Progress progress_open(const Course *course);

/** How many rungs are open in the ladder of this @p title, at most @p most. */
size_t progress_rungs(const Progress *progress, const Stage *stage, const char *title,
                      size_t most);

/** Records that @p count rungs are open in the ladder of this @p title, and saves the file. */
void progress_set_rungs(Progress *progress, const Stage *stage, const char *title,
                        size_t count);

/** Releases the file. */
void progress_close(Progress *progress);

#endif
