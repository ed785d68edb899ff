#include "cli/subcommand.h"

#include "base/files.h"
#include "base/json.h"
#include "base/spawn.h"
#include "engine/result/result.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

// Option values are any bytes, such as a file's name, and need not be UTF-8.
static void set_option(Arguments *arguments, const char *name, const char *value)
{
    json_object_set_new(arguments->options, name, json_string_nocheck(value));
}

const char *argument(const Arguments *arguments, const char *name, const char *otherwise)
{
    return json_text(arguments->options, name, otherwise);
}

bool argument_is_on(const Arguments *arguments, const char *name)
{
    static const char *const answers[] = {"0", "1", "no", "yes", "false", "true", "off", "on"};
    const char *value = argument(arguments, name, "0");
    for (size_t i = 0; i < COUNT_OF(answers); i++)
        if (strcasecmp(value, answers[i]) == 0)
            return i % 2 == 1;
    fatal("%s takes 1 or 0, not '%s'", name, value);
}

bool arguments_want_suspects(const Arguments *arguments)
{
    const char *usual = getenv("COURSE_LOCATE");
    if (argument(arguments, "locate", NULL) == NULL)
        return usual == NULL || strcmp(usual, "off") != 0;
    return argument_is_on(arguments, "locate");
}

static void print_json_error(const char *message)
{
    Result result = {.error = printable_text(message, (size_t)-1)};
    char *report = result_json(&result);
    fputs(report, stdout);
    free(report);
    result_free(&result);
}

static void print_overview(const Subcommand *const *subcommands)
{
    List lines = {0};
    for (; *subcommands != NULL; subcommands++)
        list_addf(&lines, "  %-14s %s", (*subcommands)->name, (*subcommands)->summary);
    list_sort(&lines);
    char *table = list_join(&lines, "\n");
    printf("Usage: grader SUBCOMMAND [OPTION...]\n\n%s\n\n"
           "`grader SUBCOMMAND --help` lists the options. The exit status is 0 when nothing\n"
           "attempted fails, 1 when attempted work fails, and 2 when the grader cannot do its "
           "job.\n",
           table);
    free(table);
    list_free(&lines);
}

static void print_help(const Subcommand *subcommand)
{
    printf("Usage: grader %s [OPTION...] %s\n\n%s\n\n", subcommand->name,
           subcommand->words != NULL ? subcommand->words : "", subcommand->summary);
    for (const Option *option = subcommand->options; option != NULL && option->name != NULL;
         option++) {
        char *spelling = format("--%s%s%s", option->name, option->value != NULL ? "=" : "",
                                option->value != NULL ? option->value : "");
        printf("  %-22s %s\n", spelling, option->help);
        free(spelling);
    }
}

static const Option *find_option(const Subcommand *subcommand, const char *word)
{
    size_t length = strcspn(word + 2, "=");
    for (const Option *option = subcommand->options; option != NULL && option->name != NULL;
         option++)
        if (strlen(option->name) == length && strncmp(option->name, word + 2, length) == 0)
            return option;
    fatal("%s has no option %s; see `grader %s --help`", subcommand->name, word,
          subcommand->name);
}

static Arguments parse(const Subcommand *subcommand, char **words)
{
    Arguments arguments = {.options = json_object()};
    for (bool options_ended = false; *words != NULL; words++) {
        if (!options_ended && strcmp(*words, "--") == 0) {
            options_ended = true;
        } else if (options_ended || !starts_with(*words, "--")) {
            if (subcommand->words == NULL)
                fatal("%s takes only options, not '%s'", subcommand->name, *words);
            list_add(&arguments.words, *words);
        } else {
            const Option *option = find_option(subcommand, *words);
            const char *equals = strchr(*words, '=');
            if (equals == NULL && option->value != NULL && words[1] == NULL)
                fatal("%s needs a value", *words);
            set_option(&arguments, option->name,
                       equals != NULL          ? equals + 1
                       : option->value != NULL ? *++words
                                               : "1");
        }
    }
    return arguments;
}

// The program is build/NAME under the course's root. build/ itself may be a link.
static char *find_root(const char *program)
{
    char *path = strchr(program, '/') != NULL ? must_copy(program) : path_of_command(program);
    if (path == NULL)
        fatal("cannot tell where %s is", program);
    char *build = path_folder(path);
    char *root =
        strcmp(path_name(build), "build") == 0 ? path_folder(build) : format("%s/..", build);
    free(build);
    free(path);
    return root;
}

static bool is_up_to_date(const char *tool, const char *grader)
{
    // make touches build/grader whenever any source has changed.
    struct stat tool_status, grader_status;
    return stat(tool, &tool_status) == 0 && stat(grader, &grader_status) == 0 &&
           tool_status.st_mtime >= grader_status.st_mtime;
}

// Tools are programs apart so that a student needs none of their libraries.
static _Noreturn void hand_over(const Course *course, const Subcommand *subcommand, char **argv)
{
    bool is_students = strcmp(subcommand->tool, SUBMIT_TOOL) == 0;
    if (!is_students && !course_has_solutions(course))
        fatal("%s needs the solutions, and this copy of the course has none", subcommand->name);
    char *tool = course_path(course, "build/%s", subcommand->tool);
    char *grader = course_path(course, "build/grader");
    if (!is_up_to_date(tool, grader)) {
        List line = {0};
        static const char script[] =
            "cd \"$0\" && exec >&2 && sh grader/setup/need.sh $2 && "
            "sh grader/setup/compile.sh \"build/$1\" && touch \"build/$1\"";
        LIST_ADD(&line, "sh", "-c", script, course->root, subcommand->tool,
                 is_students ? "submit" : "class");
        if (spawn_run(&line, "", NULL) != 0)
            fatal("cannot build %s", tool);
        list_free(&line);
    }
    free(grader);
    argv[0] = tool;
    execv(tool, argv);
    fatal("cannot start %s: %s", tool, strerror(errno));
}

static bool has_word(char **argv, const char *word, const char *next)
{
    for (argv++; *argv != NULL && strcmp(*argv, "--") != 0; argv++)
        if (strcmp(*argv, word) == 0 &&
            (next == NULL || (argv[1] && strcmp(argv[1], next) == 0)))
            return true;
    return false;
}

int subcommand_main(int argc, char **argv, const Subcommand *const *subcommands)
{
    if (argc < 2 || strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "help") == 0) {
        print_overview(subcommands);
        return argc < 2 ? EXIT_FAULT : EXIT_SUCCESS;
    }
    if (has_word(argv, "--format=json", NULL) || has_word(argv, "--format", "json"))
        fatal_set_hook(print_json_error);
    while (*subcommands != NULL && strcmp((*subcommands)->name, argv[1]) != 0)
        subcommands++;
    const Subcommand *subcommand = *subcommands;
    if (subcommand == NULL)
        fatal("there is no subcommand '%s'; see `grader --help`", argv[1]);
    if (subcommand->tool == NULL && has_word(argv, "--help", NULL)) {
        print_help(subcommand);
        return EXIT_SUCCESS;
    }

    // A limit on the size of files is then a failed write, which gets its message.
    signal(SIGXFSZ, SIG_IGN);
    char *root = find_root(argv[0]);
    Course *course = course_load(root);
    if (subcommand->tool != NULL)
        hand_over(course, subcommand, argv);
    Arguments arguments = parse(subcommand, argv + 2);
    arguments_want_suspects(&arguments); // A typing error must not cost a wait.
    int status = subcommand->run(course, &arguments);
    if (fflush(stdout) != 0 || ferror(stdout))
        fatal("cannot write the output: %s", strerror(errno));
    json_decref(arguments.options);
    list_free(&arguments.words);
    course_free(course);
    free(root);
    return status;
}
