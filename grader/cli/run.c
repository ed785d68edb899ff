// The subcommands that run a program on the user's own input, without limits.
#include "cli/work.h"

#include "base/files.h"
#include "base/spawn.h"
#include "engine/exam/trial.h"
#include "engine/exam/verdict.h"
#include "engine/run/languages.h"
#include "engine/run/run.h"
#include "given/input.h"
#include "report/page.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    SHOWN_INPUT_LIMIT = 64 * 1024 * 1024,
    SIGNAL_STATUS = 128
};

static const Stage *stage_to_run(const Course *course, const Arguments *arguments)
{
    return argument(arguments, "file", NULL) != NULL ? work_standalone_stage(course, arguments)
                                                     : work_stage(course, arguments);
}

static int start(const Program *program, BuildKind build, const Arguments *arguments,
                 const char *input, Text *output)
{
    List line = {0}, words = list_words(argument(arguments, "args", ""));
    List settings = run_environment(build, EXTRA_LINES);
    if (settings.count > 0)
        list_add(&line, "env");
    list_extend(&line, &settings);
    list_extend(&line, &program->commands[build]);
    list_extend(&line, &words);
    int status = spawn_run(&line, input, output);
    if (status > SIGNAL_STATUS && status != SIGNAL_STATUS + SIGPIPE && build == BUILD_PLAIN)
        fprintf(stderr, "The program was ended by a signal: %s. SANITIZE=1 may show where.\n",
                strsignal(status - SIGNAL_STATUS));
    list_free(&settings);
    list_free(&words);
    list_free(&line);
    return status;
}

// The CUnit test that has this name, or alone has it as a part. The caller frees it.
static char *test_named(const Snapshot *snapshot, const char *typed)
{
    List names = unit_test_names(snapshot), found = {0};
    if (names.count == 0)
        fatal("TEST names a CUnit test, and this program has none");
    char *wanted = replace_all(typed, " ", "_");
    for (size_t i = 0; i < names.count; i++)
        if (list_contains(&names, wanted) ? strcmp(names.items[i], wanted) == 0
                                          : strstr(names.items[i], wanted) != NULL)
            list_add(&found, names.items[i]);
    if (found.count != 1)
        fatal("TEST must name one of these CUnit tests:\n  %s",
              list_join(found.count > 0 ? &found : &names, "\n  "));
    char *name = must_copy(found.items[0]);
    free(wanted);
    list_free(&found);
    list_free(&names);
    return name;
}

// In the folder of its test.c, as when it is graded.
static int start_test(const Program *program, const char *name)
{
    char *tests = path_folder(snapshot_tests(program->snapshot)->path);
    List line = {0}, settings = run_environment(program_test_build(program), EXTRA_LINES);
    LIST_ADD(&line, "sh", "-c", "cd \"$0\" && exec env \"$@\"");
    list_addf(&line, "%s/%s", program->scratch, tests);
    list_extend(&line, &settings);
    list_extend(&line, &program->test_command);
    LIST_ADD(&line, "--only", name);
    int status = spawn_run(&line, "", NULL);
    list_free(&settings);
    list_free(&line);
    free(tests);
    return status;
}

// Builds and runs the program as spawn_run() does, and tells whether it ended well.
static bool build_and_run(const Course *course, const Stage *stage, const Arguments *arguments,
                          const char *input, Text *output)
{
    const char *file = argument(arguments, "file", NULL);
    GradeOptions options = work_options(course, arguments);
    Snapshot snapshot = file != NULL
                            ? snapshot_file(course, file)
                            : snapshot_stage(course, stage, options.work, options.work_label);
    const char *typed = argument(arguments, "test", NULL);
    char *test = typed != NULL ? test_named(&snapshot, typed) : NULL;
    Toolchain toolchain = toolchain_find(course, &options.tools);
    work_free(&options);
    BuildKind build = argument_is_on(arguments, "sanitize") ? BUILD_SANITIZED : BUILD_PLAIN;
    Program program = program_open(&toolchain, &snapshot, language_of(&snapshot));
    program_build(&program, test != NULL
                                ? 1U << BUILD_PLAIN | 1U << BUILD_SANITIZED | WANT_TESTS
                                : 1U << build);

    bool ended_well = false;
    if (program.error_log != NULL) {
        char *log = printable(program.error_log, strlen(program.error_log), (size_t)-1);
        fprintf(stderr, "%s%s", log, ends_with(log, "\n") ? "" : "\n");
        free(log);
    } else if (test != NULL) {
        work_widen_stack(stage);
        ended_well = start_test(&program, test) == 0;
    } else if (program.commands[build].count == 0) {
        fatal("there are no sanitizers for this program here");
    } else {
        if (input == NULL && isatty(STDIN_FILENO))
            fputs("Type the input, and end it with Ctrl-D.\n", stderr);
        work_widen_stack(stage);
        ended_well = start(&program, build, arguments, input, output) == 0;
    }
    free(test);
    program_close(&program);
    toolchain_free(&toolchain);
    snapshot_free(&snapshot);
    return ended_well;
}

static int run(const Course *course, const Arguments *arguments)
{
    // A standalone program needs no stage: it may be for a folder of tests.
    bool is_free =
        argument(arguments, "file", NULL) != NULL && argument(arguments, "stage", NULL) == NULL;
    const Stage *stage = is_free ? NULL : stage_to_run(course, arguments);
    return build_and_run(course, stage, arguments, NULL, NULL) ? EXIT_SUCCESS : EXIT_WORK_FAILS;
}

const Subcommand run_subcommand = {
    .name = "run",
    .summary = "Run a stage's program on standard input, without limits.",
    .options = OPTIONS(STAGE_OPTION, FROM_OPTION, FILE_OPTION, COMPILER_OPTION,
                       {"sanitize", NULL, "run the build that looks for memory errors"},
                       {"args", "WORDS", "the program's arguments, parted by spaces"},
                       {"test", "NAME", "run this CUnit test alone, in place of the program"}),
    .run = run};

static void draw(const Problem *problem, const Case *test, const char *output, const char *svg)
{
    DrawPurpose purpose = svg != NULL ? DRAW_WHOLE : DRAW_TERMINAL;
    Picture *picture = problem->draw != NULL ? problem->draw(test, output, purpose) : NULL;
    char *text = NULL;
    if (picture == NULL) {
        fputs("There is nothing to draw. The program prints:\n", stderr);
        text = printable(output, strlen(output), SHOWN_INPUT_LIMIT);
    } else {
        text = svg != NULL ? picture_svg(picture)
                           : picture_text(picture, screen_of_output().color);
    }
    // Written in place: the user's path may be a pipe or a device.
    FILE *file = picture != NULL && svg != NULL ? fopen(svg, "w") : stdout;
    if (file == NULL || fputs(text, file) == EOF || (file != stdout && fclose(file) != 0))
        fatal("cannot write %s: %s", svg != NULL ? svg : "the picture", strerror(errno));
    free(text);
    picture_free(picture);
}

static int show(const Course *course, const Arguments *arguments)
{
    const Stage *stage = stage_to_run(course, arguments);
    if (isatty(STDIN_FILENO))
        fputs("Type the input, and end it with Ctrl-D.\n", stderr);
    InputError error;
    Case test = {.input = input_read_all(stdin, SHOWN_INPUT_LIMIT, &error)};
    if (test.input == NULL)
        fatal("%s", error.message);
    Text output = {0};
    text_add(&output, "");
    bool ended_well = build_and_run(course, stage, arguments, test.input, &output);
    if (ended_well || output.length > 0) {
        draw(stage->problem, &test, output.data, argument(arguments, "svg", NULL));
        fflush(stdout);
        Judgement judgement =
            verdict_of_output(stage->problem, &test, output.data, output.length);
        if (judgement.verdict != VERDICT_AC) {
            char *message = printable(judgement.message, strlen(judgement.message), (size_t)-1);
            fprintf(stderr, "%s%s\n",
                    judgement.verdict == VERDICT_BAD_INPUT ? "Not checked: " : "", message);
            free(message);
        }
    }
    free(output.data);
    free(test.input);
    return ended_well ? EXIT_SUCCESS : EXIT_WORK_FAILS;
}

const Subcommand show_subcommand = {
    .name = "show",
    .summary = "Run a stage's program on standard input, and draw its answer.",
    .options = OPTIONS(STAGE_OPTION, FROM_OPTION, FILE_OPTION, COMPILER_OPTION,
                       {"svg", "PATH", "write an SVG file, and not to the terminal"}),
    .run = show};
