#define _GNU_SOURCE
#include "warden/platform.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

pid_t platform_reap(int *status, long *time_us, long *peak_kb)
{
    struct rusage usage = {0};
    pid_t child = wait4(-1, status, WNOHANG, &usage);
#ifdef __APPLE__
    usage.ru_maxrss /= 1024;
#endif
    *time_us += (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000000 +
                usage.ru_utime.tv_usec + usage.ru_stime.tv_usec;
    *peak_kb = usage.ru_maxrss > *peak_kb ? usage.ru_maxrss : *peak_kb;
    return child;
}

#ifdef __linux__

#include <dirent.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/personality.h>
#include <sys/prctl.h>

// The places of the fields of /proc/PID/stat, counted from the state.
enum {
    FIRST_TIME_FIELD = 11,
    LAST_TIME_FIELD = 14,
    RESIDENT_FIELD = 21
};

typedef struct {
    pid_t members[PROCESS_LIMIT + 1];
    int count;
    bool is_busy;
} Family;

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

static bool read_task_file(pid_t process, long thread, const char *name, char *text,
                           size_t size)
{
    char path[96];
    if (thread > 0)
        snprintf(path, sizeof path, "/proc/%d/task/%ld/%s", process, thread, name);
    else
        snprintf(path, sizeof path, "/proc/%d/%s", process, name);
    int file = open(path, O_RDONLY);
    if (file < 0)
        return false;
    ssize_t length = read(file, text, size - 1);
    close(file);
    text[length > 0 ? length : 0] = '\0';
    return length > 0;
}

// The fields after the command's name, which may itself hold spaces and parentheses.
static char *read_stat(pid_t process, long thread, char *text, size_t size)
{
    char *name_end =
        read_task_file(process, thread, "stat", text, size) ? strrchr(text, ')') : NULL;
    return name_end != NULL ? name_end + 2 : NULL;
}

static void add_member(Family *family, pid_t process)
{
    for (int i = 0; i < family->count; i++)
        if (family->members[i] == process)
            return;
    if (family->count <= PROCESS_LIMIT)
        family->members[family->count++] = process;
}

static void visit_threads(Family *family, pid_t process, bool is_ward)
{
    char text[4096];
    snprintf(text, sizeof text, "/proc/%d/task", process);
    DIR *threads = opendir(text);
    if (threads == NULL)
        return;
    for (const struct dirent *entry; (entry = readdir(threads)) != NULL;) {
        long thread = strtol(entry->d_name, NULL, 10);
        if (thread <= 0)
            continue;
        const char *state = is_ward ? read_stat(process, thread, text, sizeof text) : NULL;
        family->is_busy |= state != NULL && (*state == 'R' || *state == 'D');
        if (!read_task_file(process, thread, "children", text, sizeof text))
            continue;
        char *rest = text;
        for (long child; (child = strtol(rest, &rest, 10)) > 0;)
            add_member(family, (pid_t)child);
    }
    closedir(threads);
}

static void find_descendants(Family *family)
{
    visit_threads(family, getpid(), false);
    for (int i = 0; i < family->count; i++)
        visit_threads(family, family->members[i], true);
}

Usage platform_usage(pid_t child)
{
    Family family = {.members = {child}, .count = 1};
    find_descendants(&family);
    Usage usage = {.is_busy = family.is_busy, .processes = family.count};
    for (int i = 0; i < family.count; i++) {
        char text[1024];
        char *rest = read_stat(family.members[i], 0, text, sizeof text);
        if (rest == NULL)
            continue;
        usage.is_known = true;
        rest++;
        for (int field = 1; field <= RESIDENT_FIELD; field++) {
            long value = strtol(rest, &rest, 10);
            if (field >= FIRST_TIME_FIELD && field <= LAST_TIME_FIELD)
                usage.time_ms += value * 1000 / sysconf(_SC_CLK_TCK);
            else if (field == RESIDENT_FIELD)
                usage.memory_kb += value * (sysconf(_SC_PAGESIZE) / 1024);
        }
    }
    return usage;
}

void platform_kill_descendants(void)
{
    Family family = {0};
    find_descendants(&family);
    for (int i = 0; i < family.count; i++)
        kill(family.members[i], SIGKILL);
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

Usage platform_usage(pid_t child)
{
    (void)child;
    return (Usage){0};
}

void platform_kill_descendants(void)
{
}

#endif
