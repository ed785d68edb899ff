#include "engine/run/program.h"

#include "base/files.h"
#include "engine/run/scratch.h"

#include <stdlib.h>
#include <string.h>

bool program_note_outcome(Program *program, const Outcome *outcome)
{
    if (outcome_succeeded(outcome))
        return true;
    if (program->error_log != NULL)
        return false;
    Ending ending = outcome->report.ending;
    const char *log = outcome->errors.data;
    if (strstr(log, "No space left on device") != NULL &&
        program->toolchain->launcher.jail == NULL)
        fatal("the disk is full, so the compiler cannot work");
    if (ending == END_CPU || ending == END_IDLE)
        log = "The compiler was stopped at its time limit.";
    else if (ending == END_MEMORY)
        log = "The compiler was stopped at its memory limit.";
    else if (ending == END_OUTPUT)
        log = "The compiler was stopped: the program's file is too large.";
    char *local = format("%s/", program->scratch);
    char *relative = replace_all(log, local, "");
    program->error_log = snapshot_relabel(program->snapshot, relative);
    free(relative);
    free(local);
    return false;
}

static void build_python(Program *program, unsigned wanted)
{
    (void)wanted;
    // Checks the syntax, and finds the real interpreter behind any slow version manager.
    static const char check[] = "import sys\n"
                                "sys.tracebacklimit = 0\n"
                                "compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')\n"
                                "print(sys.executable, end='')\n";
    const char *source = program->snapshot->files[0].path;
    List line = {0};
    LIST_ADD(&line, program->tool, "-c", check, source);
    Outcome outcome = toolchain_run(program->toolchain, program->scratch, &line, NULL);
    if (program_note_outcome(program, &outcome)) {
        LIST_ADD(&program->commands[BUILD_PLAIN], outcome.output.data, "-B");
        list_addf(&program->commands[BUILD_PLAIN], "%s/%s", program->scratch, source);
    }
    outcome_free(&outcome);
    list_free(&line);
}

static void build_go(Program *program, unsigned wanted)
{
    (void)wanted;
    List line = {0}, environment = {0};
    LIST_ADD(&line, program->tool, "build", "-o", "plain", program->snapshot->files[0].path);
    LIST_ADD(&environment, "GOPROXY=off", "GOTOOLCHAIN=local", "GO111MODULE=off",
             "CGO_ENABLED=0");
    list_addf(&environment, "GOCACHE=%s/go", program->toolchain->cache);
    list_addf(&environment, "GOPATH=%s/go-path", program->scratch);
    Outcome outcome = toolchain_run(program->toolchain, program->scratch, &line, &environment);
    if (program_note_outcome(program, &outcome))
        list_addf(&program->commands[BUILD_PLAIN], "%s/plain", program->scratch);
    outcome_free(&outcome);
    list_free(&environment);
    list_free(&line);
}

#define ENDINGS(...) ((const char *const[]){__VA_ARGS__, NULL})

// The GNU dialects, as contest judges use: programs count on POSIX names being declared.
static const Language languages[] = {
    {"C", ENDINGS(".c"), NULL, "gcc", "-std=gnu11", 1, program_compile},
    {"C++", ENDINGS(".cpp", ".cc", ".cxx", ".C"), "c++", "g++", "-std=gnu++2a", 1,
     program_compile},
    {"Python", ENDINGS(".py"), "python3", "python3", NULL, 4, build_python},
    {"Go", ENDINGS(".go"), "go", "golang-go", NULL, 1, build_go},
};

static const Language *language_of(const char *path)
{
    for (size_t i = 0; i < COUNT_OF(languages); i++)
        for (const char *const *ending = languages[i].extensions; *ending != NULL; ending++)
            if (ends_with(path, *ending))
                return &languages[i];
    return NULL;
}

bool program_can_build(const char *path)
{
    const Language *language = language_of(path);
    char *tool =
        language != NULL && language->tool != NULL ? path_of_command(language->tool) : NULL;
    bool can = language != NULL && (language->tool == NULL || tool != NULL);
    free(tool);
    return can;
}

Program program_open(const Toolchain *toolchain, const Snapshot *snapshot)
{
    const Language *language =
        snapshot->home != NULL ? language_of(snapshot->files[0].path) : &languages[0];
    if (language == NULL)
        fatal("cannot tell the language of %s: its name must end in .c, .cpp, .py or .go",
              snapshot->files[0].label);
    Program program = {.toolchain = toolchain, .snapshot = snapshot, .language = language};
    program.tool = language->tool != NULL ? path_of_command(language->tool)
                                          : must_copy(toolchain->compiler);
    if (program.tool == NULL)
        fatal("%s programs need '%s', which is not installed. On Debian its package is %s.",
              language->name, language->tool, language->package);
    program.scratch = scratch_make(toolchain->scratch);
    for (size_t i = 0; i < snapshot->count; i++) {
        char *path = format("%s/%s", program.scratch, snapshot->files[i].path);
        file_write_text(path, snapshot->files[i].text);
        free(path);
    }
    return program;
}

void program_build(Program *program, unsigned wanted)
{
    if (program->snapshot->complaint != NULL)
        program->error_log = must_copy(program->snapshot->complaint);
    else
        program->language->build(program, wanted);
}

void program_close(Program *program)
{
    for (int build = 0; build < BUILD_COUNT; build++)
        list_free(&program->commands[build]);
    list_free(&program->test_command);
    list_free(&program->warnings);
    free(program->error_log);
    free(program->tool);
    scratch_remove(program->scratch);
}
