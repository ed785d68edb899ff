#include "cli/progress.h"

#include "base/files.h"
#include "base/json.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define PROGRESS_PATH ".course/progress.json"

enum {
    PROGRESS_FORMAT = 2
};

static int take_lock(const Course *course)
{
    char *folder = course_path(course, ".course"), *path = format("%s/lock", folder);
    folder_make(folder);
    int lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (lock < 0 || lockf(lock, F_LOCK, 0) != 0)
        fatal("cannot lock %s: %s", path, strerror(errno));
    free(path);
    free(folder);
    return lock;
}

// Format 1 has only `hints`, a count for each stage. Which of today's ladders those hints went
// into is not known, so the count stays, and holds for every ladder of the stage.
static void migrate(json_t *stored)
{
    if (json_number(stored, "format") != 1)
        return;
    json_object_set_new(stored, "format", json_integer(PROGRESS_FORMAT));
    json_object_set_new(stored, "ladders", json_object());
}

// Null if the file is damaged.
static json_t *parse(const char *path, const char *text)
{
    json_t *stored = json_loads(text, 0, NULL);
    if (json_number(stored, "format") > PROGRESS_FORMAT)
        fatal("%s is in format %g, and this grader knows formats 1 to %d. Use a newer copy of "
              "the course, or move the file away to start the hints afresh.",
              path, json_number(stored, "format"), PROGRESS_FORMAT);
    migrate(stored);
    if (json_number(stored, "format") == PROGRESS_FORMAT &&
        json_is_object(json_object_get(stored, "hints")) &&
        json_is_object(json_object_get(stored, "ladders")))
        return stored;
    json_decref(stored);
    return NULL;
}

static void set_aside(const Course *course, const char *path)
{
    char *parent = course_path(course, ".course/backups");
    char *folder = folder_make_unique(parent, "progress-");
    char *kept = format("%s/progress.json", folder);
    if (rename(path, kept) != 0)
        fatal("%s is damaged, and cannot be moved aside: %s", path, strerror(errno));
    fprintf(stderr,
            PROGRESS_PATH " is damaged, so the hints start afresh.\n"
                          "It is kept as .course/backups/%s/progress.json\n",
            path_name(folder));
    free(kept);
    free(folder);
    free(parent);
}

Progress progress_open(const Course *course)
{
    Progress progress = {.lock = take_lock(course), .path = course_path(course, PROGRESS_PATH)};
    size_t size = 0;
    char *bytes = file_read(progress.path, &size);
    bool is_empty = bytes != NULL ? strspn(bytes, " \t\r\n") == size : errno == ENOENT;
    if (!is_empty) {
        char *text = unix_text(bytes != NULL ? bytes : "");
        progress.stored = parse(progress.path, text);
        if (progress.stored == NULL)
            set_aside(course, progress.path);
        free(text);
    }
    if (progress.stored == NULL)
        progress.stored =
            json_pack("{s:i, s:{}, s:{}}", "format", PROGRESS_FORMAT, "hints", "ladders");
    free(bytes);
    return progress;
}

size_t progress_rungs(const Progress *progress, const Stage *stage, const char *title,
                      size_t most)
{
    const json_t *ladders =
        json_object_get(json_object_get(progress->stored, "ladders"), stage->id);
    double count = fmax(json_number(json_object_get(progress->stored, "hints"), stage->id),
                        json_number(ladders, title));
    return (size_t)fmin(fmax(count, 0), (double)most);
}

void progress_set_rungs(Progress *progress, const Stage *stage, const char *title, size_t count)
{
    json_t *stages = json_object_get(progress->stored, title[0] != '\0' ? "ladders" : "hints");
    json_t *value = json_integer((json_int_t)count);
    if (title[0] == '\0') {
        json_object_set_new(stages, stage->id, value);
    } else {
        if (!json_is_object(json_object_get(stages, stage->id)))
            json_object_set_new(stages, stage->id, json_object());
        json_object_set_new(json_object_get(stages, stage->id), title, value);
    }
    json_save(progress->path, progress->stored);
}

void progress_close(Progress *progress)
{
    json_decref(progress->stored);
    free(progress->path);
    close(progress->lock);
}
