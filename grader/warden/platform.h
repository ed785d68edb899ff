/**
 * @file
 * Everything that POSIX lacks. Off Linux each function does the little that it can, and the
 * warden falls back on resource limits and the clock.
 */
#ifndef WARDEN_PLATFORM_H
#define WARDEN_PLATFORM_H

#include <stdbool.h>
#include <sys/types.h>

/** What the calling process's descendants use now. */
typedef struct {
    bool is_known;  /**< Whether the system tells. If not, the rest is zero. */
    bool is_busy;   /**< Whether any thread runs or could, as opposed to sleeping. */
    long time_ms;   /**< CPU time. */
    long memory_kb; /**< Resident memory. */
    int processes;  /**< How many there are, up to #PROCESS_LIMIT + 1. */
} Usage;

enum {
    /** More processes than this count as running out of memory. */
    PROCESS_LIMIT = 256
};

/** How many cores this process may use. */
int platform_core_count(void);

/** Makes the caller the heir of its orphaned descendants, and closed to their debuggers. */
void platform_become_warden(void);

/** In the child: dies with the warden, and gets the same addresses on every run. */
void platform_become_ward(void);

/** Adds up the caller's descendants. @p child is the one that it started. */
Usage platform_usage(pid_t child);

/** Kills the caller's descendants, including those that left the process group. */
void platform_kill_descendants(void);

/**
 * waitpid() for any child, without waiting. It adds the child's CPU time to @p time_us, and
 * raises @p peak_kb to the child's peak of resident memory.
 */
pid_t platform_reap(int *status, long *time_us, long *peak_kb);

#endif
