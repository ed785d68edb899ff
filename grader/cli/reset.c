// Starting a stage again, without losing what was there.
#include "cli/work.h"

#include "base/files.h"
#include "engine/course/skeleton.h"
#include "engine/run/snapshot.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

// Copies the stage's files into a folder that did not exist, and returns it; or null if there
// is no file to keep.
static char *back_up(const Course *course, const Stage *stage)
{
    char *backup = NULL;
    for (size_t i = 0; i < stage->edit.count; i++) {
        char *path = course_path(course, "exercises/%s/%s", stage->id, stage->edit.items[i]);
        if (is_file(path) && backup == NULL) {
            char stamp[32];
            time_t now = time(NULL);
            strftime(stamp, sizeof stamp, "%Y-%m-%d-%H%M%S-", localtime(&now));
            char *parent = course_path(course, ".course/backups/%s", stage->id);
            backup = folder_make_unique(parent, stamp);
            free(parent);
        }
        if (is_file(path)) {
            char *copy = format("%s/%s", backup, stage->edit.items[i]);
            file_copy(path, copy);
            free(copy);
        }
        free(path);
    }
    return backup;
}

static int reset(const Course *course, const Arguments *arguments)
{
    const Stage *stage = work_stage(course, arguments);
    char *work = course_path(course, "exercises");
    if (stage_is_untouched(course, stage, work)) {
        printf("%s is already as it began.\n", stage->id);
        free(work);
        return EXIT_SUCCESS;
    }
    char *backup = back_up(course, stage);
    if (backup != NULL)
        printf("Your files are kept in .course/backups/%s/%s/\n", stage->id, path_name(backup));
    for (size_t i = 0; i < stage->edit.count; i++) {
        char *skeleton = stage_file_view(course, stage, stage->edit.items[i], VIEW_SKELETON);
        char *path = format("%s/%s/%s", work, stage->id, stage->edit.items[i]);
        file_write_text(path, skeleton);
        printf("Restored exercises/%s/%s\n", stage->id, stage->edit.items[i]);
        free(path);
        free(skeleton);
    }
    free(backup);
    free(work);
    return EXIT_SUCCESS;
}

const Subcommand reset_subcommand = {.name = "reset",
                                     .summary =
                                         "Back up a stage's files, and restore its skeleton.",
                                     .options = OPTIONS(STAGE_OPTION),
                                     .run = reset};
