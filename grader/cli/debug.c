// Opening a debugger on the failure that the report shows.
#include "cli/work.h"

#include "base/c_tokens.h"
#include "base/files.h"
#include "cli/debugger.h"
#include "cli/folder.h"
#include "cli/search.h"
#include "engine/run/languages.h"
#include "engine/run/run.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The stage's result, with its suspects. A blocked stage hands over to the one that blocks it.
static Result find_failure(const Course *course, const Arguments *arguments,
                           const Stage **stage)
{
    const char *file = argument(arguments, "file", NULL);
    GradeOptions options = work_options(course, arguments);
    options.takes_any_result = true;
    Result result = file != NULL ? grade_file(course, *stage, file, &options)
                                 : grade_stages(course, (Selection){stage, 1}, &options);
    work_free(&options);
    if (result.stages->status == STATUS_BLOCKED) {
        *stage = course_stage(course, result.stages->blocked_by);
        result_free(&result);
        return find_failure(course, arguments, stage);
    }
    if (search_is_due(arguments, result.stages))
        search_stage(course, arguments, *stage, result.stages);
    return result;
}

// Has the debugger show the student's own files, and not their copies.
static void point_at_originals(const Course *course, Snapshot *snapshot)
{
    static const char *const flags[] = {"-g", "-O0", NULL};
    for (SourceFile *file = snapshot->files; file < snapshot->files + snapshot->count; file++) {
        file->flags = flags;
        if (file->owner == OWNER_COURSE || file->parts == 0)
            continue;
        char *in_course = course_path(course, "%s", file->label);
        char *path = realpath(is_file(file->label) ? file->label : in_course, NULL);
        char *escaped = replace_all(path != NULL ? path : file->label, "\\", "\\\\");
        char *quoted = replace_all(escaped, "\"", "\\\"");
        char *text = format("#line 1 \"%s\"\n%s", quoted, file->text);
        char *strings[] = {file->text, quoted, escaped, path, in_course};
        for (size_t i = 0; i < COUNT_OF(strings); i++)
            free(strings[i]);
        file->text = text;
    }
}

// Lists the functions of this stage's files, and finds the one that holds the crash.
static void find_functions(const Snapshot *snapshot, const CrashSite *crash, DebugPlan *plan)
{
    for (const SourceFile *file = snapshot->files; file < snapshot->files + snapshot->count;
         file++) {
        if (file->owner == OWNER_COURSE || file->parts == 0)
            continue;
        CToken name = {0}, before = {0};
        for (CToken token = c_token_first(file->text); token.kind != C_END;
             before = token, token = c_token_next(token)) {
            if (token.braces + token.parentheses > 0)
                continue;
            if (c_token_is(token, "(") && before.kind == C_WORD)
                name = before;
            if (!c_token_is(token, "{") || !c_token_is(before, ")") || name.length == 0)
                continue;
            char *function = format("%.*s", (int)name.length, name.start);
            if (file->owner == OWNER_STUDENT)
                list_add(&plan->functions, function);
            if (crash != NULL && strcmp(crash->file, file->label) == 0 &&
                name.line <= crash->line) {
                free(plan->crashed_function);
                plan->crashed_function = must_copy(function);
            }
            free(function);
        }
    }
}

// A test's own input is exact. A report's copy lacks the line feed after a single line.
static char *failing_input(const Failure *failure, const FolderStage *folder)
{
    for (size_t i = 0; folder != NULL && failure->test != NULL && i < folder->tests.count; i++)
        if (strcmp(folder->tests.tests[i].name, failure->test) == 0)
            return must_copy(folder->tests.tests[i].test.input);
    const char *input = failure->input != NULL ? failure->input : "";
    return format("%s%s", input, ends_with(input, "\n") || input[0] == '\0' ? "" : "\n");
}

static void say_what_fails(const StageResult *graded)
{
    const Failure *failure = graded->failure;
    if (failure->kind == FAILURE_UNIT_TEST)
        printf("Debugging the CUnit test %s.\n", failure->test);
    else if (failure->input != NULL && strchr(failure->input, '\n') == NULL)
        printf("Debugging the input %.200s\n", failure->input);
    else
        puts("Debugging the input that the report shows.");
    printf("%s\nbt lists the calls, p NAME shows a value, n runs one line, and q quits.\n\n",
           failure->message);
    fflush(stdout);
}

static int open_debugger(const Course *course, const Arguments *arguments, const Stage *stage,
                         const StageResult *graded, const FolderStage *folder)
{
    const Failure *failure = graded->failure;
    const char *file = argument(arguments, "file", NULL);
    GradeOptions options = work_options(course, arguments);
    Snapshot snapshot = file != NULL
                            ? snapshot_file(course, file)
                            : snapshot_stage(course, stage, options.work, options.work_label);
    Toolchain toolchain = toolchain_find(course, &options.tools);
    work_free(&options);
    if (language_of(&snapshot)->standard == NULL)
        fatal("make debug takes programs in C and C++");
    bool is_test = failure->kind == FAILURE_UNIT_TEST;
    DebugPlan plan = {.sources = course->root,
                      .crashes = failure->crash != NULL || failure->verdict == VERDICT_RE,
                      .suspect = graded->suspect_count > 0 ? graded->suspects : NULL};
    find_functions(&snapshot, failure->crash, &plan);
    point_at_originals(course, &snapshot);
    // Only a sanitizer stops at the faulty access itself. Without a crash they are in the way.
    toolchain.has_sanitizers &= plan.crashes || failure->is_sanitized;
    Program program = program_open(&toolchain, &snapshot, language_of(&snapshot));
    BuildKind build = program_test_build(&program);
    program_build(&program, is_test ? WANT_TESTS : 1U << build);
    if (program.error_log != NULL)
        fatal("the program cannot be built for debugging:\n%s",
              printable_text(program.error_log, 4000));

    list_extend(&plan.command, is_test ? &program.test_command : &program.commands[build]);
    if (is_test)
        LIST_ADD(&plan.command, "--here", failure->test);
    char *tests = path_folder(is_test ? snapshot_tests(&snapshot)->path : "run/");
    plan.folder = format("%s/%s", program.scratch, tests);
    plan.environment = run_environment(build, EXTRA_LINES);
    plan.input = failing_input(failure, folder);
    // Endless recursion is seen sooner, and as well, in the usual stack.
    if (failure->crash == NULL)
        work_widen_stack(stage);
    say_what_fails(graded);
    int status = debugger_open(argument(arguments, "debugger", NULL), &plan);
    debug_plan_free(&plan);
    free(tests);
    program_close(&program);
    toolchain_free(&toolchain);
    snapshot_free(&snapshot);
    return status == 0 ? EXIT_SUCCESS : EXIT_WORK_FAILS;
}

static int debug(const Course *course, const Arguments *arguments)
{
    bool is_file_given = argument(arguments, "file", NULL) != NULL;
    if (!is_file_given && argument(arguments, "tests", NULL) != NULL)
        fatal("TESTS needs a program too, as in: make debug FILE=main.c TESTS=folder");
    FolderStage *folder = folder_stage_open(course, arguments);
    const Stage *stage = folder != NULL  ? &folder->stage
                         : is_file_given ? work_standalone_stage(course, arguments)
                                         : work_stage(course, arguments);
    Result result = find_failure(course, arguments, &stage);
    const StageResult *graded = result.stages;
    int status = EXIT_SUCCESS;
    if (graded->failure == NULL) {
        printf("There is no failure to debug: %s is %s.\n", graded->id,
               graded->status == STATUS_PASSED ? "passed" : "not started");
    } else if (graded->failure->kind == FAILURE_COMPILE) {
        printf("%s Mend that first.\n%s", graded->failure->message,
               graded->failure->log != NULL ? graded->failure->log : "");
        status = EXIT_WORK_FAILS;
    } else {
        status = open_debugger(course, arguments, stage, graded, folder);
    }
    result_free(&result);
    folder_stage_free(folder);
    return status;
}

const Subcommand debug_subcommand = {
    .name = "debug",
    .summary = "Open a debugger on the failure that the report shows.",
    .options = OPTIONS(STAGE_OPTION, FROM_OPTION, FILE_OPTION, COMPILER_OPTION, LOCATE_OPTION,
                       FOLDER_OPTIONS,
                       {"debugger", "COMMAND", "gdb or lldb; the one installed if not given"}),
    .run = debug};
