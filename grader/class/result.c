#include "class/result.h"

#include "base/files.h"
#include "class/placement.h"
#include "engine/grade.h"

#include <iconv.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_PROOF = 64 << 10,
    LONGEST_SOURCE = 256 << 10,
    LONGEST_FAULT = 2000
};

typedef struct {
    const Assignment *assignment;
    const Sandbox *sandbox;
    Placement placement;
    Cell cell;
} Grading;

Result result_read(const char *path)
{
    Result result;
    if (result_load(path, &result) && (result.student == NULL || result.student[0] == '\0'))
        result_free(&result);
    return result;
}

static Result result_new(const Student *student)
{
    return (Result){.student = must_copy(student->name),
                    .lms = must_copy(student->lms),
                    .lms_id = must_copy(student->lms_id),
                    .lms_file = student->lms_file ? must_copy(student->lms_file) : NULL,
                    .stem = must_copy(student->stem)};
}

// Takes over the result. An unchanged file keeps its date, for those who copy or watch them.
static void result_write(Result *result, const char *path)
{
    char *text = result_json(result), *old = file_read(path, NULL);
    if (old == NULL || strcmp(old, text) != 0)
        file_write_text(path, text);
    free(old);
    free(text);
    result_free(result);
}

void result_write_fault(const Student *student, const char *message, const char *path)
{
    Result result = result_new(student);
    result.error = printable_text(message, LONGEST_FAULT);
    result_write(&result, path);
}

static void digest_add_stage(Digest *digest, const Grading *grading, const Stage *stage)
{
    const Assignment *assignment = grading->assignment;
    digest_add(digest, &assignment_task(assignment, stage)->setting, sizeof(Digest));
    placement_digest(&grading->placement, stage, digest);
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

static const StageResult *find_stage(const Result *result, const char *key)
{
    for (size_t i = 0; i < result->stage_count; i++)
        if (result->stages[i].key != NULL && strcmp(result->stages[i].key, key) == 0)
            return &result->stages[i];
    return NULL;
}

static void choose_tests(void *context, const Stage *stage, JudgeTests *tests)
{
    const Grading *grading = context;
    const Task *task = assignment_task(grading->assignment, stage);
    if (task->tests.count > 0)
        private_tests_copy(&task->tests, tests);
}

// Lays the student's work out in a cell. Undo it with leave_cell().
static GradeOptions enter_cell(Grading *grading)
{
    cell_open(&grading->cell, grading->sandbox);
    char *work = format("%s/work", grading->cell.workspace.folder);
    placement_write(grading->assignment, &grading->placement, work);
    return (GradeOptions){.work = work,
                          .work_label = "exercises",
                          .tools = {.compiler = grading->assignment->compiler,
                                    .jail = &grading->cell.jail,
                                    .scratch = grading->cell.workspace.folder,
                                    .workers = 1},
                          .exam.await_turn = grading->assignment->await_turn,
                          .context = grading,
                          .choose_tests = choose_tests};
}

static void leave_cell(Grading *grading, GradeOptions *options)
{
    free((char *)options->work);
    cell_close(&grading->cell);
}

static Result grade(Grading *grading, Selection stages)
{
    GradeOptions options = enter_cell(grading);
    Result report = grade_stages(grading->assignment->course, stages, &options);
    leave_cell(grading, &options);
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

static void add_proof(const Grading *grading, const Stage *stage, StageResult *graded)
{
    for (size_t i = 0; i < grading->assignment->slot_count; i++) {
        const Slot *slot = &grading->assignment->slots[i];
        const Entry *entry = grading->placement.chosen[i];
        if (slot->stage != stage || strcmp(slot->file, stage->written_file) != 0 ||
            entry == NULL || slot_is_untouched(slot, entry->bytes))
            continue;
        char *text = proof_text(entry);
        graded->proof = printable_text(text, LONGEST_PROOF);
        free(text);
    }
}

static void add_source(Result *result, const char *path, const Entry *entry)
{
    char *text = unix_text(entry->bytes);
    result->sources =
        must_resize(result->sources, result->source_count + 1, sizeof(HandedFile));
    result->sources[result->source_count++] =
        (HandedFile){format("exercises/%s", path), printable_text(text, LONGEST_SOURCE)};
    free(text);
}

// The result is all that another machine has to make the student's page from.
static void add_sources(const Grading *grading, Result *result)
{
    for (size_t i = 0; i < grading->assignment->slot_count; i++) {
        const Slot *slot = &grading->assignment->slots[i];
        const Entry *entry = grading->placement.chosen[i];
        const char *written = slot->stage->written_file;
        if (entry != NULL && (written == NULL || strcmp(slot->file, written) != 0) &&
            !ends_with(slot->file, ".pdf") && !slot_is_untouched(slot, entry->bytes))
            add_source(result, slot->path, entry);
    }
    List shown = {0};
    for (size_t i = 0; i < grading->placement.header_count; i++) {
        const OwnHeader *header = &grading->placement.headers[i];
        if (!list_contains(&shown, header->path))
            add_source(result, header->path, header->entry);
        list_add(&shown, header->path);
    }
    list_free(&shown);
}

// Appends each graded stage to `result`: from the old one if its key is the same.
static bool collect_stages(Grading *grading, const Result *old, Result *result)
{
    Selection graded = grading->assignment->graded;
    Selection changed = {.stages = must_alloc(graded.count, sizeof(Stage *))};
    List keys = {0};
    for (size_t i = 0; i < graded.count; i++) {
        list_adopt(&keys, stage_key(grading, graded.stages[i]));
        if (find_stage(old, keys.items[i]) == NULL)
            changed.stages[changed.count++] = graded.stages[i];
    }
    Result fresh = changed.count > 0 ? grade(grading, changed) : (Result){0};
    for (size_t i = 0, next = 0; i < graded.count; i++) {
        const Stage *stage = graded.stages[i];
        const StageResult *kept = find_stage(old, keys.items[i]);
        StageResult *added =
            result_add_stage(result, kept != NULL ? kept : &fresh.stages[next++]);
        if (kept != NULL)
            continue;
        added->key = must_copy(keys.items[i]);
        added->setting = digest_hex(assignment_task(grading->assignment, stage)->setting);
        if (stage->written_file != NULL)
            add_proof(grading, stage, added);
    }
    result_free(&fresh);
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
    Result old = result_read(path), result = result_new(student);
    bool has_graded = collect_stages(&grading, &old, &result);
    add_sources(&grading, &result);
    result.is_isolated = sandbox->is_on;
    list_extend(&result.submission_notes, &grading.placement.notes);
    result_write(&result, path);
    result_free(&old);
    placement_free(&grading.placement);
    contents_free(&contents);
    return has_graded;
}

bool stage_awaits_search(const StageResult *stage)
{
    return stage->status == STATUS_FAILED && !stage->is_searched &&
           (stage->failure == NULL || stage->failure->kind != FAILURE_COMPILE);
}

void result_search(const Assignment *assignment, const Sandbox *sandbox, const Student *student,
                   const char *path)
{
    Contents contents = contents_read(student, &assignment->file_names);
    Grading grading = {.assignment = assignment,
                       .sandbox = sandbox,
                       .placement = placement_make(assignment, &contents)};
    Result result = result_read(path);
    for (StageResult *stage = result.stages; stage < result.stages + result.stage_count;
         stage++) {
        // The submission may have been replaced since it was graded.
        char *key = stage_key(&grading, course_stage(assignment->course, stage->id));
        if (stage_awaits_search(stage) && stage == find_stage(&result, key)) {
            GradeOptions options = enter_cell(&grading);
            locate_stages(assignment->course, &(Result){.stages = stage, .stage_count = 1},
                          &options);
            leave_cell(&grading, &options);
            stage->is_searched = true;
            if (stage->suspect_count > 0 && stage->suspects->edit != NULL)
                stage->mend = must_copy(stage->suspects->edit);
            char *text = result_json(&result);
            file_write_text(path, text);
            free(text);
        }
        free(key);
    }
    result_free(&result);
    placement_free(&grading.placement);
    contents_free(&contents);
}
