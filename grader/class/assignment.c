#include "class/assignment.h"

#include "base/files.h"
#include "base/spawn.h"
#include "class/student.h"
#include "engine/course/skeleton.h"
#include "engine/exam/stage_tests.h"
#include "engine/run/snapshot.h"
#include "engine/run/toolchain.h"

#include <stdlib.h>
#include <string.h>

Task *assignment_task(const Assignment *assignment, const Stage *stage)
{
    return &assignment->tasks[stage - assignment->course->stages];
}

bool slot_is_untouched(const Slot *slot, const char *text)
{
    return is_same_text(text, slot->skeleton);
}

// Adds the files of a folder and those under it, but not the ones in `except`.
static void digest_add_tree(Digest *digest, const char *folder, const List *except)
{
    List files = tree_list(folder);
    for (size_t i = 0; i < files.count; i++) {
        if (is_litter(path_name(files.items[i])) || list_contains(except, files.items[i]))
            continue;
        char *path = format("%s/%s", folder, files.items[i]);
        digest_add_text(digest, files.items[i]);
        digest_add_file(digest, path);
        free(path);
    }
    list_free(&files);
}

static Digest digest_tools(const Course *course, const char *compiler)
{
    Digest digest = {0};
    digest_add_course_file(&digest, course, "build/grader-class");
    digest_add_course_file(&digest, course, "build/warden");

    char *command = path_of_command(compiler);
    if (command == NULL)
        fatal("the compiler %s is not installed", compiler);
    // Once a missing runtime is installed, memory errors count, so the grades change.
    Toolchain toolchain = toolchain_find(course, &(ToolchainOptions){.compiler = compiler});
    digest_add(&digest, &toolchain.has_sanitizers, sizeof toolchain.has_sanitizers);
    toolchain_free(&toolchain);
    List line = {0};
    Text version = {0};
    LIST_ADD(&line, command, "--version");
    spawn_run(&line, "", &version);
    digest_add_text(&digest, version.data);
    free(version.data);
    list_free(&line);
    free(command);

    char *harness = course_path(course, "grader/harness");
    digest_add_tree(&digest, harness, &(List){0});
    free(harness);
    // A stage's header may reach any other header, and any ready-made source.
    char *exercises = course_path(course, "exercises");
    List files = tree_list(exercises);
    for (size_t i = 0; i < files.count; i++) {
        char *relative = format("exercises/%s", files.items[i]);
        if (ends_with(relative, ".h") || strstr(relative, "/given/") != NULL)
            digest_add_course_file(&digest, course, relative);
        free(relative);
    }
    list_free(&files);
    free(exercises);
    return digest;
}

static void set_task(Assignment *assignment, const Stage *stage,
                     const PrivateTests *private_tests)
{
    const Course *course = assignment->course;
    Task *task = assignment_task(assignment, stage);
    task->tests = private_tests_for(course, stage, private_tests);
    for (size_t i = 0; i < task->tests.count; i++) {
        const JudgeTest *test = &task->tests.tests[i];
        char *traits =
            format("%s %ld %d %g", test->name, test->time_ms, test->is_heavy, test->test.best);
        digest_add_text(&task->setting, traits);
        digest_add_text(&task->setting, test->test.input);
        digest_add_text(&task->setting, test->test.answer);
        free(traits);
    }
    char *entry = json_dumps(stage->entry, JSON_SORT_KEYS | JSON_COMPACT);
    digest_add_text(&task->setting, entry);
    free(entry);
    digest_add_stage_tests(&task->setting, course, stage, assignment->compiler);
    char *folder = course_path(course, "exercises/%s", stage->id);
    digest_add_tree(&task->setting, folder, &stage->edit);
    free(folder);
}

static bool another_stage_has(const Assignment *assignment, const Stage *own, const char *file)
{
    const Course *course = assignment->course;
    bool found = false;
    for (size_t i = 0; i < course->stage_count && !found; i++) {
        const Stage *stage = &course->stages[i];
        if (stage == own || !assignment->tasks[i].is_needed)
            continue;
        char *path = course_path(course, "exercises/%s/%s", stage->id, file);
        found = list_contains(&stage->edit, file) || is_file(path);
        free(path);
    }
    return found;
}

static void add_slots(Assignment *assignment, const Stage *stage)
{
    assignment->slots = must_resize(assignment->slots,
                                    assignment->slot_count + stage->edit.count, sizeof(Slot));
    for (size_t i = 0; i < stage->edit.count; i++) {
        const char *file = stage->edit.items[i];
        Slot slot = {
            .stage = stage,
            .file = file,
            .path = format("%s/%s", stage->id, file),
            .skeleton = stage_file_view(assignment->course, stage, file, VIEW_SKELETON),
            .has_own_name = !another_stage_has(assignment, stage, file),
        };
        digest_add_text(&assignment_task(assignment, stage)->setting, slot.skeleton);
        assignment->slots[assignment->slot_count++] = slot;
        list_add(&assignment->file_names, file);
    }
}

static void add_pdf_slot(Assignment *assignment, const Stage *stage)
{
    char *name = stage_pdf_name(stage), *path = format("%s/%s", stage->id, name);
    assignment->slots =
        must_resize(assignment->slots, assignment->slot_count + 1, sizeof(Slot));
    assignment->slots[assignment->slot_count++] =
        (Slot){.stage = stage,
               .file = path_name(path),
               .path = path,
               .skeleton = must_copy(""),
               .is_pdf = true,
               .has_own_name = !another_stage_has(assignment, stage, stage->written_file)};
    list_adopt(&assignment->file_names, name);
}

void assignment_lend_stand_ins(Assignment *assignment)
{
    for (size_t i = 0; i < assignment->course->stage_count; i++)
        assignment->tasks[i].may_stand_in = assignment->tasks[i].is_needed;
    for (size_t i = 0; i < assignment->graded.count; i++)
        assignment_task(assignment, assignment->graded.stages[i])->may_stand_in = false;
    for (const Slot *slot = assignment->slots;
         slot < assignment->slots + assignment->slot_count; slot++) {
        if (slot->is_pdf || !assignment_task(assignment, slot->stage)->may_stand_in)
            continue;
        char *solution =
            stage_file_view(assignment->course, slot->stage, slot->file, VIEW_SOLUTION);
        digest_add_text(&assignment->tools, solution);
        free(solution);
    }
}

Assignment assignment_make(const Course *course, const char *stages, const char *compiler,
                           const PrivateTests *private_tests)
{
    private_tests_check(course, private_tests);
    Assignment assignment = {
        .course = course,
        .graded = course_select(course, stages),
        .compiler = compiler,
        .tasks = must_alloc(course->stage_count, sizeof(Task)),
        .tools = digest_tools(course, compiler),
    };
    for (size_t i = 0; i < assignment.graded.count; i++) {
        const Stage *stage = assignment.graded.stages[i];
        assignment_task(&assignment, stage)->is_needed = true;
        for (size_t j = 0; j < stage->use_count; j++)
            assignment_task(&assignment, stage->uses[j])->is_needed = true;
    }
    for (size_t i = 0; i < course->stage_count; i++) {
        if (assignment.tasks[i].is_needed) {
            set_task(&assignment, &course->stages[i], private_tests);
            add_slots(&assignment, &course->stages[i]);
            if (course->stages[i].written_file != NULL)
                add_pdf_slot(&assignment, &course->stages[i]);
        }
    }
    return assignment;
}

void assignment_free(Assignment *assignment)
{
    for (size_t i = 0; i < assignment->course->stage_count; i++)
        judge_tests_free(&assignment->tasks[i].tests);
    for (size_t i = 0; i < assignment->slot_count; i++) {
        free(assignment->slots[i].path);
        free(assignment->slots[i].skeleton);
    }
    free(assignment->tasks);
    free(assignment->slots);
    free(assignment->graded.stages);
    list_free(&assignment->file_names);
}
