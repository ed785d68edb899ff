// The files that are made from others and committed: skeletons, figures, listings and tables.
#include "author/listing.h"
#include "author/mistake_table.h"
#include "base/files.h"
#include "cli/subcommand.h"
#include "engine/course/records.h"
#include "engine/course/skeleton.h"
#include "unit/figure.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const Course *course;
    bool only_checks;
    int drifted;
} Generation;

// Takes over both strings.
static void settle(Generation *generation, char *relative, char *text)
{
    char *path = course_path(generation->course, "%s", relative);
    char *present = file_read(path, NULL);
    if (present == NULL || strcmp(present, text) != 0) {
        generation->drifted++;
        printf("%s %s\n", generation->only_checks ? "out of date:" : "wrote", relative);
        // A skeleton that differs may be somebody's work on the exercise.
        if (!generation->only_checks && present != NULL &&
            starts_with(relative, "exercises/")) {
            char *parent = course_path(generation->course, ".course/backups/generate");
            char *folder = folder_make_unique(parent, ""),
                 *copy = format("%s/%s", folder, relative);
            file_copy(path, copy);
            free(copy);
            free(folder);
            free(parent);
        }
        if (!generation->only_checks)
            file_write_text(path, text);
    }
    free(present);
    free(path);
    free(text);
    free(relative);
}

static void settle_skeletons(Generation *generation)
{
    const Course *course = generation->course;
    for (size_t i = 0; i < course->stage_count; i++) {
        const Stage *stage = &course->stages[i];
        for (size_t j = 0; j < stage->edit.count; j++)
            settle(generation, format("exercises/%s/%s", stage->id, stage->edit.items[j]),
                   stage_file_view(course, stage, stage->edit.items[j], VIEW_SKELETON));
    }
}

// What brings a stage back when an instructor drops it from the manifest, but not its users.
static void settle_records(Generation *generation)
{
    const Course *course = generation->course;
    const Stage *end = course->stages + course->stage_count;
    for (const Stage *stage = course->stages; stage < end; stage++) {
        bool is_used = false;
        for (const Stage *user = stage; user < end; user++)
            for (size_t i = 0; i < user->use_count; i++)
                is_used |= user->uses[i] == stage;
        if (is_used)
            settle(generation, format(RECORDS_PATH "/%s.json", stage->id),
                   record_text(stage->entry, stage->unit_title, NULL, 0));
    }
}

static void settle_figures(Generation *generation)
{
    for (const Figure *const *figure = all_figures; *figure != NULL; figure++) {
        Picture *picture = (*figure)->picture != NULL ? (*figure)->picture() : NULL;
        settle(generation, format("lessons/%s", (*figure)->path),
               picture != NULL ? picture_svg(picture) : (*figure)->svg());
        picture_free(picture);
    }
}

static void settle_pages(Generation *generation)
{
    const Course *course = generation->course;
    List paths = markdown_files(course);
    for (size_t i = 0; i < paths.count; i++) {
        char *listed = listings_fill(course, paths.items[i]);
        settle(generation, must_copy(paths.items[i]),
               mistake_tables_fill(course, paths.items[i], listed));
        free(listed);
    }
    list_free(&paths);
}

static int generate(const Course *course, const Arguments *arguments)
{
    Generation generation = {course, .only_checks = argument_is_on(arguments, "check")};
    settle_skeletons(&generation);
    if (!argument_is_on(arguments, "skeletons")) {
        settle_records(&generation);
        settle_figures(&generation);
        settle_pages(&generation);
    }
    if (!generation.only_checks || generation.drifted == 0)
        return EXIT_SUCCESS;
    puts("Run `make generate`.");
    return EXIT_WORK_FAILS;
}

const Subcommand generate_subcommand = {
    .name = "generate",
    .summary = "Write the skeletons, the figures, the listings and the tables of mistakes.",
    .options = OPTIONS({"check", NULL, "write nothing, and fail if any is out of date"},
                       {"skeletons", NULL, "only the skeletons"}),
    .run = generate};
