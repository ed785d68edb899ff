// Times the reference of cover/7 against textbook dancing links, and against BENCH_PEER if set.
// With --textbook, this program is that yardstick, so both read their input with the same code.
#include "base/files.h"
#include "base/spawn.h"
#include "bench/measure.h"
#include "cover/bench/textbook.h"
#include "cover/count/recipes.h"
#include "cover/given/command.h"
#include "cover/matrix_text.h"
#include "cover/tests/shuffled.h"
#include "engine/run/process.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SOLVER "build/programs/cover/solver"

enum {
    ROUNDS = 3,
    QUICK_ROUNDS = 41, // For runs of milliseconds, where starting a process is half the time.
    MEMORY_TARGET_MB = 256
};

typedef struct {
    const char *recipe;
    const char *count;
    double one_thread; // How many times faster it must be; 0 for "within 10%".
    double two_threads;
    int rounds; // 0 for an instance that is only checked.
    bool is_shuffled;
} Entry;

static const Entry entries[] = {
    {"pentominoes 6 10", "9356", 8, 14, ROUNDS, false},
    {"queens 14", "365596", 4, 7, ROUNDS, false},
    {"trominoes 9 9", "1193600", 3, 5, ROUNDS, false},
    {"pentominoes 6 10", "9356", 8, 14, ROUNDS, true},
    {"queens 14", "365596", 4, 7, ROUNDS, true},
    {"trominoes 9 9", "1193600", 3, 5, ROUNDS, true},
    {"sudoku 4 150 1", "384218", .rounds = ROUNDS},
    {"sudoku 4 130 1", "1069", .rounds = QUICK_ROUNDS},
    {"chain 16000", "1", .rounds = ROUNDS},
    {"chain 16000 1", "1", .rounds = ROUNDS},
    {.recipe = "chain 100000 1", .count = "1"},
    {.recipe = "pentominoes 8 8 2", .count = "520"},
    {.recipe = "pentominoes 4 15", .count = "1472"},
    {.recipe = "queens 12", .count = "14200"},
    {.recipe = "queens 13", .count = "73712"},
    {.recipe = "dominoes 8 8", .count = "12988816"},
    {.recipe = "trominoes 9 12", .count = "467966840"}, // It fills the memo.
};

// One entry, ready to run.
typedef struct {
    const Entry *entry;
    const char *self;
    const char *scratch;
    char *input;
    bool peer_is_right;
} Race;

static char *build_input(const Entry *entry)
{
    Instance instance;
    if (!cover_recipe_build(entry->recipe, &instance))
        fatal("unknown recipe: %s", entry->recipe);
    if (entry->is_shuffled) {
        Instance model = instance;
        instance = cover_shuffled(&model, &(Random){1});
        instance_free(&model);
    }
    char *text = matrix_text(&instance);
    instance_free(&instance);
    return text;
}

static bool has_number(const char *text, const char *number)
{
    for (const char *at = strstr(text, number); at != NULL; at = strstr(at + 1, number))
        if ((at == text || !isdigit((unsigned char)at[-1])) &&
            !isdigit((unsigned char)at[strlen(number)]))
            return true;
    return false;
}

static void require_count(const Race *race, const char *output)
{
    char *due = format("%s\n", race->entry->count);
    if (output == NULL || strcmp(output, due) != 0)
        fatal("%s has %s covers, but a solver printed '%s'", race->entry->recipe,
              race->entry->count, output != NULL ? output : "");
    free(due);
}

// Runs the solver as the judge does, on all cores.
static void check(const Race *race)
{
    char *warden = realpath("build/warden", NULL);
    List arguments = {0};
    list_adopt(&arguments, realpath(SOLVER, NULL));
    Command command = {
        .arguments = &arguments,
        .scratch = race->scratch,
        .folder = ".",
        .input = race->input,
        .limits = {.time_ms = 60000, .memory_mb = 4 * MEMORY_TARGET_MB, .output_mb = 1},
    };
    Outcome outcome = process_run(&(Launcher){.warden = warden}, &command);
    require_count(race, outcome.output.data);
    double megabytes = (double)outcome.report.memory_kb / 1024;
    printf("%s%s: the count is right, %s; %ld ms of CPU; peak memory %.1f MB  target <= %d MB  "
           "%s\n",
           race->entry->recipe, race->entry->is_shuffled ? ", shuffled" : "",
           race->entry->count, outcome.report.time_ms, megabytes, MEMORY_TARGET_MB,
           megabytes <= MEMORY_TARGET_MB ? "met" : "MISSED");
    fflush(stdout);
    outcome_free(&outcome);
    list_free(&arguments);
    free(warden);
}

// Solvers word their answers as they like, on either stream, and some refuse large instances.
static void run_peer(void *context)
{
    Race *race = context;
    List shell = {0};
    LIST_ADD(&shell, "sh", "-c", "exec 2>&1; eval \"$BENCH_PEER\"");
    Text output = {0};
    int status = spawn_run(&shell, race->input, &output);
    race->peer_is_right &=
        status == 0 && output.data != NULL && has_number(output.data, race->entry->count);
    free(output.data);
    list_free(&shell);
}

// The order of the contenders.
enum {
    TEXTBOOK,
    ONE_THREAD,
    TWO_THREADS,
    PORTABLE,
    PEER,
    CONTENDERS
};

static void report_ratio(const char *what, double ours_ms, double other_ms)
{
    printf("%-46s %9.2f ms against %9.2f ms  %6.2fx\n", what, ours_ms, other_ms,
           other_ms / ours_ms);
}

static void report(const Race *race, const double *ms, bool has_peer)
{
    const Entry *entry = race->entry;
    if (entry->one_thread > 0) {
        bench_report_speedup("  one thread, against textbook links", ms[ONE_THREAD],
                             ms[TEXTBOOK], entry->one_thread);
        bench_report_speedup("  two threads, against textbook links", ms[TWO_THREADS],
                             ms[TEXTBOOK], entry->two_threads);
        report_ratio("  portable, one thread, against textbook links", ms[PORTABLE],
                     ms[TEXTBOOK]);
    } else {
        bench_report_at_most("  one thread, as a share of textbook links", ms[ONE_THREAD],
                             ms[TEXTBOOK], 1.1);
    }
    if (has_peer && race->peer_is_right) {
        report_ratio("  one thread, against the peer", ms[ONE_THREAD], ms[PEER]);
        report_ratio("  two threads, against the peer", ms[TWO_THREADS], ms[PEER]);
    } else if (has_peer) {
        printf("  the peer failed, or did not print %s\n", entry->count);
    }
}

static void run_race(Race *race)
{
    const char *peer = getenv("BENCH_PEER");
    bool has_peer = peer != NULL && peer[0] != '\0' && !race->entry->is_shuffled;
    char *input = format("%s/input", race->scratch);
    file_write_text(input, race->input);
    BenchProgram programs[PEER] = {0};
    LIST_ADD(&programs[TEXTBOOK].arguments, race->self, "--textbook");
    LIST_ADD(&programs[ONE_THREAD].arguments, SOLVER, "--threads=1");
    LIST_ADD(&programs[TWO_THREADS].arguments, SOLVER, "--threads=2");
    LIST_ADD(&programs[PORTABLE].arguments, SOLVER, "--threads=1", "--portable");
    Contender contenders[CONTENDERS] = {[PEER] = {.run = run_peer, .context = race}};
    char *outputs[PEER];
    for (int i = 0; i < PEER; i++) {
        programs[i].input = input;
        programs[i].output = outputs[i] = format("%s/output%d", race->scratch, i);
        contenders[i] = bench_program(&programs[i]);
    }

    double ms[CONTENDERS];
    bench_race(contenders, has_peer ? CONTENDERS : PEER, race->entry->rounds, ms);
    for (int i = 0; i < PEER; i++) {
        char *output = file_must_read(outputs[i], NULL);
        require_count(race, output);
        free(output);
        free(outputs[i]);
        list_free(&programs[i].arguments);
    }
    free(input);
    report(race, ms, has_peer);
}

static uint64_t count_by_textbook(void *settings, const Instance *instance, CoverVisitor visit,
                                  void *context)
{
    (void)settings;
    (void)visit;
    (void)context;
    return textbook_count(instance);
}

int main(int argc, char **argv)
{
    if (argc == 2 && strcmp(argv[1], "--textbook") == 0)
        return cover_command(argv + 1, &(CoverProgram){.search = count_by_textbook});
    char *scratch = folder_make_unique("build", "cover-bench");
    for (size_t i = 0; i < COUNT_OF(entries); i++) {
        Race race = {&entries[i], argv[0], scratch, build_input(&entries[i]), true};
        check(&race);
        if (entries[i].rounds > 0)
            run_race(&race);
        free(race.input);
    }
    tree_remove(scratch);
    free(scratch);
    return EXIT_SUCCESS;
}
