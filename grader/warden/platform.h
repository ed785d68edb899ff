/**
 * @file
 * What POSIX lacks, apart from watching processes, which family.h has. Off Linux each function
 * does the little that it can.
 */
#ifndef WARDEN_PLATFORM_H
#define WARDEN_PLATFORM_H

#include <sys/types.h>

/** What a process has used since it started. */
typedef struct {
    long time_us; /**< CPU time. */
    long peak_kb; /**< The peak of resident memory. */
    long waits;   /**< How often its threads have given up the CPU of their own accord. */
} Spent;

/** How many cores this process may use. */
int platform_core_count(void);

/** Makes the caller the heir of its orphaned descendants, and closed to their debuggers. */
void platform_become_warden(void);

/** In the child: dies with the warden, and gets the same addresses on every run. */
void platform_become_ward(void);

/** waitpid() that never blocks. @p spent is that of the process returned, or else zero. */
pid_t platform_wait(pid_t process, int flags, int *status, Spent *spent);

#endif
