#define _GNU_SOURCE
#include "warden/platform.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

pid_t platform_wait(pid_t process, int flags, int *status, Spent *spent)
{
    struct rusage usage = {0};
    pid_t child = wait4(process, status, flags | WNOHANG, &usage);
    if (child <= 0)
        usage = (struct rusage){0}; // qemu fills it with garbage.
#ifdef __APPLE__
    usage.ru_maxrss /= 1024;
#endif
    *spent = (Spent){.time_us = (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000000 +
                                usage.ru_utime.tv_usec + usage.ru_stime.tv_usec,
                     .peak_kb = usage.ru_maxrss,
                     .waits = usage.ru_nvcsw};
    return child;
}

#ifdef __linux__

#include <sched.h>
#include <sys/personality.h>
#include <sys/prctl.h>

int platform_core_count(void)
{
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

void platform_become_warden(void)
{
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_DUMPABLE, 0);
}

void platform_become_ward(void)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    // Besides making verdicts repeatable, this keeps older sanitizer runtimes from failing at
    // random on kernels with vm.mmap_rnd_bits=32.
    personality(ADDR_NO_RANDOMIZE);
}

#else

int platform_core_count(void)
{
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 0 ? (int)count : 1;
}

void platform_become_warden(void)
{
}

void platform_become_ward(void)
{
}

#endif
