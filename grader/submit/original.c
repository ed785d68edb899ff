// The instructor's copy of the course, as nearly as a student's copy can tell.
#include "submit/submit.h"

#include "base/files.h"
#include "engine/course/includes.h"
#include "engine/course/skeleton.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Adds what a file includes. It is read from @p folder, and stands at @p path in exercises/.
static void add_included(const Course *home, const char *folder, const char *path,
                         List *reached)
{
    char *whole = course_path(home, "%s/%s", folder, path), *text = file_read(whole, NULL);
    List names = include_names(text != NULL ? text : "");
    for (size_t i = 0; i < names.count; i++) {
        char *target = include_target(path, names.items[i]);
        if (target != NULL && !list_contains(reached, target)) {
            list_add(reached, target);
            add_included(home, "exercises", target, reached);
        }
        free(target);
    }
    list_free(&names);
    free(text);
    free(whole);
}

// The whole course keeps no originals. Its own files are those that its sources need.
static void copy_needed(const Course *home, const char *exercises)
{
    List needed = {0};
    LIST_ADD(&needed, path_name(MANIFEST_PATH));
    for (const Stage *stage = home->stages; stage < home->stages + home->stage_count; stage++) {
        List ready = {0};
        list_extend(&ready, &stage->given);
        list_addf(&ready, "%s/test.c", stage->id);
        if (!list_contains(&stage->edit, "main.c"))
            list_addf(&ready, "%s/main.c", stage->id);
        for (size_t i = 0; i < ready.count; i++) {
            list_add(&needed, ready.items[i]);
            add_included(home, "exercises", ready.items[i], &needed);
        }
        for (size_t i = 0; i < stage->edit.count; i++) {
            char *path = format("%s/%s", stage->id, stage->edit.items[i]);
            list_add(&needed, path);
            free(path);
        }
        list_free(&ready);
    }
    char *solutions = course_path(home, "solutions"), *ours = course_path(home, "exercises");
    List files = tree_list(solutions);
    for (size_t i = 0; i < files.count; i++)
        if (ends_with(files.items[i], ".c") || ends_with(files.items[i], ".h"))
            add_included(home, "solutions", files.items[i], &needed);
    list_free(&files);
    files = tree_list(ours);
    for (size_t i = 0; i < files.count; i++) {
        const char *name = files.items[i];
        if ((ends_with(name, ".c") || ends_with(name, ".h")) && !list_contains(&needed, name))
            continue;
        char *from = format("%s/%s", ours, name), *to = format("%s/%s", exercises, name);
        file_copy(from, to);
        free(to);
        free(from);
    }
    list_free(&files);
    list_free(&needed);
    free(ours);
    free(solutions);
}

Course *original_course(const Course *home, const char *folder)
{
    static const char *const shared[] = {"build", "grader", "lessons", "solutions"};
    folder_make(folder);
    for (size_t i = 0; i < COUNT_OF(shared); i++) {
        char *target = course_path(home, "%s", shared[i]);
        char *link = format("%s/%s", folder, shared[i]);
        if (is_folder(target) && symlink(target, link) != 0)
            fatal("cannot make the link %s: %s", link, strerror(errno));
        free(link);
        free(target);
    }
    char *exercises = format("%s/exercises", folder);
    char *originals = course_path(home, ORIGINALS_PATH);
    if (course_has_originals(home))
        tree_copy(originals, exercises);
    else
        copy_needed(home, exercises);
    free(originals);
    free(exercises);
    return course_load(folder);
}
