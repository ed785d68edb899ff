#include "engine/run/languages.h"

#include "base/files.h"
#include "engine/run/compile.h"

#include <stdlib.h>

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
    if (program_note_outcome(program, &outcome, false)) {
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
    if (program_note_outcome(program, &outcome, false))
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

static const Language *language_by_ending(const char *path)
{
    for (size_t i = 0; i < COUNT_OF(languages); i++)
        for (const char *const *ending = languages[i].extensions; *ending != NULL; ending++)
            if (ends_with(path, *ending))
                return &languages[i];
    return NULL;
}

bool language_is_ready(const char *path)
{
    const Language *language = language_by_ending(path);
    char *tool =
        language != NULL && language->tool != NULL ? path_of_command(language->tool) : NULL;
    bool can = language != NULL && (language->tool == NULL || tool != NULL);
    free(tool);
    return can;
}

const Language *language_of(const Snapshot *snapshot)
{
    const Language *language =
        snapshot->home != NULL ? language_by_ending(snapshot->files[0].path) : &languages[0];
    if (language == NULL)
        fatal("cannot tell the language of %s: its name must end in .c, .cpp, .py or .go",
              snapshot->files[0].label);
    return language;
}
