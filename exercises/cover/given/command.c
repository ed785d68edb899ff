#include "command.h"

#include "dlx_reader.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum {
    SHALLOW_LEVELS = 10000, // A recursion this deep fits in the usual stack of 8 MB.
    STACK_PER_LEVEL = 512,
    STACK_STEP = 1024 * 1024,
    GO_ON = -1 // Not an exit status.
};

typedef struct {
    const CoverProgram *program;
    const char *path; // Null for standard input.
    uint64_t wanted;  // How many covers to list; 0 for none.
    Instance instance;
    int *sorted; // Room for one cover.
    uint64_t listed;
    uint64_t found;
} Job;

static int print_help(const CoverProgram *program)
{
    printf("Counts the exact covers of a DLX file, or of standard input.\n"
           "Arguments: [FLAG...] [FILE]\n"
           "  --list       print each cover on a line, and then their number\n"
           "  --first N    the same, but stop after N covers\n"
           "%s"
           "  --help       print this\n",
           program->flag_help != NULL ? program->flag_help : "");
    return EXIT_SUCCESS;
}

static int refuse(const char *cause, const char *word)
{
    InputError error;
    input_fail(&error, 0, "%s '%s'; try --help", cause, word);
    return input_refuse(&error);
}

static bool read_positive(const char *word, uint64_t *value)
{
    long long number = 0;
    bool ok = input_number(input_word_of(word), 1, LLONG_MAX, &number);
    *value = (uint64_t)number;
    return ok;
}

static int read_arguments(Job *job, char **words)
{
    const CoverProgram *program = job->program;
    for (int taken = 1; *words != NULL; words += taken) {
        const char *word = *words;
        taken = 1;
        if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0)
            return print_help(program);
        if (strcmp(word, "--list") == 0) {
            job->wanted = job->wanted > 0 ? job->wanted : UINT64_MAX;
        } else if (strcmp(word, "--first") == 0 || strncmp(word, "--first=", 8) == 0) {
            const char *equals = strchr(word, '=');
            const char *number = equals != NULL ? equals + 1 : words[taken++];
            if (number == NULL || !read_positive(number, &job->wanted))
                return refuse("--first needs a number from 1 up, not", number ? number : "");
        } else if (word[0] == '-' && word[1] != '\0') {
            taken = program->take_flag ? program->take_flag(program->settings, words) : 0;
            if (taken <= 0)
                return taken == 0 ? refuse("unknown flag", word) : EXIT_FAILURE;
        } else if (job->path == NULL) {
            job->path = word;
        } else {
            return refuse("there is a second file,", word);
        }
    }
    return GO_ON;
}

static bool read_instance(Job *job, InputError *error)
{
    if (job->path == NULL || strcmp(job->path, "-") == 0)
        return dlx_read(stdin, &job->instance, error);
    FILE *file = fopen(job->path, "rb");
    if (file == NULL)
        return input_fail(error, 0, "cannot open '%s': %s", job->path, strerror(errno));
    bool ok = dlx_read(file, &job->instance, error);
    fclose(file);
    return ok;
}

static int compare_numbers(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

// Options are printed in the file's order, so a cover looks the same from every solver.
static bool print_cover(void *context, const int *options, int count)
{
    Job *job = context;
    memcpy(job->sorted, options, (size_t)count * sizeof *options);
    qsort(job->sorted, (size_t)count, sizeof *options, compare_numbers);
    for (int i = 0; i < count; i++) {
        fputs(i > 0 ? " | " : "", stdout);
        dlx_write_option(stdout, &job->instance, job->sorted[i]);
    }
    putchar('\n');
    return ++job->listed < job->wanted && !ferror(stdout);
}

static void *search(void *context)
{
    Job *job = context;
    const CoverProgram *program = job->program;
    CoverVisitor visit = job->wanted > 0 ? print_cover : NULL;
    job->found = program->search(program->settings, &job->instance, visit, job);
    return NULL;
}

// A recursive search may go one call deeper for each primary item. Only a thread can be given
// a stack of a chosen size, so a large instance is searched on one, if there is room.
static void search_with_room(Job *job)
{
    size_t levels = (size_t)job->instance.primary_count;
    pthread_attr_t attributes;
    pthread_t thread;
    bool started = false;
    if (levels > SHALLOW_LEVELS && pthread_attr_init(&attributes) == 0) {
        size_t size = (levels * STACK_PER_LEVEL / STACK_STEP + 2) * STACK_STEP;
        started = pthread_attr_setstacksize(&attributes, size) == 0 &&
                  pthread_create(&thread, &attributes, search, job) == 0;
        pthread_attr_destroy(&attributes);
    }
    if (started)
        pthread_join(thread, NULL);
    else
        search(job);
}

static bool print_count(const Job *job, InputError *error)
{
    if (job->found == COVER_TOO_MANY)
        return input_fail(error, 0, "there are too many covers to count in 64 bits");
    printf("%" PRIu64 "\n", job->wanted > 0 ? job->listed : job->found);
    if (fflush(stdout) != 0 || ferror(stdout))
        return input_fail(error, 0, "the output cannot be written");
    return true;
}

int cover_command(char **argv, const CoverProgram *program)
{
    Job job = {.program = program};
    int status = read_arguments(&job, argv + 1);
    if (status != GO_ON)
        return status;
    InputError error;
    if (!read_instance(&job, &error))
        return input_refuse(&error);

    job.sorted = cover_alloc((size_t)job.instance.primary_count, sizeof *job.sorted);
    search_with_room(&job);
    free(job.sorted);
    instance_free(&job.instance);
    return print_count(&job, &error) ? EXIT_SUCCESS : input_refuse(&error);
}
