// What each of the steps 5 to 8 of cover/7 gains, in CPU time. The solver is the one that follows
// the hints, from the corpus. Each earlier step is that solver with one more technique turned off.
#include "base/fatal.h"
#include "base/files.h"
#include "base/text.h"
#include "bench/measure.h"
#include "cover/count/recipes.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

#define WORK "build/programs/cover/steps"

enum {
    ROUNDS = 3,
    STEPS = 5
};

// From the last step down: a name, and the sed command that makes it from the one before.
static const char *const steps[STEPS][2] = {
    {"memo", "1,/^====/d; /reference_search/,$d"},
    {"choice", "s/bool use_memo = /&false \\&\\& /"},
    {"squeeze", "s/= fast_choose(table, here, .*/= bit_table_choose(table, here);/"},
    {"plain", "s/if (choice.count >= 2 &&$/if (false \\&\\&/"},
    {"links", "s/> 16000/>= 0/"},
};

// The four timed tests, and then two puzzles as people meet them.
static const char *const recipes[] = {"ballast 11 200",     "ballast 11 200 3900",
                                      "ballast 11 0 0 200", "dominoes 8 8",
                                      "pentominoes 8 8 2",  "trominoes 9 9"};

// Runs the script, frees it, and returns the CPU milliseconds that it took.
static double run(char *script)
{
    struct rusage before, after;
    Contender contender = bench_script(script);
    getrusage(RUSAGE_CHILDREN, &before);
    contender.run(contender.context);
    getrusage(RUSAGE_CHILDREN, &after);
    free(script);
    return 1e3 * (double)(after.ru_utime.tv_sec - before.ru_utime.tv_sec) +
           1e-3 * (double)(after.ru_utime.tv_usec - before.ru_utime.tv_usec);
}

static void build_steps(void)
{
    run(format("root=$PWD && mkdir -p " WORK " && cd " WORK " && e=$root/exercises && "
               "s=$root/solutions/cover && g=$e/cover/given && "
               "cp \"$root/grader/cover/corpus/7-bitsets/correct.from-hints.edit\" step.c && "
               "cc -O2 -I\"$e/cover/7-bitsets\" -I\"$e/cover/3-dancing-links\" -c "
               "\"$s/7-bitsets/table.c\" \"$s\"/3-dancing-links/*.c \"$e\"/given/*.c "
               "\"$e/cover/7-bitsets/main.c\" \"$g/instance.c\" \"$g/dlx_reader.c\" "
               "\"$g/command.c\" \"$g/tournament.c\""));
    for (int step = 0; step < STEPS; step++)
        run(format("sed '%s' " WORK "/step.c >" WORK "/next.c && "
                   "! cmp -s " WORK "/step.c " WORK "/next.c && "
                   "mv " WORK "/next.c " WORK "/step.c && cc -O2 -pthread -include stdlib.h "
                   "-include exercises/cover/7-bitsets/bitsets.h " WORK "/step.c " WORK
                   "/*.o -o " WORK "/%s",
                   steps[step][1], steps[step][0]));
}

static void time_steps(const char *recipe)
{
    char *input = cover_recipe_text(recipe);
    if (input == NULL)
        fatal("unknown recipe: %s", recipe);
    file_write_text(WORK "/input.dlx", input);
    free(input);
    printf("%-20s", recipe);
    for (int step = STEPS - 1; step >= 0; step--) {
        double least = 0;
        for (int round = 0; round < ROUNDS; round++) {
            double time_ms = run(format("cd " WORK " && ./%s <input.dlx >%s.txt && "
                                        "cmp links.txt %s.txt",
                                        steps[step][0], steps[step][0], steps[step][0]));
            least = round == 0 || time_ms < least ? time_ms : least;
        }
        printf("  %s %5.0f ms", steps[step][0], least);
    }
    printf("\n");
    fflush(stdout);
}

int main(void)
{
    build_steps();
    for (size_t i = 0; i < COUNT_OF(recipes); i++)
        time_steps(recipes[i]);
    return 0;
}
