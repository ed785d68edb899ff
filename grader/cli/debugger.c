#include "cli/debugger.h"

#include "base/files.h"
#include "base/spawn.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#define INPUT_FILE "debug-input.txt"
#define SCRIPT_FILE "debug-commands.txt"

// Each way to stop is tried only if the one before has let the program end.
static void write_for_gdb(Text *script, const DebugPlan *plan)
{
    text_addf(script,
              "set confirm off\nset pagination off\nset print thread-events off\n"
              "set print inferior-events off\nset filename-display basename\n"
              "set breakpoint pending off\ndirectory %s\n",
              plan->sources);
    for (size_t i = 0; i < plan->environment.count; i++)
        text_addf(script, "set environment %s\n", plan->environment.items[i]);
    text_add(script, "set args");
    for (size_t i = 1; i < plan->command.count; i++)
        text_addf(script, " %s", plan->command.items[i]);
    text_add(script, " < " INPUT_FILE "\n");
    if (plan->crashes)
        text_add(script, "run\n");
    if (plan->crashed_function != NULL)
        text_addf(script, "if $_thread != 0\nframe function %s\nend\n", plan->crashed_function);
    if (plan->suspect != NULL)
        text_addf(script, "if $_thread == 0\ntbreak -source '%s' -line %ld\nrun\nend\n",
                  path_name(plan->suspect->file), plan->suspect->line);
    text_add(script, "if $_thread == 0\n");
    for (size_t i = 0; i < plan->functions.count; i++)
        text_addf(script, "tbreak %s\n", plan->functions.items[i]);
    text_add(script, "run\ndelete\nend\n");
}

// lldb's scripts have no conditions, so it gets the first way alone.
static void write_for_lldb(Text *script, const DebugPlan *plan)
{
    text_add(script,
             "settings set auto-confirm true\nsettings set target.input-path " INPUT_FILE "\n");
    for (size_t i = 0; i < plan->environment.count; i++)
        text_addf(script, "settings append target.env-vars %s\n", plan->environment.items[i]);
    if (!plan->crashes && plan->suspect != NULL) {
        text_addf(script, "breakpoint set --one-shot true --file '%s' --line %ld\n",
                  path_name(plan->suspect->file), plan->suspect->line);
    } else if (!plan->crashes) {
        text_add(script, "breakpoint set --one-shot true");
        for (size_t i = 0; i < plan->functions.count; i++)
            text_addf(script, " --name %s", plan->functions.items[i]);
        text_add(script, "\n");
    }
    text_add(script, "process launch --");
    for (size_t i = 1; i < plan->command.count; i++)
        text_addf(script, " %s", plan->command.items[i]);
    text_add(script, "\n");
}

static void put(const DebugPlan *plan, const char *name, const char *text)
{
    char *path = format("%s/%s", plan->folder, name);
    file_write_text(path, text);
    free(path);
}

static void let_debugger_interrupt(int number)
{
    (void)number;
}

int debugger_open(const char *name, const DebugPlan *plan)
{
    char *tool = path_of_command(name != NULL ? name : "gdb");
    if (tool == NULL && (name != NULL || (tool = path_of_command("lldb")) == NULL))
        fatal("the debugger %s is not installed", name != NULL ? name : "gdb or lldb");
    bool is_lldb = strstr(path_name(tool), "lldb") != NULL;
    Text script = {0};
    (is_lldb ? write_for_lldb : write_for_gdb)(&script, plan);
    put(plan, SCRIPT_FILE, script.data);
    put(plan, INPUT_FILE, plan->input);
    List line = {0};
    LIST_ADD(&line, "sh", "-c", "cd \"$0\" && exec \"$@\"", plan->folder, tool,
             is_lldb ? "--source-quietly" : "-quiet", is_lldb ? "--source" : "-x", SCRIPT_FILE,
             plan->command.items[0]);
    // Ctrl-C stops the program in the debugger, and must not end us under it.
    struct sigaction action = {.sa_handler = let_debugger_interrupt};
    sigaction(SIGINT, &action, NULL);
    int status = spawn_run(&line, NULL, NULL);
    list_free(&line);
    free(script.data);
    free(tool);
    return status;
}

void debug_plan_free(DebugPlan *plan)
{
    list_free(&plan->command);
    list_free(&plan->environment);
    list_free(&plan->functions);
    free(plan->folder);
    free(plan->input);
    free(plan->crashed_function);
}
