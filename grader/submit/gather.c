// Which files go in, and what else in exercises/ the student should hear of.
#include "submit/submit.h"

#include "base/files.h"
#include "class/student.h"
#include "engine/course/includes.h"
#include "engine/course/skeleton.h"
#include "engine/run/snapshot.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool is_link(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

static bool is_code(const char *path)
{
    return ends_with(path, ".c") || ends_with(path, ".h");
}

static void remark(Submission *submission, const char *path, const char *words)
{
    list_add(&submission->named, path);
    list_addf(&submission->remarks, "exercises/%s %s", path, words);
}

// Packs a file if it is there, and the headers of the student's own that it includes.
static void take(Submission *submission, const char *path)
{
    if (list_contains(&submission->packed, path) || list_contains(&submission->named, path))
        return;
    char *whole = course_path(submission->home, "exercises/%s", path);
    bool is_readable = is_file(whole) && access(whole, R_OK) == 0;
    if (is_link(whole))
        remark(submission, path,
               is_readable ? "is a link, which a class refuses. The archive has a copy of the "
                             "file that it leads to."
                           : "is a link that leads to no file, and is left out.");
    if (is_readable)
        list_add(&submission->packed, path);
    char *text = is_readable && is_code(path) ? file_must_read(whole, NULL) : must_copy("");
    char *clean = unix_text(text);
    List names = include_names(clean);
    for (size_t i = 0; i < names.count; i++) {
        char *target = include_target(path, names.items[i]);
        if (target != NULL && may_be_own_header(submission->original, target))
            take(submission, target);
        free(target);
    }
    list_free(&names);
    free(clean);
    free(text);
    free(whole);
}

void submission_gather(Submission *submission)
{
    const Assignment *assignment = &submission->assignment;
    for (const Slot *slot = assignment->slots;
         slot < assignment->slots + assignment->slot_count; slot++)
        take(submission, slot->path);
}

// Whether the path is in the folder of a stage, or of a unit, that is not being handed in.
static bool is_beside_the_point(const Submission *submission, const char *path)
{
    const Course *course = submission->original;
    bool has_unit = strchr(path, '/') == NULL || starts_with(path, "given/");
    for (const Stage *stage = course->stages; stage < course->stages + course->stage_count;
         stage++) {
        bool is_needed = assignment_task(&submission->assignment, stage)->is_needed;
        if (starts_with(path, stage->id) && path[strlen(stage->id)] == '/')
            return !is_needed;
        has_unit |=
            is_needed && starts_with(path, stage->unit) && path[strlen(stage->unit)] == '/';
    }
    return !has_unit;
}

static bool is_leftover(const char *path)
{
    static const char *const endings[] = {"~", ".o", ".out", ".orig", ".bak", ".swp"};
    bool found = is_litter(path_name(path)) || is_litter(path) || strstr(path, "/.") != NULL;
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        found |= ends_with(path, endings[i]);
    return found;
}

static void survey_file(Submission *submission, const char *path)
{
    if (list_contains(&submission->packed, path) || list_contains(&submission->named, path) ||
        is_beside_the_point(submission, path))
        return;
    char *ours = course_path(submission->original, "exercises/%s", path);
    char *theirs = course_path(submission->home, "exercises/%s", path);
    char *original = file_read(ours, NULL);
    char *present = original != NULL ? file_read(theirs, NULL) : NULL;
    if (present != NULL && !is_same_text(original, present)) {
        char *words = format("is the course's, and has been changed. The class uses the "
                             "original, " ORIGINALS_PATH "/%s.",
                             path);
        remark(submission, path, words);
        free(words);
    } else if (original == NULL && !is_leftover(path)) {
        remark(submission, path,
               ends_with(path, ".c") ? "is left out: a class compiles no other .c files than "
                                       "the stage's. Move its code into one, or into a header."
               : !ends_with(path, ".h") ? "is left out: no stage asks for it."
               : may_be_own_header(submission->original, path)
                   ? "is left out: no file that goes in includes it."
                   : "is left out: a class takes no header of that name. Rename it.");
    }
    free(present);
    free(original);
    free(theirs);
    free(ours);
}

void submission_survey(Submission *submission)
{
    char *folder = course_path(submission->home, "exercises");
    List files = tree_list(folder);
    for (size_t i = 0; i < files.count; i++)
        survey_file(submission, files.items[i]);
    list_free(&files);
    free(folder);
    // A link may stand in for a file of the course, and the list above has no links.
    folder = course_path(submission->original, "exercises");
    files = tree_list(folder);
    for (size_t i = 0; i < files.count; i++)
        survey_file(submission, files.items[i]);
    list_free(&files);
    free(folder);
}
