// Ready-made: reads a DLX file, and counts or lists its covers with your bitsets_search().
#ifndef _GNU_SOURCE
#define _GNU_SOURCE // For sched_getaffinity().
#endif

#include "../../given/input.h"
#include "../given/command.h"
#include "bitsets.h"

#include <sched.h>
#include <string.h>
#include <unistd.h>

static const char flag_help[] =
    "  --threads N  count on at most N threads; one for each core unless given\n"
    "  --portable   use no instruction that some processors lack\n"
    "  --bitsets    search with bitsets whenever they fit in memory\n"
    "  --links      search with dancing links\n";

// A container or a batch system may grant fewer cores than the machine has.
static int count_cores(void)
{
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
#ifdef CPU_COUNT
    cpu_set_t granted;
    if (sched_getaffinity(0, sizeof granted, &granted) == 0)
        cores = CPU_COUNT(&granted);
#endif
    if (cores > BITSETS_MAX_THREADS)
        return BITSETS_MAX_THREADS;
    return cores < 1 ? 1 : (int)cores;
}

static bool read_threads(Settings *settings, const char *word)
{
    long long threads = 0;
    if (input_number(input_word_of(word), 1, BITSETS_MAX_THREADS, &threads)) {
        settings->threads = (int)threads;
        return true;
    }
    InputError error;
    input_fail(&error, 0, "--threads needs a number from 1 to %d, not '%s'",
               BITSETS_MAX_THREADS, word);
    input_refuse(&error);
    return false;
}

static int take_flag(void *context, char **words)
{
    static const char joined[] = "--threads=";
    Settings *settings = context;
    if (strcmp(words[0], "--threads") == 0)
        return read_threads(settings, words[1] != NULL ? words[1] : "") ? 2 : -1;
    if (strncmp(words[0], joined, strlen(joined)) == 0)
        return read_threads(settings, words[0] + strlen(joined)) ? 1 : -1;

    if (strcmp(words[0], "--portable") == 0)
        settings->portable = true;
    else if (strcmp(words[0], "--bitsets") == 0)
        settings->method = METHOD_BITSETS;
    else if (strcmp(words[0], "--links") == 0)
        settings->method = METHOD_LINKS;
    else
        return 0;
    return 1;
}

static uint64_t search(void *settings, const Instance *instance, CoverVisitor visit,
                       void *context)
{
    return bitsets_search(instance, *(const Settings *)settings, visit, context);
}

int main(int argc, char **argv)
{
    (void)argc;
    Settings settings = {.threads = count_cores()};
    CoverProgram program = {
        .search = search,
        .take_flag = take_flag,
        .flag_help = flag_help,
        .settings = &settings,
    };
    return cover_command(argv, &program);
}
