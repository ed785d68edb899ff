#include "export/export.h"

#include "author/copy.h"
#include "author/pack.h"
#include "base/files.h"
#include "cli/subcommand.h"
#include "engine/run/scratch.h"

#include <stdlib.h>
#include <sys/stat.h>

#define FULL_PROBLEM "tromino/5"

static void export_gradescope(const Course *course, Selection selection, const char *zip)
{
    char *parent = course_path(course, "build/scratch"), *draft = scratch_make(parent);
    char *copy = format("%s/course", draft);
    course_copy(course, selection, COPY_FOR_AUTOGRADER, copy);
    static const char *const scripts[][2] = {{"setup.sh", "setup.sh"},
                                             {"run_autograder.sh", "run_autograder"}};
    for (size_t i = 0; i < COUNT_OF(scripts); i++) {
        char *from = course_path(course, EXPORT_FILES "/%s", scripts[i][0]);
        char *to = format("%s/%s", draft, scripts[i][1]);
        file_copy(from, to);
        chmod(to, 0755);
        free(to);
        free(from);
    }
    // The copy also has the stages that these use, and those earn nothing.
    Text stages = {0};
    for (size_t i = 0; i < selection.count; i++)
        text_addf(&stages, "%s%s", selection.stages[i]->id,
                  i + 1 < selection.count ? "," : "\n");
    char *list = format("%s/stages.txt", draft);
    file_write(list, stages.data, stages.length);
    pack_folder(draft, "", zip);
    free(list);
    free(stages.data);
    free(copy);
    scratch_remove(draft);
    free(parent);
}

static int export(const Course *course, const Arguments *arguments)
{
    Selection selection = course_select(course, argument(arguments, "stage", NULL));
    const Stage *stage = course_stage(course, FULL_PROBLEM);
    static const char *const names[] = {"gradescope.zip", "tromino", "tromino.zip",
                                        "testlib/checker.c"};
    char *folder = course_path(course, "build/export"), *paths[COUNT_OF(names)];
    tree_remove(folder);
    folder_make(folder);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        paths[i] = format("%s/%s", folder, names[i]);

    export_gradescope(course, selection, paths[0]);
    export_icpc(course, stage, paths[1]);
    pack_folder(paths[1], "", paths[2]);
    export_checker(course, "testlib.c", paths[3]);

    for (size_t i = 0; i < COUNT_OF(names); i++) {
        printf("build/export/%s\n", names[i]);
        free(paths[i]);
    }
    free(folder);
    free(selection.stages);
    return EXIT_SUCCESS;
}

const Subcommand export_subcommand = {
    .name = "export",
    .summary = "Make a Gradescope autograder, an ICPC problem package and a testlib checker.",
    .options = OPTIONS({"stage", "IDS", "what the autograder grades; everything if not given"}),
    .run = export};
