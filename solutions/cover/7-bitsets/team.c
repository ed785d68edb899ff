// Threads that share out one search tree.
#include "solver.h"

// solution: begin
// stub: // Optional: room for threads.
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

// Nobody can tell in advance which subtrees are large, so the tree is not divided in advance.
// One thread starts on all of it. A busy thread looks up now and then, and if another is idle
// it leaves one of its own branches on the tray. A short search never starts a second thread.
struct Team {
    const Job *job;
    atomic_int idle;       // Threads without work, those not yet started included.
    pthread_mutex_t lock;  // Guards all that follows.
    pthread_cond_t change; // The tray is filled, or the work is done.
    pthread_t *helpers;
    int helper_count;
    int unstarted;
    int unfinished; // Subtrees on the tray or being counted.
    Path tray;
    bool is_tray_full;
    uint64_t covers;
};

enum {
    STACK_BYTES = 8 * 1024 * 1024 // Some systems give a thread too little for a deep search.
};

static Path path_new(const Team *team)
{
    size_t longest = (size_t)team->job->table.instance->primary_count;
    return (Path){.options = cover_alloc(longest, sizeof(int))};
}

// Counts what turns up on the tray, until all is counted.
static void *work(void *context)
{
    Team *team = context;
    Search *search = search_new(team->job, team);
    Path task = path_new(team);
    pthread_mutex_lock(&team->lock);
    while (team->unfinished > 0) {
        if (!team->is_tray_full) {
            pthread_cond_wait(&team->change, &team->lock);
            continue;
        }
        Path spare = task;
        task = team->tray;
        team->tray = spare;
        team->is_tray_full = false;
        pthread_mutex_unlock(&team->lock);

        uint64_t covers = search_count(search, task);

        pthread_mutex_lock(&team->lock);
        team->covers = add_covers(team->covers, covers);
        team->unfinished--;
        team->idle++;
    }
    pthread_cond_broadcast(&team->change);
    pthread_mutex_unlock(&team->lock);
    free(task.options);
    search_free(search);
    return NULL;
}

// If the system refuses a thread, those that there are do the work.
static void start_helper(Team *team)
{
    pthread_attr_t attributes;
    bool started = false;
    if (pthread_attr_init(&attributes) == 0) {
        pthread_t *helper = &team->helpers[team->helper_count];
        started = pthread_attr_setstacksize(&attributes, STACK_BYTES) == 0 &&
                  pthread_create(helper, &attributes, work, team) == 0;
        pthread_attr_destroy(&attributes);
    }
    team->unstarted--;
    if (started)
        team->helper_count++;
    else
        team->idle--;
}

void team_offer(Team *team, Search *search)
{
    if (team->idle == 0)
        return;
    pthread_mutex_lock(&team->lock);
    if (team->unstarted > 0 && team->unstarted == team->idle)
        start_helper(team);
    if (team->idle > team->unstarted && !team->is_tray_full &&
        search_give(search, &team->tray)) {
        team->is_tray_full = true;
        team->unfinished++;
        team->idle--;
        pthread_cond_signal(&team->change);
    }
    pthread_mutex_unlock(&team->lock);
}

uint64_t team_count(const Job *job, int threads)
{
    Team team = {
        .job = job,
        .idle = threads - 1,
        .helpers = cover_alloc((size_t)threads, sizeof(pthread_t)),
        .unstarted = threads - 1,
        .unfinished = 1,
        .is_tray_full = true, // With the empty path: the whole tree.
    };
    team.tray = path_new(&team);
    pthread_mutex_init(&team.lock, NULL);
    pthread_cond_init(&team.change, NULL);
    work(&team);
    for (int i = 0; i < team.helper_count; i++)
        pthread_join(team.helpers[i], NULL);
    pthread_cond_destroy(&team.change);
    pthread_mutex_destroy(&team.lock);
    free(team.tray.options);
    free(team.helpers);
    return team.covers;
}
// solution: end
