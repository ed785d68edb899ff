#include "class/crew.h"

#include "base/spawn.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

// A worker's exit status. Any other is a fault.
enum {
    WORKER_GRADED = 10,
    WORKER_UNCHANGED = 11
};

enum {
    // A slow test gets two cores, which may be the halves of one.
    CORES_OF_A_TURN = 2,
    // Each worker that awaits its turn holds a scratch folder.
    MOST_WAITING = 64
};

typedef struct {
    pid_t process; // 0 when idle.
    size_t student;
    int socket; // Its standard error. There it asks for a turn, by a zero byte, and is given it.
    Text said;
    int cores; // None while it awaits its turn.
} Worker;

typedef struct {
    const Crew *crew;
    Worker *workers;
    size_t worker_count;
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

static int await_turn(void)
{
    static char cores;
    if (cores == 0 && (write(STDERR_FILENO, "", 1) != 1 || kill(getppid(), SIGCHLD) != 0 ||
                       read(STDERR_FILENO, &cores, 1) != 1))
        fatal("cannot wait for a turn: %s", strerror(errno));
    return cores;
}

static _Noreturn void work(WorkerPool *pool, const Worker *worker, int socket)
{
    const Crew *crew = pool->crew;
    Assignment assignment = *crew->assignment;
    assignment.await_turn = await_turn;
    close(pool->lifeline[1]);
    dup2(socket, STDERR_FILENO);
    fatal_set_hook(NULL);
    sigprocmask(SIG_SETMASK, &pool->usual_signals, NULL);
    pthread_t watcher;
    if (pthread_create(&watcher, NULL, await_parent, &pool->lifeline[0]) != 0)
        fatal("cannot start a thread");
    const Student *student = &crew->students[worker->student];
    const char *path = crew->results->items[worker->student];
    if (crew->is_searching)
        result_search(&assignment, crew->sandbox, student, path);
    bool has_graded =
        crew->is_searching || result_update(&assignment, crew->sandbox, student, path);
    _exit(has_graded ? WORKER_GRADED : WORKER_UNCHANGED);
}

static void start(WorkerPool *pool, Worker *worker, size_t student)
{
    *worker = (Worker){.student = student, .cores = 1};
    int theirs = -1;
    spawn_make_pipe(&worker->socket, &theirs, true);
    fcntl(worker->socket, F_SETFL, O_NONBLOCK);
    fflush(NULL);
    worker->process = fork();
    if (worker->process < 0)
        fatal("cannot start a process: %s", strerror(errno));
    if (worker->process == 0)
        work(pool, worker, theirs);
    close(theirs);
}

static void hear(Worker *worker)
{
    char chunk[4096];
    for (ssize_t count; (count = read(worker->socket, chunk, sizeof chunk)) > 0;) {
        bool asks_for_turn = chunk[count - 1] == '\0';
        text_add_bytes(&worker->said, chunk, (size_t)count - asks_for_turn);
        worker->cores = asks_for_turn ? 0 : worker->cores;
    }
}

static void record_fault(const WorkerPool *pool, const Worker *worker, int status)
{
    int length = (int)worker->said.length;
    const char *said = length > 0 ? worker->said.data : "";
    length -= ends_with(said, "\n");
    char *message = WIFSIGNALED(status) ? format("the grader was ended by signal %d. %.*s",
                                                 WTERMSIG(status), length, said)
                                        : format("%.*s", length, said);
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
        if (!crew->is_searching)
            record_fault(pool, worker, status);
    }
    Result result = result_read(crew->results->items[worker->student]);
    fprintf(stderr, "[%zu/%zu] %s: ", tally->graded + tally->unchanged + tally->faults,
            crew->results->count, crew->students[worker->student].stem);
    const char *said = worker->said.length > 0 ? worker->said.data : "";
    if (crew->is_searching && code == WORKER_GRADED)
        fputs("searched\n", stderr);
    else if (crew->is_searching)
        fprintf(stderr, "the search broke off, and the grade stands. %.*s\n",
                (int)strcspn(said, "\n"), said);
    else if (result.error != NULL)
        fprintf(stderr, "NOT GRADED: %s\n", result.error);
    else
        fprintf(stderr, "%.4g of %g from tests%s\n", result.score, result.max_score,
                code == WORKER_UNCHANGED ? ", unchanged" : "");
    result_free(&result);
    close(worker->socket);
    free(worker->said.data);
    *worker = (Worker){0};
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
    for (Worker *worker = pool->workers; worker < pool->workers + pool->worker_count;
         worker++) {
        if (worker->process == 0)
            continue;
        int status = 0;
        bool has_ended = waitpid(worker->process, &status, WNOHANG) > 0;
        hear(worker);
        if (!has_ended)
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

// Puts a free core to use, if there is one. New students come before those with slow tests.
static bool assign_core(WorkerPool *pool, size_t *next)
{
    int free_cores = pool->crew->jobs, waiting = 0;
    Worker *idle = NULL, *first_waiting = NULL;
    for (Worker *worker = pool->workers; worker < pool->workers + pool->worker_count;
         worker++) {
        free_cores -= worker->cores;
        idle = worker->process == 0 ? worker : idle;
        if (worker->process == 0 || worker->cores > 0)
            continue;
        waiting++;
        if (first_waiting == NULL || worker->student < first_waiting->student)
            first_waiting = worker;
    }
    bool takes_new = *next < pool->crew->results->count && waiting < MOST_WAITING;
    if (takes_new && free_cores > 0 && idle != NULL) {
        start(pool, idle, (*next)++);
        return true;
    }
    char cores = pool->crew->jobs < CORES_OF_A_TURN ? 1 : CORES_OF_A_TURN;
    if (takes_new || first_waiting == NULL || free_cores < cores)
        return false;
    first_waiting->cores = (unsigned char)cores;
    // A worker that has died meanwhile is soon found.
    if (send(first_waiting->socket, &cores, 1, MSG_NOSIGNAL) < 0 && errno != EPIPE)
        fatal("cannot reach a worker: %s", strerror(errno));
    return true;
}

Tally crew_run(const Crew *crew)
{
    WorkerPool pool = {.crew = crew, .worker_count = (size_t)crew->jobs + MOST_WAITING};
    pool.workers = must_alloc(pool.worker_count, sizeof(Worker));
    if (pipe(pool.lifeline) != 0)
        fatal("cannot make a pipe: %s", strerror(errno));
    fcntl(pool.lifeline[0], F_SETFD, FD_CLOEXEC);
    sigset_t awaited = awaited_signals();
    sigprocmask(SIG_BLOCK, &awaited, &pool.usual_signals);

    size_t next = 0, count = crew->results->count;
    while (pool.tally.graded + pool.tally.unchanged + pool.tally.faults < count) {
        while (assign_core(&pool, &next))
            continue;
        await_workers(&pool, &awaited);
    }
    workspace_sweep();
    sigprocmask(SIG_SETMASK, &pool.usual_signals, NULL);
    close(pool.lifeline[0]);
    close(pool.lifeline[1]);
    free(pool.workers);
    return pool.tally;
}
