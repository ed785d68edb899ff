#include "class/copies/copies.h"

#include "base/files.h"
#include "class/copies/layout.h"
#include "class/copies/page.h"
#include "class/names.h"
#include "class/stamp.h"
#include "engine/course/skeleton.h"

#include <stdlib.h>
#include <string.h>

enum {
    LARGEST_TEAM = 6 // A larger group is a tutorial, whose members work alone.
};

// For each row, the team of its student, or "".
static const char **find_teams(const Gradebook *book, const Roster *roster)
{
    const char **teams = must_alloc(book->count + 1, sizeof *teams);
    json_t *sizes = json_object(), *by_path = json_object();
    List keys = {0};
    for (size_t i = 0; roster != NULL && i < roster->count; i++) {
        list_adopt(&keys, name_key(roster->members[i].group));
        json_int_t size = json_integer_value(json_object_get(sizes, keys.items[i]));
        json_object_set_new(sizes, keys.items[i], json_integer(size + 1));
    }
    for (size_t i = 0; roster != NULL && i < roster->count; i++) {
        const Row *row = roster->members[i].row;
        if (row != NULL && row->path != NULL &&
            json_integer_value(json_object_get(sizes, keys.items[i])) <= LARGEST_TEAM)
            json_object_set_new_nocheck(by_path, row->path, json_integer((json_int_t)i));
    }
    for (size_t i = 0; i < book->count; i++) {
        const char *path = book->rows[i].path;
        const json_t *place = path != NULL ? json_object_get(by_path, path) : NULL;
        teams[i] = roster != NULL && place != NULL
                       ? roster->members[json_integer_value(place)].group
                       : "";
    }
    list_free(&keys);
    json_decref(sizes);
    json_decref(by_path);
    return teams;
}

static void add_program(StagePrograms *stage, const Result *result, Program program)
{
    char *prefix = format("exercises/%s/", stage->stage->id);
    for (const HandedFile *file = result->sources;
         file < result->sources + result->source_count; file++)
        if (starts_with(file->path, prefix))
            program_add_file(&program, file->path + strlen(prefix), file->text);
    if (program.texts.count > 0)
        stage->programs[stage->count++] = program;
    free(prefix);
}

static StagePrograms *read_programs(const Gradebook *book, const char **teams)
{
    StagePrograms *stages = must_alloc(book->stages.count + 1, sizeof *stages);
    for (size_t i = 0; i < book->stages.count; i++) {
        const Stage *stage = book->stages.stages[i];
        stages[i] =
            (StagePrograms){stage, {.group = ""}, must_alloc(book->count, sizeof(Program)), 0};
        for (size_t j = 0; j < stage->edit.count; j++) {
            char *text =
                stage_file_view(book->course, stage, stage->edit.items[j], VIEW_SKELETON);
            program_add_file(&stages[i].skeleton, stage->edit.items[j], text);
            free(text);
        }
    }
    json_t *seen = json_object(); // The members of a group have one result.
    for (size_t i = 0; i < book->count; i++) {
        const Row *row = &book->rows[i];
        if (row->path == NULL || json_object_get(seen, row->path) != NULL)
            continue;
        json_object_set_new_nocheck(seen, row->path, json_true());
        for (size_t j = 0; j < book->stages.count; j++)
            add_program(&stages[j], &row->header, (Program){.row = row, .group = teams[i]});
    }
    json_decref(seen);
    return stages;
}

static void digest_add_program(Digest *digest, const Program *program)
{
    for (size_t i = 0; i < program->texts.count; i++) {
        digest_add_text(digest, program->names.items[i]);
        digest_add_text(digest, program->texts.items[i]);
    }
    digest_add_text(digest, program->group);
    if (program->row != NULL) {
        digest_add_text(digest, program_owner(program));
        digest_add_text(digest, program->row->header.stem);
    }
}

static Digest digest_inputs(const Gradebook *book, const StagePrograms *stages,
                            const char *tester)
{
    Digest inputs = {0};
    digest_add_text(&inputs, tester);
    digest_add_course_file(&inputs, book->course, "build/grader-class");
    for (const StagePrograms *stage = stages; stage < stages + book->stages.count; stage++) {
        digest_add_text(&inputs, stage->stage->id);
        digest_add_program(&inputs, &stage->skeleton);
        for (size_t i = 0; i < stage->count; i++)
            digest_add_program(&inputs, &stage->programs[i]);
    }
    return inputs;
}

// Tells whether the tester held up.
static bool compare(const Gradebook *book, StagePrograms *stages, const char *layout,
                    const char *page)
{
    Comparison *comparisons = must_alloc(book->stages.count + 1, sizeof *comparisons);
    char *scratch = format("%s/.scratch", layout);
    bool has_failed = false;
    for (size_t i = 0; i < book->stages.count; i++) {
        programs_discount(&stages[i]);
        comparisons[i] = pairs_find(&stages[i], scratch);
        has_failed = has_failed || comparisons[i].has_failed;
    }
    copies_page_write(book, stages, comparisons, page);
    for (size_t i = 0; i < book->stages.count; i++)
        comparison_free(&comparisons[i]);
    free(comparisons);
    free(scratch);
    return !has_failed;
}

char *copies_write(const Gradebook *book, const Roster *roster, const char *folder)
{
    char *page = format("%s/copies.html", folder), *layout = format("%s/copies", folder);
    char *tester = path_of_command(SIMILARITY_TESTER);
    const char **teams = find_teams(book, roster);
    StagePrograms *stages = read_programs(book, teams);
    Digest inputs = digest_inputs(book, stages, tester);
    bool is_done = true;
    if (!is_folder(layout) || !stamp_is_current(page, inputs)) {
        folder_make(layout);
        layout_write(stages, book->stages.count, layout);
        if (tester != NULL)
            is_done = compare(book, stages, layout, page);
        else
            copies_page_write(book, stages, NULL, page);
        if (is_done)
            stamp_record(page, inputs);
    }
    for (size_t i = 0; i < book->stages.count; i++)
        programs_free(&stages[i]);
    free(stages);
    char *line = tester == NULL
                     ? must_copy("Copies:      not looked for. That needs the package "
                                 "similarity-tester.")
                     : format("Copies:      %s%s", page,
                              is_done ? "" : ", but " SIMILARITY_TESTER " failed");
    free(teams);
    free(tester);
    free(layout);
    free(page);
    return line;
}
