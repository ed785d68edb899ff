// Runs a program on one share of the legal inputs, and checks each answer.
// Usage: check_all PROGRAM SHARE SHARES LARGEST_K. Prints how many inputs it checked.
#include "tromino/tiling/check.h"

#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    OUTPUT_ROOM = 1 << 20
};

extern char **environ;

static _Noreturn void fail(const char *input, const char *reason)
{
    fprintf(stderr, "FAIL %s  %s\n", input, reason);
    exit(EXIT_FAILURE);
}

static void run(char *program, const char *input, char *output)
{
    int in[2], out[2];
    if (pipe(in) != 0 || pipe(out) != 0 || write(in[1], input, strlen(input)) < 0)
        fail(input, "No pipe could be made.");
    close(in[1]);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, in[0], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, out[1], STDOUT_FILENO);
    posix_spawn_file_actions_addclose(&actions, out[0]);
    pid_t child;
    if (posix_spawn(&child, program, &actions, NULL, (char *[]){program, NULL}, environ) != 0)
        fail(input, "The program does not start.");
    posix_spawn_file_actions_destroy(&actions);
    close(in[0]);
    close(out[1]);

    size_t length = 0;
    ssize_t count;
    while ((count = read(out[0], output + length, OUTPUT_ROOM - 1 - length)) > 0)
        length += (size_t)count;
    output[length] = '\0';
    close(out[0]);
    int status = 0;
    if (waitpid(child, &status, 0) < 0 || status != 0 || length == OUTPUT_ROOM - 1)
        fail(input, "The program fails, or prints too much.");
}

int main(int count, char **arguments)
{
    if (count != 5)
        fail("", "Usage: check_all PROGRAM SHARE SHARES LARGEST_K");
    long share = strtol(arguments[2], NULL, 10), shares = strtol(arguments[3], NULL, 10);
    long largest_k = strtol(arguments[4], NULL, 10), checked = 0;
    static char output[OUTPUT_ROOM];
    for (int k = 1; k <= largest_k; k++) {
        for (long cell = share; cell < 1L << 2 * k; cell += shares, checked++) {
            char input[64];
            snprintf(input, sizeof input, "%d %ld %ld\n", k, (cell >> k) + 1,
                     cell % (1 << k) + 1);
            run(arguments[1], input, output);
            Judgement judgement = tiling_check(input, output);
            if (judgement.verdict != VERDICT_AC)
                fail(input, judgement.message);
        }
    }
    printf("%ld\n", checked);
    return EXIT_SUCCESS;
}
