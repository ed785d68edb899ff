#include "class/crew.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

// A worker's exit status. Any other is a fault.
enum {
    WORKER_GRADED = 10,
    WORKER_UNCHANGED = 11
};

typedef struct {
    pid_t process; // 0 when idle.
    size_t student;
    FILE *errors;
} Worker;

typedef struct {
    const Crew *crew;
    Worker *workers;
    int lifeline[2]; // Only the parent holds the writing end, so it closes when that dies.
    sigset_t usual_signals;
    Tally tally;
} WorkerPool;

static void *await_parent(void *lifeline)
{
    char byte;
    while (read(*(int *)lifeline, &byte, 1) < 0 && errno == EINTR)
        continue;
    _exit(EXIT_FAULT);
}

static _Noreturn void work(WorkerPool *pool, const Worker *worker)
{
    const Crew *crew = pool->crew;
    close(pool->lifeline[1]);
    dup2(fileno(worker->errors), STDERR_FILENO);
    fatal_set_hook(NULL);
    sigprocmask(SIG_SETMASK, &pool->usual_signals, NULL);
    pthread_t watcher;
    if (pthread_create(&watcher, NULL, await_parent, &pool->lifeline[0]) != 0)
        fatal("cannot start a thread");
    bool has_graded =
        result_update(crew->assignment, crew->sandbox, &crew->students[worker->student],
                      crew->results->items[worker->student]);
    _exit(has_graded ? WORKER_GRADED : WORKER_UNCHANGED);
}

static void start(WorkerPool *pool, Worker *worker, size_t student)
{
    *worker = (Worker){.student = student, .errors = tmpfile()};
    if (worker->errors == NULL)
        fatal("cannot make a temporary file: %s", strerror(errno));
    fcntl(fileno(worker->errors), F_SETFD, FD_CLOEXEC);
    fflush(NULL);
    worker->process = fork();
    if (worker->process < 0)
        fatal("cannot start a process: %s", strerror(errno));
    if (worker->process == 0)
        work(pool, worker);
}

static void record_fault(const WorkerPool *pool, const Worker *worker, int status)
{
    char said[2000];
    rewind(worker->errors);
    size_t length = fread(said, 1, sizeof said - 1, worker->errors);
    said[length > 0 && said[length - 1] == '\n' ? length - 1 : length] = '\0';
    char *message = WIFSIGNALED(status) ? format("the grader was ended by signal %d. %s",
                                                 WTERMSIG(status), said)
                                        : must_copy(said);
    result_write_fault(&pool->crew->students[worker->student], message,
                       pool->crew->results->items[worker->student]);
    free(message);
}

static void finish(WorkerPool *pool, Worker *worker, int status)
{
    const Crew *crew = pool->crew;
    Tally *tally = &pool->tally;
    int code = WIFEXITED(status) ? WEXITSTATUS(status) : EXIT_FAULT;
    if (code == WORKER_GRADED) {
        tally->graded++;
    } else if (code == WORKER_UNCHANGED) {
        tally->unchanged++;
    } else {
        tally->faults++;
        record_fault(pool, worker, status);
    }
    Result result = result_read(crew->results->items[worker->student]);
    fprintf(stderr, "[%zu/%zu] %s: ", tally->graded + tally->unchanged + tally->faults,
            crew->results->count, crew->students[worker->student].stem);
    if (result.error != NULL)
        fprintf(stderr, "NOT GRADED: %s\n", result.error);
    else
        fprintf(stderr, "%.4g of %g from tests%s\n", result.score, result.max_score,
                code == WORKER_UNCHANGED ? ", unchanged" : "");
    result_free(&result);
    fclose(worker->errors);
    worker->process = 0;
}

static _Noreturn void stop(WorkerPool *pool, int cause)
{
    close(pool->lifeline[1]);
    while (wait(NULL) > 0)
        continue;
    workspace_sweep();
    fprintf(stderr, "\nStopped. The same command goes on from here.\n");
    sigprocmask(SIG_SETMASK, &pool->usual_signals, NULL);
    raise(cause);
    exit(EXIT_FAULT);
}

// Waits for news. A request to stop comes first, so that a worker which that same request
// has ended is not taken for a fault.
static void await_workers(WorkerPool *pool, const sigset_t *awaited)
{
    int cause = 0;
    sigwait(awaited, &cause);
    if (cause != SIGCHLD)
        stop(pool, cause);
    for (int i = 0; i < pool->crew->jobs; i++) {
        Worker *worker = &pool->workers[i];
        int status = 0;
        if (worker->process == 0 || waitpid(worker->process, &status, WNOHANG) <= 0)
            continue;
        if (WIFSIGNALED(status) && sigismember(awaited, WTERMSIG(status)))
            stop(pool, WTERMSIG(status));
        finish(pool, worker, status);
    }
}

// Under nohup, or in the background of a script, some requests to stop are to be ignored.
static sigset_t awaited_signals(void)
{
    static const int requests[] = {SIGINT, SIGTERM, SIGHUP};
    sigset_t awaited;
    sigemptyset(&awaited);
    signal(SIGCHLD, SIG_DFL);
    sigaddset(&awaited, SIGCHLD);
    for (size_t i = 0; i < COUNT_OF(requests); i++) {
        struct sigaction action;
        if (sigaction(requests[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
            sigaddset(&awaited, requests[i]);
    }
    return awaited;
}

Tally crew_run(const Crew *crew)
{
    WorkerPool pool = {.crew = crew, .workers = must_alloc((size_t)crew->jobs, sizeof(Worker))};
    if (pipe(pool.lifeline) != 0)
        fatal("cannot make a pipe: %s", strerror(errno));
    fcntl(pool.lifeline[0], F_SETFD, FD_CLOEXEC);
    sigset_t awaited = awaited_signals();
    sigprocmask(SIG_BLOCK, &awaited, &pool.usual_signals);

    size_t next = 0, count = crew->results->count;
    while (pool.tally.graded + pool.tally.unchanged + pool.tally.faults < count) {
        for (int i = 0; i < crew->jobs && next < count; i++)
            if (pool.workers[i].process == 0)
                start(&pool, &pool.workers[i], next++);
        await_workers(&pool, &awaited);
    }
    workspace_sweep();
    sigprocmask(SIG_SETMASK, &pool.usual_signals, NULL);
    close(pool.lifeline[0]);
    close(pool.lifeline[1]);
    free(pool.workers);
    return pool.tally;
}
