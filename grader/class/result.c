#include "class/result.h"

#include "base/files.h"
#include "class/placement.h"
#include "engine/exam/score.h"

#include <iconv.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_PROOF = 64 << 10,
    LONGEST_FAULT = 2000
};

typedef struct {
    const Assignment *assignment;
    const Sandbox *sandbox;
    Placement placement;
    Cell cell;
} Grading;

const char *text_at(const json_t *object, const char *key)
{
    return json_text(object, key, "");
}

json_t *result_read(const char *path)
{
    json_t *result = is_file(path) ? json_load_file(path, 0, NULL) : NULL;
    if (json_number(result, "format") == RESULT_FORMAT && text_at(result, "student")[0] != '\0')
        return result;
    json_decref(result);
    return NULL;
}

static json_t *result_new(const Student *student)
{
    return json_pack("{si ss ss ss ss}", "format", RESULT_FORMAT, "student", student->name,
                     "lms", student->lms, "lms_id", student->lms_id, "stem", student->stem);
}

// Takes over the result. An unchanged file keeps its date, for those who copy or watch them.
static void result_write(json_t *result, const char *path)
{
    char *text = json_pretty(result), *old = file_read(path, NULL);
    if (old == NULL || strcmp(old, text) != 0)
        file_write_text(path, text);
    free(old);
    free(text);
    json_decref(result);
}

void result_write_fault(const Student *student, const char *message, const char *path)
{
    json_t *result = result_new(student);
    json_object_set_new(result, "error", json_printable(message, LONGEST_FAULT));
    result_write(result, path);
}

static void digest_add_stage(Digest *digest, const Grading *grading, const Stage *stage)
{
    const Assignment *assignment = grading->assignment;
    digest_add(digest, &assignment_task(assignment, stage)->setting, sizeof(Digest));
    for (size_t i = 0; i < assignment->slot_count; i++) {
        const Entry *entry = grading->placement.chosen[i];
        if (assignment->slots[i].stage == stage)
            digest_add(digest, entry ? entry->bytes : NULL, entry ? entry->size + 1 : 0);
    }
}

static char *stage_key(const Grading *grading, const Stage *stage)
{
    Digest digest = grading->assignment->tools;
    digest_add_text(&digest, grading->sandbox->is_on ? "sandbox" : "no sandbox");
    digest_add_stage(&digest, grading, stage);
    for (size_t i = 0; i < stage->use_count; i++)
        digest_add_stage(&digest, grading, stage->uses[i]);
    return digest_hex(digest);
}

static json_t *find_stage(const json_t *result, const char *field, const char *value)
{
    const json_t *stages = json_object_get(result, "stages");
    for (size_t i = 0; i < json_array_size(stages); i++)
        if (strcmp(text_at(json_array_get(stages, i), field), value) == 0)
            return json_array_get(stages, i);
    return NULL;
}

static void choose_tests(void *context, const Stage *stage, JudgeTests *tests)
{
    const Grading *grading = context;
    const Task *task = assignment_task(grading->assignment, stage);
    if (task->tests.count > 0)
        private_tests_copy(&task->tests, tests);
}

static void be_alone(void *context, bool alone)
{
    Grading *grading = context;
    workspace_be_alone(&grading->cell.workspace, alone);
}

// A file that was not handed in is its skeleton, which makes a missing stage `not-started`.
static void write_work(const Grading *grading, const char *work)
{
    for (size_t i = 0; i < grading->assignment->slot_count; i++) {
        const Slot *slot = &grading->assignment->slots[i];
        const Entry *entry = grading->placement.chosen[i];
        char *path = format("%s/%s", work, slot->path);
        if (entry != NULL)
            file_write(path, entry->bytes, entry->size);
        else
            file_write_text(path, slot->skeleton);
        free(path);
    }
}

static json_t *grade(Grading *grading, Selection stages)
{
    cell_open(&grading->cell, grading->sandbox);
    char *work = format("%s/work", grading->cell.workspace.folder);
    write_work(grading, work);
    GradeOptions options = {.work = work,
                            .work_label = "exercises",
                            .compiler = grading->assignment->compiler,
                            .jail = &grading->cell.jail,
                            .scratch = grading->cell.workspace.folder,
                            .workers = 1,
                            .context = grading,
                            .choose_tests = choose_tests,
                            .be_alone = be_alone};
    json_t *report = grade_stages(grading->assignment->course, stages, &options);
    free(work);
    cell_close(&grading->cell);
    return report;
}

// Windows editors save "Unicode" as UTF-16. No compiler reads a proof, so that does no harm.
static char *proof_text(const Entry *entry)
{
    bool is_wide =
        starts_with(entry->bytes, "\xFF\xFE") || starts_with(entry->bytes, "\xFE\xFF");
    iconv_t decoder = iconv_open("UTF-8", "UTF-16");
    size_t left = entry->size, room = 2 * entry->size;
    char *decoded = must_alloc(room + 1, 1), *from = entry->bytes, *to = decoded;
    bool is_decoded = false;
    if ((intptr_t)decoder != -1) {
        is_decoded = is_wide && iconv(decoder, &from, &left, &to, &room) != (size_t)-1;
        iconv_close(decoder);
    }
    char *text = is_decoded || strlen(entry->bytes) == entry->size
                     ? unix_text(is_decoded ? decoded : entry->bytes)
                     : must_copy("(This file is not plain text. Open it in the submission.)");
    free(decoded);
    return text;
}

static void add_proof(const Grading *grading, const Stage *stage, json_t *graded)
{
    for (size_t i = 0; i < grading->assignment->slot_count; i++) {
        const Slot *slot = &grading->assignment->slots[i];
        const Entry *entry = grading->placement.chosen[i];
        if (slot->stage != stage || strcmp(slot->file, stage->written_file) != 0 ||
            entry == NULL || slot_is_untouched(slot, entry->bytes))
            continue;
        char *text = proof_text(entry);
        json_object_set_new(graded, "proof", json_printable(text, LONGEST_PROOF));
        free(text);
    }
}

static json_t *finish_stage(const Grading *grading, const Stage *stage, const char *key,
                            const json_t *report)
{
    json_t *graded = find_stage(report, "id", stage->id);
    if (graded == NULL)
        fatal("%s was not graded", stage->id);
    char *setting = digest_hex(assignment_task(grading->assignment, stage)->setting);
    json_object_set_new(graded, "key", json_string(key));
    json_object_set_new(graded, "setting", json_string(setting));
    free(setting);
    if (stage->written_file != NULL)
        add_proof(grading, stage, graded);
    return graded;
}

// Appends each graded stage to `stages`: from the old result if its key is the same.
static bool collect_stages(Grading *grading, const json_t *old, json_t *stages)
{
    Selection graded = grading->assignment->graded;
    Selection changed = {.stages = must_alloc(graded.count, sizeof(Stage *))};
    List keys = {0};
    for (size_t i = 0; i < graded.count; i++) {
        list_adopt(&keys, stage_key(grading, graded.stages[i]));
        if (find_stage(old, "key", keys.items[i]) == NULL)
            changed.stages[changed.count++] = graded.stages[i];
    }
    json_t *report = changed.count > 0 ? grade(grading, changed) : NULL;
    for (size_t i = 0; i < graded.count; i++) {
        json_t *stage = find_stage(old, "key", keys.items[i]);
        if (stage == NULL)
            stage = finish_stage(grading, graded.stages[i], keys.items[i], report);
        json_array_append(stages, stage);
    }
    json_decref(report);
    list_free(&keys);
    free(changed.stages);
    return changed.count > 0;
}

bool result_update(const Assignment *assignment, const Sandbox *sandbox, const Student *student,
                   const char *path)
{
    Contents contents = contents_read(student, &assignment->file_names);
    Grading grading = {.assignment = assignment,
                       .sandbox = sandbox,
                       .placement = placement_make(assignment, &contents)};
    json_t *old = result_read(path), *stages = json_array(), *notes = json_array();
    bool has_graded = collect_stages(&grading, old, stages);
    for (size_t i = 0; i < grading.placement.notes.count; i++)
        json_array_append_new(notes, json_string(grading.placement.notes.items[i]));

    json_t *result = result_new(student);
    json_object_update_missing_new(result, result_of_stages(stages));
    json_object_update_new(
        result, json_pack("{sb so}", "sandbox", sandbox->is_on, "submission_notes", notes));
    result_write(result, path);
    json_decref(old);
    placement_free(&grading.placement);
    contents_free(&contents);
    return has_graded;
}
