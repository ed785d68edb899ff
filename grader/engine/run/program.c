#include "engine/run/program.h"

#include "base/files.h"
#include "engine/run/scratch.h"

#include <stdlib.h>
#include <string.h>

bool program_note_outcome(Program *program, const Outcome *outcome, bool is_optional)
{
    if (outcome_succeeded(outcome))
        return true;
    if (program->error_log != NULL)
        return false;
    Ending ending = outcome->report.ending;
    const char *log = outcome->errors.data;
    if (!tool_blames_source(outcome)) {
        const char *cause = tool_blames_machine(outcome);
        if (cause != NULL && !snapshot_mentions(program->snapshot, cause))
            fatal("the program cannot be built in %s: %s\n%s", program->toolchain->scratch,
                  cause, printable_text(log, 600));
        toolchain_check(program->toolchain);
    }
    if (is_optional)
        return false;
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

BuildKind program_test_build(const Program *program)
{
    return program->toolchain->has_sanitizers ? BUILD_SANITIZED : BUILD_PLAIN;
}

Program program_open(const Toolchain *toolchain, const Snapshot *snapshot,
                     const Language *language)
{
    Program program = {.toolchain = toolchain, .snapshot = snapshot, .language = language};
    program.tool = language->tool != NULL ? path_of_command(language->tool)
                                          : must_copy(toolchain->compiler);
    if (program.tool == NULL)
        fatal("%s programs need '%s', which is not installed. On Debian its package is %s.",
              language->name, language->tool, language->package);
    program.scratch = scratch_make(toolchain->scratch);
    for (size_t i = 0; i < snapshot->count; i++) {
        char *path = format("%s/%s", program.scratch, snapshot->files[i].path);
        if (!snapshot->files[i].is_hidden)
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
    list_free(&program->renamings);
    list_free(&program->warnings);
    free(program->error_log);
    free(program->tool);
    scratch_remove(program->scratch);
}
