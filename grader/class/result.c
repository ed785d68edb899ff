#include "class/result.h"

#include "base/files.h"
#include "class/proof.h"
#include "engine/grade.h"

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_SOURCE = 256 << 10,
    LONGEST_FAULT = 2000
};

typedef struct {
    const Assignment *assignment;
    const Sandbox *sandbox;
    Placement placement;
    StudentJail student_jail;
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

// Lays the student's work out in a jail. Undo it with leave_jail().
static GradeOptions enter_jail(Grading *grading, const List *stand_ins)
{
    const Assignment *assignment = grading->assignment;
    student_jail_open(&grading->student_jail, grading->sandbox);
    char *work = format("%s/work", grading->student_jail.workspace.folder);
    // What is wrong with a file that is replaced, such as its encoding, must not count.
    Placement kept = grading->placement;
    kept.chosen = must_alloc(assignment->slot_count, sizeof(Entry *));
    for (size_t i = 0; i < assignment->slot_count; i++)
        if (!list_contains(stand_ins, assignment->slots[i].stage->id))
            kept.chosen[i] = grading->placement.chosen[i];
    placement_write(assignment, &kept, work);
    free(kept.chosen);
    return (GradeOptions){.work = work,
                          .work_label = "exercises",
                          .tools = {.compiler = grading->assignment->compiler,
                                    .jail = &grading->student_jail.jail,
                                    .scratch = grading->student_jail.workspace.folder,
                                    .workers = 1},
                          .exam.await_turn = grading->assignment->await_turn,
                          .stand_ins = stand_ins,
                          .context = grading,
                          .choose_tests = choose_tests};
}

static void leave_jail(Grading *grading, GradeOptions *options)
{
    free((char *)options->work);
    student_jail_close(&grading->student_jail);
}

static Result grade_with(Grading *grading, Selection stages, const List *stand_ins)
{
    const Course *course = grading->assignment->course;
    GradeOptions options = enter_jail(grading, stand_ins);
    Result report = grade_stages(course, stages, &options);
    leave_jail(grading, &options);
    for (size_t i = 0; i < stages.count; i++) {
        const Stage *stage = stages.stages[i];
        for (size_t j = 0; j < stage->use_count; j++)
            if (report.stages[i].status != STATUS_NOT_STARTED &&
                list_contains(stand_ins, stage->uses[j]->id))
                list_add(&report.stages[i].stand_ins, stage->uses[j]->id);
    }
    return report;
}

static bool is_handed_in(const Grading *grading, const Stage *stage)
{
    for (size_t i = 0; i < grading->assignment->slot_count; i++) {
        const Slot *slot = &grading->assignment->slots[i];
        const Entry *entry = grading->placement.chosen[i];
        if (slot->stage == stage && entry != NULL && !slot_is_untouched(slot, entry->bytes))
            return true;
    }
    return false;
}

// Grades a blocked stage again for as long as another assignment's stage is what blocks it.
static void unblock(Grading *grading, StageResult *graded, const Stage *stage,
                    const List *known_to_fail)
{
    const Assignment *assignment = grading->assignment;
    List stand_ins = {0};
    list_extend(&stand_ins, known_to_fail);
    while (graded->status == STATUS_BLOCKED) {
        // Only the earliest is to blame: the others may fail through it.
        const Stage *culprit = course_stage(assignment->course, graded->blocked_by);
        for (bool is_blocked = true; is_blocked && culprit->use_count > 0;) {
            Result own = grade_with(grading, (Selection){&culprit, 1}, &stand_ins);
            is_blocked = own.stages[0].blocked_by != NULL;
            if (is_blocked)
                culprit = course_stage(assignment->course, own.stages[0].blocked_by);
            result_free(&own);
        }
        if (!assignment_task(assignment, culprit)->may_stand_in)
            break;
        list_add(&stand_ins, culprit->id);
        Result again = grade_with(grading, (Selection){&stage, 1}, &stand_ins);
        stage_result_free(graded);
        *graded = again.stages[0];
        again.stage_count = 0;
        result_free(&again);
    }
    list_free(&stand_ins);
}

static bool may_use_stand_in(const Assignment *assignment, const Stage *stage)
{
    bool found = false;
    for (size_t i = 0; i < stage->use_count; i++)
        found |= assignment_task(assignment, stage->uses[i])->may_stand_in;
    return found;
}

// Work that passes with the student's own earlier stages is graded once, and those not at all.
static Result grade(Grading *grading, Selection stages)
{
    const Assignment *assignment = grading->assignment;
    List missing = {0};
    for (size_t i = 0; i < assignment->course->stage_count; i++)
        if (assignment->tasks[i].may_stand_in &&
            !is_handed_in(grading, &assignment->course->stages[i]))
            list_add(&missing, assignment->course->stages[i].id);
    Result report = grade_with(grading, stages, &missing);
    for (size_t i = 0; i < stages.count; i++)
        if (may_use_stand_in(assignment, stages.stages[i]))
            unblock(grading, &report.stages[i], stages.stages[i], &missing);
    list_free(&missing);
    return report;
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
            !slot->is_pdf && !slot_is_untouched(slot, entry->bytes))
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
    proofs_add(assignment, &grading.placement, &result, path);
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
            GradeOptions options = enter_jail(&grading, &stage->stand_ins);
            locate_stages(assignment->course, &(Result){.stages = stage, .stage_count = 1},
                          &options);
            leave_jail(&grading, &options);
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
