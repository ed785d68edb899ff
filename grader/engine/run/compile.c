// Compiling C and C++: every object at once, then every link at once. Objects that the
// student's work on this stage cannot change are kept in the cache.
#include "engine/run/program.h"

#include "base/files.h"
#include "base/parallel.h"

#include <stdlib.h>
#include <string.h>

static const char *const build_names[BUILD_COUNT] = {"plain", "sanitized", "zeroed"};

// One run of the compiler.
typedef struct {
    List line;
    char *product;  // Relative to the scratch folder.
    char *keepsake; // Where the cache has or gets the product, or null.
    BuildKind build;
    bool shows_warnings;
    bool is_optional; // Whether grading goes on without it.
    List *command;    // For a link: where the way to start the product goes.
    Outcome outcome;
} Step;

typedef struct {
    Program *program;
    unsigned parts[BUILD_COUNT]; // The programs that each build is wanted for.
    Step *steps;
    size_t count;
} Plan;

static Step *add_step(Plan *plan, BuildKind build, char *product)
{
    plan->steps = must_resize(plan->steps, plan->count + 1, sizeof *plan->steps);
    Step *step = &plan->steps[plan->count++];
    *step = (Step){.product = product, .build = build};
    // The plain build decides whether a program compiles. The others only give evidence.
    step->is_optional =
        build == BUILD_ZEROED || (build == BUILD_SANITIZED && plan->parts[BUILD_PLAIN] != 0 &&
                                  !(plan->parts[build] & IN_TESTS));
    LIST_ADD(&step->line, plan->program->tool, "-pipe", "-pthread");
    toolchain_add_flags(plan->program->toolchain, build, &step->line);
    return step;
}

static char *object_name(BuildKind build, size_t file)
{
    return format("%s-%zu.o", build_names[build], file);
}

static bool may_be_kept(const Program *program, const SourceFile *file)
{
    const Snapshot *snapshot = program->snapshot;
    if (program->toolchain->launcher.jail == NULL)
        return file->owner == OWNER_COURSE ||
               (file->owner == OWNER_EARLIER && !snapshot_reaches_outside(snapshot));
    // In a class, nothing that a student wrote outlives that student's grading.
    for (size_t i = 0; i < snapshot->count; i++)
        if (snapshot->files[i].owner != OWNER_COURSE &&
            ends_with(snapshot->files[i].path, ".h"))
            return false;
    return file->owner == OWNER_COURSE;
}

static char *keepsake_path(const Program *program, const SourceFile *file, const List *line)
{
    if (!may_be_kept(program, file))
        return NULL;
    Digest digest = program->toolchain->identity;
    snapshot_digest(program->snapshot, file->owner, &digest);
    for (size_t i = 0; i < line->count; i++)
        digest_add_text(&digest, line->items[i]);
    char *key = digest_hex(digest);
    char *path = format("%s/objects/%s.o", program->toolchain->cache, key);
    free(key);
    return path;
}

static void plan_object(Plan *plan, BuildKind build, size_t index)
{
    const Program *program = plan->program;
    const SourceFile *file = &program->snapshot->files[index];
    Step *step = add_step(plan, build, object_name(build, index));
    List *line = &step->line;
    list_add(line, program->language->standard);
    step->shows_warnings = build == BUILD_PLAIN && file->owner == OWNER_STUDENT;
    if (step->shows_warnings)
        LIST_ADD(line, "-Wall", "-Wextra");
    if (build != BUILD_PLAIN)
        list_add(line, "-D_GLIBCXX_ASSERTIONS");
    // In C11 a function marked only `inline` links just where the optimizer has inlined it.
    if (build != BUILD_PLAIN && file->owner != OWNER_COURSE && ends_with(file->path, ".c"))
        list_add(line, "-fgnu89-inline");
    if (file->parts == IN_TESTS) {
        list_add(line, "-Igrader/harness");
        list_extend(line, &program->toolchain->cunit_flags);
    }
    if (program->snapshot->home != NULL)
        LIST_ADD(line, "-iquote", program->snapshot->home);
    LIST_ADD(line, "-c", file->path, "-o", step->product);
    step->keepsake = keepsake_path(program, file, line);
}

static void plan_link(Plan *plan, BuildKind build, unsigned part)
{
    Program *program = plan->program;
    Step *step =
        add_step(plan, build, must_copy(part == IN_TESTS ? "tests" : build_names[build]));
    step->command = part == IN_TESTS ? &program->test_command : &program->commands[build];
    for (size_t i = 0; i < program->snapshot->count; i++)
        if (program->snapshot->files[i].parts & part)
            list_adopt(&step->line, object_name(build, i));
    list_extend(&step->line, &program->toolchain->link_flags);
    if (part == IN_TESTS)
        list_extend(&step->line, &program->toolchain->cunit_libraries);
    LIST_ADD(&step->line, "-lm", "-o", step->product);
}

static void take_step(void *context, size_t index)
{
    Plan *plan = context;
    Step *step = &plan->steps[index];
    const Program *program = plan->program;
    char *product = format("%s/%s", program->scratch, step->product);
    if (step->keepsake != NULL && is_file(step->keepsake)) {
        file_copy(step->keepsake, product);
    } else {
        step->outcome = toolchain_run(program->toolchain, program->scratch, &step->line, NULL);
        if (step->keepsake != NULL && outcome_succeeded(&step->outcome))
            file_copy(product, step->keepsake);
    }
    free(product);
}

static void note_warnings(Program *program, const char *log)
{
    List lines = list_split(log, '\n');
    for (size_t i = 0; i < lines.count; i++)
        if (strstr(lines.items[i], ": warning: ") != NULL)
            list_adopt(&program->warnings, snapshot_relabel(program->snapshot, lines.items[i]));
    list_free(&lines);
}

// Runs the steps and empties the plan. Tells whether all of them worked.
static bool carry_out(Plan *plan)
{
    Program *program = plan->program;
    parallel_for(plan->count, program->toolchain->workers, take_step, plan);
    bool worked = true;
    for (size_t i = 0; i < plan->count; i++) {
        Step *step = &plan->steps[i];
        bool succeeded = step->is_optional ? outcome_succeeded(&step->outcome)
                                           : program_note_outcome(program, &step->outcome);
        worked &= succeeded || step->is_optional;
        if (succeeded && step->shows_warnings)
            note_warnings(program, step->outcome.errors.data);
        if (succeeded && step->command != NULL)
            list_addf(step->command, "%s/%s", program->scratch, step->product);
        outcome_free(&step->outcome);
        list_free(&step->line);
        free(step->product);
        free(step->keepsake);
    }
    free(plan->steps);
    plan->steps = NULL;
    plan->count = 0;
    return worked;
}

// The linker speaks of objects, which the student has never seen.
static void explain_link_error(Program *program)
{
    for (size_t i = 0; i < program->snapshot->count; i++) {
        for (int build = 0; build < BUILD_COUNT; build++) {
            char *object = object_name(build, i);
            char *log =
                replace_all(program->error_log, object, program->snapshot->files[i].label);
            free(program->error_log);
            program->error_log = log;
            free(object);
        }
    }
    if (strstr(program->error_log, "multiple definition") == NULL)
        return;
    char *log = format("%sPut `static` before a function that only its own file uses.\n",
                       program->error_log);
    free(program->error_log);
    program->error_log = log;
}

void program_compile(Program *program, unsigned wanted)
{
    const Toolchain *toolchain = program->toolchain;
    Plan plan = {.program = program};
    unsigned *parts = plan.parts;
    for (int build = 0; build < BUILD_COUNT; build++) {
        bool possible =
            build == BUILD_PLAIN ||
            (toolchain->has_sanitizers && (build != BUILD_ZEROED || toolchain->fills_unset));
        parts[build] = possible && (wanted >> build & 1) ? IN_PROGRAM : 0;
    }
    if ((wanted & WANT_TESTS) && snapshot_tests(program->snapshot) != NULL)
        parts[toolchain->has_sanitizers ? BUILD_SANITIZED : BUILD_PLAIN] |= IN_TESTS;

    for (size_t i = 0; i < program->snapshot->count; i++)
        for (int build = 0; build < BUILD_COUNT; build++)
            if (program->snapshot->files[i].parts & parts[build])
                plan_object(&plan, build, i);
    if (!carry_out(&plan))
        return;
    for (int build = 0; build < BUILD_COUNT; build++)
        for (unsigned part = IN_PROGRAM; part <= IN_TESTS; part <<= 1)
            if (parts[build] & part)
                plan_link(&plan, build, part);
    if (!carry_out(&plan))
        explain_link_error(program);
}
