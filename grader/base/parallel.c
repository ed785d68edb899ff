#include "base/parallel.h"

#include "base/fatal.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

typedef struct {
    atomic_size_t next;
    size_t count;
    void (*job)(void *context, size_t index);
    void *context;
} Queue;

static void *work(void *shared)
{
    Queue *queue = shared;
    for (size_t index; (index = queue->next++) < queue->count;)
        queue->job(queue->context, index);
    return NULL;
}

void parallel_for(size_t count, int workers, void (*job)(void *context, size_t index),
                  void *context)
{
    Queue queue = {.count = count, .job = job, .context = context};
    pthread_t *threads = must_alloc(count, sizeof *threads);
    // The caller is a worker too, so the jobs get done even when no thread can start.
    size_t started = 0;
    while (started + 1 < count && (int)started + 1 < workers &&
           pthread_create(&threads[started], NULL, work, &queue) == 0)
        started++;
    work(&queue);
    for (size_t i = 0; i < started; i++)
        pthread_join(threads[i], NULL);
    free(threads);
}
