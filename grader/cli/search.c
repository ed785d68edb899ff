#include "cli/search.h"

#include "base/spawn.h"
#include "cli/work.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    COMPLAINT_LIMIT = 300
};

bool search_is_due(const Arguments *arguments, const StageResult *graded)
{
    return arguments_want_suspects(arguments) && graded->status == STATUS_FAILED &&
           (graded->failure == NULL || graded->failure->kind != FAILURE_COMPILE);
}

// The socket closes when the parent dies, however that comes about.
static void *end_with_parent(void *socket)
{
    char byte;
    while (read(*(int *)socket, &byte, 1) < 0 && errno == EINTR)
        continue;
    _exit(EXIT_FAULT);
}

// Sends a zero byte and the packed result. What comes before that is its standard error.
static _Noreturn void search(const Course *course, const Arguments *arguments,
                             const Stage *stage, StageResult *graded, int socket)
{
    fatal_set_hook(NULL);
    dup2(socket, STDERR_FILENO);
    pthread_t watcher;
    if (pthread_create(&watcher, NULL, end_with_parent, &socket) != 0)
        fatal("cannot start a thread");
    GradeOptions options = work_options(course, arguments);
    Result result = {.stages = graded, .stage_count = 1};
    const char *file = argument(arguments, "file", NULL);
    if (file != NULL)
        locate_file(course, stage, file, &result, &options);
    else
        locate_stages(course, &result, &options);
    dprintf(socket, "%c%s", '\0', stage_result_pack(graded));
    _exit(EXIT_SUCCESS);
}

void search_stage(const Course *course, const Arguments *arguments, const Stage *stage,
                  StageResult *graded)
{
    int ours = -1, theirs = -1;
    spawn_make_pipe(&ours, &theirs, true);
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        close(ours);
        search(course, arguments, stage, graded, theirs);
    }
    close(theirs);
    Text reply = {0};
    text_add(&reply, "");
    char chunk[4096];
    for (ssize_t count; (count = read(ours, chunk, sizeof chunk)) > 0;)
        text_add_bytes(&reply, chunk, (size_t)count);
    close(ours);
    size_t said = strlen(reply.data);
    StageResult searched;
    if (child > 0 && spawn_wait(child) == 0 && said < reply.length &&
        stage_result_unpack(reply.data + said + 1, &searched)) {
        stage_result_free(graded);
        *graded = searched;
    } else {
        char *complaint = printable(reply.data, strcspn(reply.data, "\n"), COMPLAINT_LIMIT);
        list_addf(&graded->notes,
                  "The search for the faulty line broke off. The grade stands.%s%s",
                  said > 0 ? "\n" : "", complaint);
        free(complaint);
    }
    free(reply.data);
}
