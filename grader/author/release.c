// The subcommands that make a copy of the course to give away.
#include "author/copy.h"
#include "author/edition.h"
#include "author/pack.h"
#include "base/files.h"
#include "cli/subcommand.h"
#include "engine/run/scratch.h"

#include <stdlib.h>

#define COURSE_NAME "tromino-course"

// Makes the copy in a scratch folder, which the caller removes.
static char *draft_copy(const Course *course, const char *stages, Audience audience)
{
    Selection selection = course_select(course, stages);
    char *parent = course_path(course, "build/scratch"), *draft = scratch_make(parent);
    course_copy(course, selection, audience, draft);
    free(parent);
    free(selection.stages);
    return draft;
}

// An earlier handout that somebody has tried out is moved aside: it may hold their work.
static void clear_the_way(const Course *course, const char *folder)
{
    char *sign_of_use = format("%s/build", folder);
    if (is_folder(sign_of_use)) {
        char *parent = course_path(course, ".course/backups"),
             *kept = folder_make_unique(parent, "handout-");
        char *from = format("%s/exercises", folder);
        tree_copy(from, kept);
        fprintf(stderr,
                "The exercises of the earlier handout are kept in .course/backups/%s/\n",
                path_name(kept));
        free(from);
        free(kept);
        free(parent);
    }
    tree_remove(folder);
    free(sign_of_use);
}

static void name_added_stages(const Course *course, const char *names)
{
    Selection selection = course_select(course, names);
    List named = {0};
    for (size_t i = 0; i < selection.count; i++)
        if (selection.stages[i]->points > 0)
            list_add(&named, selection.stages[i]->id);
    for (size_t i = 0; i < selection.count; i++) {
        const Stage *stage = selection.stages[i];
        for (size_t j = 0; j < stage->use_count; j++) {
            if (list_contains(&named, stage->uses[j]->id))
                continue;
            list_add(&named, stage->uses[j]->id);
            fprintf(stderr, "%s goes in too, unsolved, because %s uses it.\n",
                    stage->uses[j]->id, stage->id);
        }
    }
    list_free(&named);
    free(selection.stages);
}

static int handout(const Course *course, const Arguments *arguments)
{
    char *draft = draft_copy(course, argument(arguments, "units", NULL), COPY_FOR_STUDENTS);
    char *folder = course_path(course, "build/handout"), *zip = format("%s.zip", folder);
    clear_the_way(course, folder);
    tree_remove(zip);
    char *leak = find_leak(course, draft);
    if (leak != NULL) {
        scratch_remove(draft);
        fatal("no handout was made, because it would give an answer away: %s", leak);
    }
    edition_write(draft);
    tree_copy(draft, folder);
    edition_strip(draft);
    name_added_stages(course, argument(arguments, "units", NULL));
    pack_folder(draft, COURSE_NAME "/", zip);
    puts("build/handout/\nbuild/handout.zip");
    free(zip);
    free(folder);
    scratch_remove(draft);
    return EXIT_SUCCESS;
}

const Subcommand handout_subcommand = {
    .name = "handout",
    .summary = "Make the students' copy, and check that it gives no answer away.",
    .options = OPTIONS({"units", "IDS", "units or stages, parted by commas; all if not given"}),
    .run = handout};

static int dist(const Course *course, const Arguments *arguments)
{
    (void)arguments;
    char *draft = draft_copy(course, NULL, COPY_WHOLE);
    char *folder = course_path(course, "build/dist");
    char *archive = format("%s/" COURSE_NAME ".tar.gz", folder);
    folder_make(folder);
    pack_folder(draft, COURSE_NAME "/", archive);
    puts("build/dist/" COURSE_NAME ".tar.gz");
    free(archive);
    free(folder);
    scratch_remove(draft);
    return EXIT_SUCCESS;
}

const Subcommand dist_subcommand = {
    .name = "dist", .summary = "Make the source archive.", .run = dist};
