#include "engine/locate/rig.h"

#include "base/files.h"
#include "base/parallel.h"
#include "engine/locate/schema.h"
#include "engine/run/languages.h"

#include <stdlib.h>
#include <string.h>

#define SERVER "grader/harness/edit_server"

enum {
    BUILD_ATTEMPTS = 4,
    // GCC reports an undeclared name once in a function, however many variants use it.
    READINGS = 4,
    EDITS_WORTH_A_SLOW_LINK = 300,
    BATCH_MS = 4000,
    BATCH_OUTPUT_MB = 64,
    // Room for libraries and threads' stacks, which take addresses but no memory.
    SPARE_ADDRESS_MB = 1024,
    // After this many runs of one batch have been cut short, the rest of it is given up.
    MOST_RESTARTS = 2
};

struct Rig {
    Toolchain toolchain; // The patient's, but without sanitizers unless they are wanted.
    Snapshot snapshot;
    Program program;
    Limits limits;
    List flags[2]; // For sources that count their own steps, and for the others.
};

Snapshot snapshot_edited(const Snapshot *snapshot, int file, char *text)
{
    Snapshot copy = {.files = must_alloc(snapshot->count, sizeof(SourceFile)),
                     .count = snapshot->count,
                     .home = snapshot->home != NULL ? must_copy(snapshot->home) : NULL};
    for (size_t i = 0; i < copy.count; i++) {
        SourceFile *one = &copy.files[i];
        *one = snapshot->files[i];
        one->path = must_copy(one->path);
        one->label = must_copy(one->label);
        one->text = text != NULL && (int)i == file ? text : must_copy(one->text);
    }
    return copy;
}

static void choose_flags(Rig *rig)
{
    List *flags = &rig->flags[0];
    LIST_ADD(flags, "-O0", "-g0", "-w");
    // A trap needs no report. The checks left out only repeat ASan's, and slow the compiler.
    if (rig->toolchain.has_sanitizers)
        LIST_ADD(flags, "-fsanitize-undefined-trap-on-error",
                 "-fno-sanitize=null,alignment,pointer-overflow,vptr",
                 "-fno-sanitize-address-use-after-scope");
    else if (rig->toolchain.zero_flags.count > 0)
        list_add(flags, "-ftrivial-auto-var-init=pattern");
    list_extend(&rig->flags[1], flags);
    list_add(&rig->flags[1], "-fsanitize-coverage=trace-pc");
}

// Takes over @p snapshot.
static Rig *rig_open(const Patient *patient, Snapshot snapshot, bool is_sanitized,
                     bool is_schema)
{
    static const char *const server_flags[] = {"-O2", "-fno-sanitize=all", "-fPIC", NULL};
    Rig *rig = must_alloc(1, sizeof *rig);
    *rig = (Rig){*patient->toolchain, snapshot, .limits = patient->stage->limits};
    rig->toolchain.has_sanitizers &= is_sanitized;
    choose_flags(rig);
    snapshot_add_course_file(&rig->snapshot, patient->course, must_copy(SERVER ".h"), 0);
    snapshot_add_course_file(&rig->snapshot, patient->course, must_copy(SERVER ".c"),
                             IN_PROGRAM | IN_TESTS);
    for (size_t i = 0; i < rig->snapshot.count; i++) {
        SourceFile *file = &rig->snapshot.files[i];
        bool counts_itself = is_schema && file->owner != OWNER_COURSE;
        file->flags = starts_with(file->path, "grader/")
                          ? server_flags
                          : (const char *const *)rig->flags[!counts_itself].items;
    }
    rig->program = program_open(&rig->toolchain, &rig->snapshot, language_of(&rig->snapshot));
    return rig;
}

static bool builds_well(Rig *rig)
{
    free(rig->program.error_log);
    rig->program.error_log = NULL;
    list_free(&rig->program.commands[program_test_build(&rig->program)]);
    list_free(&rig->program.test_command);
    program_build(&rig->program, 1U << program_test_build(&rig->program) | WANT_TESTS);
    return rig->program.error_log == NULL;
}

// Without shared libraries a fork takes half the time, but not every system can link so.
static bool builds_quick_forks(Rig *rig)
{
    List *flags = &rig->toolchain.link_flags, usual = *flags;
    *flags = (List){0};
    list_extend(flags, &usual);
    list_add(flags, "-static");
    bool has_built = builds_well(rig);
    list_free(flags);
    *flags = usual;
    return has_built;
}

static void write_schemata(Rig *rig, const Code *code, Edits edits)
{
    for (size_t i = 0; i < code->snapshot->count; i++) {
        SourceFile *file = &rig->snapshot.files[i];
        if (file->owner == OWNER_COURSE || !(file->parts != 0 || ends_with(file->path, ".h")))
            continue;
        free(file->text);
        file->text = schema_write(code, (int)i, edits);
        char *path = format("%s/%s", rig->program.scratch, file->path);
        file_write_text(path, file->text);
        free(path);
    }
}

typedef struct {
    const Rig *rig;
    Outcome *outcomes; // For each file.
} Proofreading;

static void proofread(void *context, size_t index)
{
    const Rig *rig = ((Proofreading *)context)->rig;
    const SourceFile *file = &rig->snapshot.files[index];
    Outcome *outcome = &((Proofreading *)context)->outcomes[index];
    if (file->owner == OWNER_COURSE || file->parts == 0)
        return;
    List line = {0};
    LIST_ADD(&line, rig->program.tool, rig->program.language->standard, "-fsyntax-only", "-w",
             file->path);
    if (rig->snapshot.home != NULL)
        LIST_ADD(&line, "-iquote", rig->snapshot.home);
    *outcome = toolchain_run(&rig->toolchain, rig->program.scratch, &line, NULL);
    if (strstr(outcome->errors.data, "-ferror-limit") != NULL) {
        outcome_free(outcome);
        list_add(&line, "-ferror-limit=0");
        *outcome = toolchain_run(&rig->toolchain, rig->program.scratch, &line, NULL);
    }
    list_free(&line);
}

// Returns whether anything was struck.
static bool strike_errors(Rig *rig, Code *code, Edits edits, int readings)
{
    Proofreading reading = {rig, must_alloc(rig->snapshot.count, sizeof(Outcome))};
    parallel_for(rig->snapshot.count, rig->toolchain.workers, proofread, &reading);
    bool has_struck = false, has_more = false;
    for (size_t i = 0; i < rig->snapshot.count; i++) {
        const char *log = reading.outcomes[i].errors.data;
        has_struck |= log != NULL && schema_strike(code, edits, log);
        has_more |= log != NULL && strstr(log, "reported only once") != NULL;
        outcome_free(&reading.outcomes[i]);
    }
    free(reading.outcomes);
    if (has_struck)
        write_schemata(rig, code, edits);
    if (has_struck && has_more && readings > 1)
        strike_errors(rig, code, edits, readings - 1);
    return has_struck;
}

Rig *rig_build(const Patient *patient, Code *code, Edits edits, bool is_sanitized)
{
    Rig *rig =
        rig_open(patient, snapshot_edited(code->snapshot, NONE, NULL), is_sanitized, true);
    write_schemata(rig, code, edits);
    if (edits.count > 0)
        strike_errors(rig, code, edits, READINGS);
    if (edits.count > EDITS_WORTH_A_SLOW_LINK && !is_sanitized && builds_quick_forks(rig))
        return rig;
    for (int attempt = 1; !builds_well(rig); attempt++) {
        if (attempt == BUILD_ATTEMPTS || !strike_errors(rig, code, edits, READINGS)) {
            rig_free(rig);
            return NULL;
        }
    }
    return rig;
}

Rig *rig_build_edited(const Patient *patient, const Code *code, const Edit *edit,
                      bool is_sanitized)
{
    Snapshot snapshot =
        snapshot_edited(code->snapshot, code->tokens[edit->token].file, edit_make(code, edit));
    Rig *rig = rig_open(patient, snapshot, is_sanitized, false);
    if (builds_well(rig))
        return rig;
    rig_free(rig);
    return NULL;
}

static Outcome serve(const Rig *rig, const Batch *batch, int first)
{
    bool is_sanitized = rig->toolchain.has_sanitizers, is_test = batch->unit_test != NULL;
    Limits limits = rig->limits;
    EditOrder order = batch->order;
    Text orders = {0};
    text_addf(&orders, EDIT_ORDERS "=%d %ld %ld %ld %ld %ld", is_test, order.is_traced,
              order.patience, order.most_steps, order.most_bytes,
              is_sanitized ? 0 : limits.memory_mb + limits.stack_mb + SPARE_ADDRESS_MB);
    for (const Setting *one = batch->settings + first; one < batch->settings + batch->count;
         one++)
        text_addf(&orders, " %d %d %d", one->site, one->variant, one->dropped);
    List line = {0}, environment = {0};
    list_adopt(&environment, orders.data);
    // Names are looked up once, before the first fork, and not again in each trial.
    LIST_ADD(&environment, "LD_BIND_NOW=1", "COURSE_QUIET=1");
    list_addf(
        &environment,
        "ASAN_OPTIONS=detect_leaks=0:symbolize=0:malloc_context_size=0:malloc_fill_byte=190:"
        "max_malloc_fill_size=65536:quarantine_size_mb=8:detect_odr_violation=0:"
        "detect_stack_use_after_return=0:max_allocation_size_mb=%ld",
        limits.memory_mb);
    const Program *program = &rig->program;
    list_extend(&line, is_test ? &program->test_command
                               : &program->commands[program_test_build(program)]);
    if (is_test)
        list_add(&line, batch->unit_test);
    char *folder =
        is_test ? path_folder(snapshot_tests(&rig->snapshot)->path) : must_copy("run");
    limits.time_ms = BATCH_MS;
    limits.output_mb = BATCH_OUTPUT_MB;
    limits.memory_mb *= is_sanitized ? 2 : 1;
    Outcome outcome =
        process_run(&rig->toolchain.launcher,
                    &(Command){&line, &environment, program->scratch, folder, batch->input,
                               limits, ERRORS_DROPPED, .is_secret = batch->is_secret});
    free(folder);
    list_free(&environment);
    list_free(&line);
    return outcome;
}

// Returns the first trial that has no whole report. The program may have scribbled on any of it.
static int read_reports(const Batch *batch, int index, const Text *bytes)
{
    size_t trace_size = batch->order.is_traced ? sizeof(EditTrace) : 0;
    EditReport report;
    for (size_t at = 0; index < batch->count && at + sizeof report <= bytes->length; index++) {
        memcpy(&report, bytes->data + at, sizeof report);
        at += sizeof report;
        if (report.size < 0 || (size_t)report.size + trace_size > bytes->length - at)
            break;
        if (report.steps < 0 || report.steps > batch->order.most_steps)
            report.steps = batch->order.most_steps;
        char *output = must_alloc((size_t)report.size + 1, 1);
        memcpy(output, bytes->data + at, (size_t)report.size);
        at += (size_t)report.size;
        EditTrace *trace = trace_size > 0 ? must_alloc(1, trace_size) : NULL;
        if (trace != NULL)
            memcpy(trace, bytes->data + at, trace_size);
        at += trace_size;
        batch->on_trial(batch->context, index, report, output, trace);
        free(trace);
        free(output);
    }
    return index;
}

long rig_run(const Rig *rig, const Batch *batch)
{
    long time_ms = 0;
    for (int done = 0, restarts = 0; done < batch->count; restarts++) {
        if (restarts <= MOST_RESTARTS) {
            Outcome outcome = serve(rig, batch, done);
            done = read_reports(batch, done, &outcome.output);
            time_ms += outcome.report.time_ms;
            time_ms += outcome.report.ending == END_IDLE ? rig->limits.idle_ms : 0;
            outcome_free(&outcome);
        }
        // The warden has ended the run during this trial.
        if (done < batch->count)
            batch->on_trial(batch->context, done++, (EditReport){EDIT_BROKE, .last_site = NONE},
                            "", NULL);
    }
    return time_ms;
}

void rig_free(Rig *rig)
{
    if (rig == NULL)
        return;
    program_close(&rig->program);
    snapshot_free(&rig->snapshot);
    list_free(&rig->flags[0]);
    list_free(&rig->flags[1]);
    free(rig);
}
