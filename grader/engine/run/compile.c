// Every object at once, then every link at once. Each step's product is kept in the cache,
// except that in a class nothing that a student wrote outlives that student's grading.
#include "engine/run/compile.h"

#include "base/files.h"
#include "base/parallel.h"
#include "engine/run/cache.h"
#include "engine/run/dialect.h"
#include "engine/run/fill.h"
#include "engine/run/symbols.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    GARBAGE_BYTE = 0xFE // What gcc fills with.
};

// One run of a tool.
typedef struct {
    List line;
    char *product;    // Relative to the scratch folder. Null if it is what the tool prints.
    CacheEntry entry; // For the product.
    BuildKind build;
    bool shows_warnings;
    bool is_optional; // Whether grading goes on without it.
    List *command;    // For a link: where the way to start the product goes.
    Outcome outcome;
} Step;

typedef struct {
    Program *program;
    unsigned parts[BUILD_COUNT];      // The programs that each build is wanted for.
    Digest included_names, included;  // The files that a source may include, and their texts.
    bool keeps_course, keeps_student; // Whose products the cache may hold.
    Digest objects[BUILD_COUNT];      // All that each build's objects are made from.
    bool is_mended;                   // Whether symbols_mend() has changed anything.
    Step *steps;
    size_t count;
} Plan;

static Step *add_step(Plan *plan, char *product, const char *ending, bool may_be_kept)
{
    plan->steps = must_resize(plan->steps, plan->count + 1, sizeof *plan->steps);
    Step *step = &plan->steps[plan->count++];
    const Toolchain *toolchain = plan->program->toolchain;
    *step = (Step){.product = product,
                   .entry = {may_be_kept ? toolchain->cache : NULL, "objects", ending,
                             .name = plan->included_names, .sources = toolchain->identity}};
    digest_add_text(&step->entry.name, plan->program->tool);
    digest_add_text(&step->entry.name, product);
    digest_add_tool(&step->entry.sources, plan->program->tool);
    return step;
}

static void digest_add_list(Digest *digest, const List *list)
{
    for (size_t i = 0; i < list->count; i++)
        digest_add_text(digest, list->items[i]);
}

static void begin_line(const Plan *plan, Step *step, BuildKind build)
{
    step->build = build;
    // The plain build decides whether a program compiles. The others only give evidence.
    step->is_optional =
        build != BUILD_PLAIN && !(plan->parts[build] & IN_TESTS) &&
        (plan->parts[BUILD_PLAIN] != 0 || plan->program->commands[BUILD_PLAIN].count > 0);
    LIST_ADD(&step->line, plan->program->tool, "-pipe", "-pthread");
    toolchain_add_flags(plan->program->toolchain, build, &step->line);
}

static char *object_name(BuildKind build, size_t file)
{
    return format("%s-%zu.o", builds[build].name, file);
}

// Writes the file again with its unset variables filled, beside itself so that it finds its
// headers. Returns the path to compile: the file's own, if the new one does not pass @p line.
static char *filled_source(const Program *program, BuildKind build, const SourceFile *file,
                           const List *line)
{
    char *folder = path_folder(file->path),
         *original = format("%s/%s", program->scratch, file->path);
    char *path = format("%s/%s.%s", folder, builds[build].name, path_name(file->path));
    char *text = file_must_read(original, NULL),
         *target = format("%s/%s", program->scratch, path);
    char *filled =
        fill_unset_variables(text, builds[build].fill == FILL_ZEROS ? 0 : GARBAGE_BYTE,
                             program->language->tool == NULL);
    char *whole = format("#line 1 \"%s\"\n%s", file->path, filled);
    file_write_text(target, whole);
    List check = {0};
    list_extend(&check, line);
    LIST_ADD(&check, "-fsyntax-only", path);
    Outcome outcome = toolchain_run(program->toolchain, program->scratch, &check, NULL);
    char *chosen = must_copy(outcome_succeeded(&outcome) ? path : file->path);
    outcome_free(&outcome);
    list_free(&check);
    char *strings[] = {whole, filled, target, text, path, original, folder};
    for (size_t i = 0; i < COUNT_OF(strings); i++)
        free(strings[i]);
    return chosen;
}

static void plan_object(Plan *plan, BuildKind build, size_t index)
{
    const Program *program = plan->program;
    const SourceFile *file = &program->snapshot->files[index];
    bool is_students = file->owner != OWNER_COURSE;
    Step *step = add_step(plan, object_name(build, index), ".o",
                          is_students ? plan->keeps_student : plan->keeps_course);
    List *line = &step->line;
    begin_line(plan, step, build);
    // Defaults that differ between processors, and between systems' builds of one compiler.
    LIST_ADD(line, program->language->standard, "-fsigned-char", "-ffp-contract=off",
             "-U_FORTIFY_SOURCE");
    if (program->language->tool == NULL) {
        list_extend(line, &program->toolchain->dialect_flags);
        if (builds[build].is_sanitized)
            list_extend(line, &program->toolchain->sanitizer_flags);
    }
    step->shows_warnings = build == BUILD_PLAIN && file->owner == OWNER_STUDENT;
    if (step->shows_warnings)
        LIST_ADD(line, "-Wall", "-Wextra");
    // A C++ compiler may be of another make than the one that was tried.
    if (step->shows_warnings && program->language->tool == NULL)
        list_extend(line, &program->toolchain->doubt_flags);
    if (is_students) {
        // Otherwise a library's calls to another would reach a student's global of that name.
        list_add(line, "-fvisibility=hidden");
        list_extend(line, &program->renamings);
        if (program->snapshot->home != NULL)
            LIST_ADD(line, "-iquote", program->snapshot->home);
        digest_add(&step->entry.name, &plan->is_mended, sizeof plan->is_mended);
    }
    // Its use of stderr must not put data beyond a student's large array, out of the code's reach.
    if (strcmp(file->path, STARTUP_PATH) == 0)
        list_add(line, "-fPIC");
    if (file->parts == IN_TESTS) {
        list_add(line, "-Igrader/harness");
        list_extend(line, &program->toolchain->cunit_flags);
    }
    list_add_all(line, file->flags);
    // Debugging data has its lines and names, and an assert its very text.
    if (file->is_hidden)
        LIST_ADD(line, "-g0", "-DNDEBUG");
    digest_add(&step->entry.name, &(bool){file->flags != NULL}, sizeof(bool));
    bool needs_filling = is_students && builds[build].fill != FILL_NOTHING &&
                         file->flags == NULL && program->toolchain->zero_flags.count == 0;
    char *source =
        needs_filling ? filled_source(program, build, file, line) : must_copy(file->path);
    LIST_ADD(line, "-c", source, "-o", step->product);
    free(source);

    char *path = format("%s/%s", program->scratch, file->path);
    digest_add_text(&step->entry.name, file->path);
    digest_add_file(&step->entry.sources, path);
    digest_add(&step->entry.sources, &plan->included, sizeof(Digest));
    digest_add_list(&step->entry.sources, line);
    digest_add(&plan->objects[build], &step->entry.sources, sizeof(Digest));
    free(path);
}

static void add_objects(const Plan *plan, Step *step, BuildKind build, unsigned parts)
{
    for (size_t i = 0; i < plan->program->snapshot->count; i++)
        if (plan->program->snapshot->files[i].parts & parts)
            list_adopt(&step->line, object_name(build, i));
    digest_add(&step->entry.sources, &plan->objects[build], sizeof(Digest));
}

static void plan_link(Plan *plan, BuildKind build, unsigned part)
{
    Program *program = plan->program;
    Step *step = add_step(plan, must_copy(part == IN_TESTS ? "tests" : builds[build].name), "",
                          plan->keeps_student);
    step->command = part == IN_TESTS ? &program->test_command : &program->commands[build];
    begin_line(plan, step, build);
    add_objects(plan, step, build, part);
    list_extend(&step->line, &program->toolchain->link_flags);
    if (part == IN_TESTS)
        list_extend(&step->line, &program->toolchain->cunit_libraries);
    LIST_ADD(&step->line, "-lm", "-o", step->product);
    digest_add_list(&step->entry.sources, &step->line);
}

// What the tool said is kept beside its product: its warnings, or what it was asked to print.
static void take_step(void *context, size_t index)
{
    const Program *program = ((Plan *)context)->program;
    Step *step = &((Plan *)context)->steps[index];
    Text *said = step->product != NULL ? &step->outcome.errors : &step->outcome.output;
    char *path = format("%s/%s", program->scratch, step->product ? step->product : "");
    CacheEntry log = step->entry;
    log.ending = ".log";
    size_t size = 0;
    char *bytes = step->product != NULL ? cache_read(step->entry, &size) : must_copy("");
    if (bytes != NULL && (said->data = cache_read(log, NULL)) != NULL) {
        if (step->product != NULL && !file_try_write(path, bytes, size, true))
            fatal("cannot write %s: %s", path, strerror(errno));
    } else {
        step->outcome = toolchain_run(program->toolchain, program->scratch, &step->line, NULL);
        if (outcome_succeeded(&step->outcome) && step->entry.cache != NULL) {
            free(bytes);
            if ((bytes = file_read(path, &size)) != NULL)
                cache_write(step->entry, bytes, size);
            cache_write(log, said->data, said->length);
        }
    }
    free(bytes);
    free(path);
}

static void note_warnings(Program *program, const char *log)
{
    List lines = list_split(log, '\n');
    for (size_t i = 0; i < lines.count; i++)
        if (strstr(lines.items[i], ": warning: ") != NULL)
            list_adopt(&program->warnings,
                       dialect_advise(snapshot_relabel(program->snapshot, lines.items[i])));
    list_free(&lines);
}

// Runs the steps and empties the plan. What they print goes to @p printed, if that is given.
static void carry_out(Plan *plan, Text *printed)
{
    Program *program = plan->program;
    parallel_for(plan->count, program->toolchain->workers, take_step, plan);
    for (size_t i = 0; i < plan->count; i++) {
        Step *step = &plan->steps[i];
        bool succeeded = program_note_outcome(program, &step->outcome, step->is_optional);
        if (succeeded && step->shows_warnings && !plan->is_mended)
            note_warnings(program, step->outcome.errors.data);
        if (succeeded && step->command != NULL)
            list_addf(step->command, "%s/%s", program->scratch, step->product);
        if (succeeded && printed != NULL)
            text_add(printed, step->outcome.output.data);
        if (!succeeded)
            plan->parts[step->build] = 0;
        outcome_free(&step->outcome);
        list_free(&step->line);
        free(step->product);
    }
    free(plan->steps);
    plan->steps = NULL;
    plan->count = 0;
}

static void compile_files(Plan *plan, bool hidden)
{
    const Snapshot *snapshot = plan->program->snapshot;
    for (size_t i = 0; i < snapshot->count; i++)
        for (int build = 0; build < BUILD_COUNT; build++)
            if (snapshot->files[i].is_hidden == hidden &&
                (snapshot->files[i].parts & plan->parts[build]))
                plan_object(plan, build, i);
    if (plan->count > 0)
        carry_out(plan, NULL);
}

// A hidden source is gone before anything of the student's is compiled or run, so no #include
// and no fopen can reach it.
static void compile_objects(Plan *plan)
{
    const Program *program = plan->program;
    List paths = {0};
    for (size_t i = 0; i < program->snapshot->count; i++) {
        const SourceFile *file = &program->snapshot->files[i];
        if (!file->is_hidden)
            continue;
        list_addf(&paths, "%s/%s", program->scratch, file->path);
        file_write_text(paths.items[paths.count - 1], file->text);
    }
    bool had_error = program->error_log != NULL;
    compile_files(plan, true);
    if (!had_error && program->error_log != NULL)
        fatal("the solution that is to stand in for an earlier stage does not compile");
    for (size_t i = 0; i < paths.count; i++)
        tree_remove(paths.items[i]);
    list_free(&paths);
    compile_files(plan, false);
}

static bool mend_symbols(Plan *plan)
{
    Step *step = add_step(plan, NULL, "", plan->keeps_student);
    LIST_ADD(&step->line, "nm", "-A", "-P", "-g");
    for (int build = 0; build < BUILD_COUNT; build++)
        add_objects(plan, step, build, plan->parts[build]);
    Text listing = {0};
    carry_out(plan, &listing);
    plan->is_mended = listing.data != NULL && symbols_mend(plan->program, listing.data);
    free(listing.data);
    return plan->is_mended;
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
    if (strstr(program->error_log, "multiple definition") == NULL &&
        strstr(program->error_log, "duplicate symbol") == NULL)
        return;
    char *log = format("%sPut `static` before a function that only its own file uses.\n",
                       program->error_log);
    free(program->error_log);
    program->error_log = log;
}

static Plan plan_for(Program *program, unsigned wanted)
{
    const Snapshot *snapshot = program->snapshot;
    bool is_own =
        program->toolchain->launcher.jail == NULL && !snapshot_reaches_outside(snapshot);
    Plan plan = {.program = program, .keeps_course = true, .keeps_student = is_own};
    for (size_t i = 0; i < snapshot->count; i++) {
        const SourceFile *file = &snapshot->files[i];
        char *mention = format("%s\"", path_name(file->path));
        bool is_header = ends_with(file->path, ".h");
        if (is_header || snapshot_mentions(snapshot, mention)) {
            digest_add_text(&plan.included_names, file->path);
            digest_add_text(&plan.included, file->text);
            plan.keeps_course &= is_own || file->owner == OWNER_COURSE;
        }
        free(mention);
    }
    for (int build = 0; build < BUILD_COUNT; build++)
        if ((wanted >> build & 1) && toolchain_has(program->toolchain, build))
            plan.parts[build] = IN_PROGRAM;
    if ((wanted & WANT_TESTS) && snapshot_tests(snapshot) != NULL)
        plan.parts[program_test_build(program)] |= IN_TESTS;
    return plan;
}

void program_compile(Program *program, unsigned wanted)
{
    Plan plan = plan_for(program, wanted);
    compile_objects(&plan);
    bool has_objects = false;
    for (int build = 0; build < BUILD_COUNT; build++)
        has_objects |= plan.parts[build] != 0 && program->error_log == NULL;
    if (has_objects && symbols_matter(program) && mend_symbols(&plan))
        compile_objects(&plan);
    if (program->error_log != NULL)
        return;
    for (int build = 0; build < BUILD_COUNT; build++)
        for (unsigned part = IN_PROGRAM; part <= IN_TESTS; part <<= 1)
            if (plan.parts[build] & part)
                plan_link(&plan, build, part);
    carry_out(&plan, NULL);
    if (program->error_log != NULL)
        explain_link_error(program);
}
