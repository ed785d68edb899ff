#include "export/export.h"

#include "author/pack.h"
#include "base/files.h"
#include "base/json.h"
#include "cli/subcommand.h"

#include <stdlib.h>
#include <string.h>

// Announces a file of build/export/, and returns its path, which @p paths owns.
static const char *announce(const Course *course, List *paths, const char *pattern,
                            const char *name)
{
    char *file = replace_all(pattern, "NAME", name);
    printf("build/export/%s\n", file);
    list_adopt(paths, course_path(course, "build/export/%s", file));
    free(file);
    return paths->items[paths->count - 1];
}

// The export/package.json of the stage's unit, if it names this stage; else null.
static json_t *package_of(const Course *course, const Stage *stage)
{
    char *path = course_path(course, "grader/%s/export/package.json", stage->unit);
    json_t *package = is_file(path) ? json_must_load(path) : NULL;
    free(path);
    if (package == NULL || strcmp(package_text(package, "stage"), stage->id) == 0)
        return package;
    json_decref(package);
    return NULL;
}

static void export_plain_stages(const Course *course, Selection selection, List *paths)
{
    List taken = {0};
    LIST_ADD(&taken, "gradescope", "testlib", "checker");
    for (size_t i = 0; i < course->stage_count; i++)
        list_add(&taken, course->stages[i].unit);
    for (size_t i = 0; i < selection.count; i++) {
        const Stage *stage = selection.stages[i];
        if (!stage->is_plain)
            continue;
        char *name = plain_package_name(stage, &taken);
        list_adopt(&taken, name);
        if (plain_stage_stands_alone(stage)) {
            const char *icpc = announce(course, paths, "NAME", name);
            export_plain_icpc(course, stage, icpc);
            pack_folder(icpc, "", announce(course, paths, "NAME.zip", name));
        } else {
            fprintf(stderr, "%s gets no ICPC package: its own files are no whole program.\n",
                    stage->id);
        }
        export_plain_checker(course, stage, announce(course, paths, "testlib/NAME.c", name));
    }
    list_free(&taken);
}

static int export(const Course *course, const Arguments *arguments)
{
    ExportChoice choice = export_choose(course, arguments);
    char *folder = course_path(course, "build/export");
    tree_remove(folder);
    folder_make(folder);
    List paths = {0};
    export_gradescope(course, &choice, announce(course, &paths, "NAME.zip", "gradescope"));
    int exported = 0;
    for (const Stage *stage = course->stages; stage < course->stages + course->stage_count;
         stage++) {
        json_t *package = package_of(course, stage);
        if (package == NULL)
            continue;
        const char *icpc = announce(course, &paths, "NAME", stage->unit);
        export_icpc(course, stage, package, icpc);
        pack_folder(icpc, "", announce(course, &paths, "NAME.zip", stage->unit));
        const char *name = exported++ == 0 ? "checker" : stage->unit;
        export_checker(course, package, "testlib.c",
                       announce(course, &paths, "testlib/NAME.c", name));
        json_decref(package);
    }
    export_plain_stages(course, choice.stages, &paths);
    list_free(&paths);
    free(folder);
    export_choice_free(&choice);
    return EXIT_SUCCESS;
}

const Subcommand export_subcommand = {
    .name = "export",
    .summary = "Make a Gradescope autograder, an ICPC problem package and a testlib checker.",
    .options = OPTIONS(
        {"stage", "IDS", "what the autograder grades, and which plain stages get packages"},
        {"syllabus", "FILE", "or a term, with its seed and private tests"},
        {"assignment", "ID", "the one assignment of that term to export"},
        {"seed", "TEXT", "draws the autograder's tests in place of the public ones"},
        {"private", "FOLDER", "more tests for the autograder"},
        {"public", "off", "those replace their stage's other tests"}),
    .run = export};
