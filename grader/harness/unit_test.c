// The main of every file of CUnit tests.
//
// With no argument it runs each test in a child process, and prints `ok` or `FAIL` lines.
// With `--only` and a test's name it does so for that one.
// With `--here` and a test's name it runs that one in this process, for a debugger.
// With a test's name it runs that one for the grader: it reads a token from standard input
// and sends it back on descriptor 3 with the outcome. Printing cannot forge that, and a test
// that exits early sends nothing.
#include "unit_test.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    CHANNEL = 3,
    PATIENCE_SECONDS = 300
};

static UnitCheck failed_check = {.name = ""};

__attribute__((weak)) void unit_test_on_pass(void)
{
}

void unit_test_pass(void)
{
    unit_test_on_pass();
    CU_PASS();
}

void unit_test_fail(UnitCheck check, const char *pattern, ...)
{
    static char *message; // Static, so that the jump out of the test leaks nothing.
    size_t size = 0;
    FILE *stream = open_memstream(&message, &size);
    if (stream == NULL)
        abort();
    va_list arguments;
    va_start(arguments, pattern);
    vfprintf(stream, pattern, arguments);
    va_end(arguments);
    fclose(stream);
    failed_check = check;
    CU_assertImplementation(CU_FALSE, __LINE__, message, __FILE__, "", CU_TRUE);
    abort(); // A fatal assertion jumps out of the test, so this is only for the compiler.
}

// Returns the first failure's message, or null when the test passes.
static const char *run(const UnitTest *test)
{
    if (CU_initialize_registry() != CUE_SUCCESS)
        return "CUnit could not start.";
    CU_add_test(CU_add_suite("suite", NULL, NULL), test->name, test->run);
    if (CU_run_all_tests() != CUE_SUCCESS)
        return "CUnit could not run the test.";
    if (CU_get_failure_list() != NULL)
        return CU_get_failure_list()->strCondition;
    return CU_get_number_of_asserts() == 0 ? "The test asserts nothing." : NULL;
}

static int run_for_grader(const char *name)
{
    char token[64] = "";
    if (read(STDIN_FILENO, token, sizeof token - 1) <= 0)
        return EXIT_FAILURE;
    for (const UnitTest *test = unit_tests; test->name != NULL; test++) {
        if (strcmp(test->name, name) != 0)
            continue;
        const char *failure = run(test);
        if (failure == NULL)
            dprintf(CHANNEL, "%s pass", token);
        else
            dprintf(CHANNEL, "%s fail %lld %lld %s\n%s", token, failed_check.got,
                    failed_check.due, failed_check.name, failure);
        return EXIT_SUCCESS;
    }
    return EXIT_FAILURE;
}

static bool passes(const UnitTest *test)
{
    const char *failure = run(test);
    if (failure != NULL)
        printf("  %s\n", failure);
    return failure == NULL;
}

static bool passes_in_child(const UnitTest *test)
{
    // Not 0, which a stray exit in the code under test would give.
    const int passed = 42;
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        alarm(PATIENCE_SECONDS);
        exit(passes(test) ? passed : EXIT_FAILURE);
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0)
        return false;
    if (WIFSIGNALED(status))
        printf("  %s\n", strsignal(WTERMSIG(status)));
    return WIFEXITED(status) && WEXITSTATUS(status) == passed;
}

int main(int argc, char **argv)
{
    if (argc == 2)
        return run_for_grader(argv[1]);
    const char *only = argc > 2 ? argv[2] : NULL;
    // What the code under test prints must not be lost in a crash.
    if (only != NULL)
        setvbuf(stdout, NULL, _IONBF, 0);
    int status = EXIT_SUCCESS;
    for (const UnitTest *test = unit_tests; test->name != NULL; test++) {
        if (only != NULL && strcmp(test->name, only) != 0)
            continue;
        if (only == NULL && test->is_slow && getenv("FULL") == NULL) {
            printf("slow %s\n", test->name);
            continue;
        }
        bool passed = only != NULL && strcmp(argv[1], "--here") == 0 ? passes(test)
                                                                     : passes_in_child(test);
        printf("%s %s\n", passed ? "ok" : "FAIL", test->name);
        if (!passed)
            status = EXIT_FAILURE;
    }
    return status;
}
