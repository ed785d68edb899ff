#include "warden/family.h"

#include <signal.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
    GLANCE_NS = 200000,
    // On a busy machine a program stops only when it next gets a core.
    MOST_GLANCES = 5000,
    // Being stopped and woken costs a sleeping program less CPU time than this.
    WAKING_US = 500
};

#if !defined(__linux__) && !defined(__APPLE__)

void family_add_children(Family *family, pid_t process)
{
    (void)family;
    (void)process;
}

void family_add_usage(Family *family, pid_t process)
{
    (void)family;
    (void)process;
}

#endif

void family_add(Family *family, pid_t process)
{
    for (int i = 0; i < family->usage.processes; i++)
        if (family->members[i] == process)
            return;
    if (family->usage.processes <= PROCESS_LIMIT)
        family->members[family->usage.processes++] = process;
}

static void find_descendants(Family *family)
{
    family_add_children(family, getpid());
    for (int i = 0; i < family->usage.processes; i++)
        family_add_children(family, family->members[i]);
}

// False if it has ended instead. It is then left for the warden to reap.
static bool has_stopped(pid_t child)
{
    for (int i = 0; i < MOST_GLANCES; i++) {
        siginfo_t news = {0};
        if (waitid(P_PID, (id_t)child, &news, WSTOPPED | WEXITED | WNOHANG | WNOWAIT) != 0)
            return false;
        if (news.si_pid == child)
            return news.si_code == CLD_STOPPED;
        nanosleep(&(struct timespec){.tv_nsec = GLANCE_NS}, NULL);
    }
    return false;
}

// A parent learns what a child has used when it waits for it, and may wait for a mere stop.
// The child's own children count only once it has reaped them.
static Usage stop_and_measure(pid_t child, Spent *last_seen)
{
    Spent now = {0};
    bool is_stopped = kill(child, SIGSTOP) == 0 && has_stopped(child);
    if (is_stopped)
        platform_wait(child, WUNTRACED, NULL, &now);
    kill(child, SIGCONT);
    // One that has just ended, or has had no turn, is not to blame for the lack of figures.
    if (now.peak_kb == 0)
        return (Usage){.is_known = !is_stopped, .is_busy = true};
    // A program that queues for a core makes no progress either, but its only wait is the stop.
    // That wait may be counted late, so it is allowed for until it shows.
    long waits_due = last_seen->waits + 1;
    bool has_slept = now.time_us - last_seen->time_us < WAKING_US && now.waits > waits_due;
    *last_seen = now;
    last_seen->waits = now.waits > waits_due ? now.waits : waits_due;
    return (Usage){.is_known = true,
                   .is_busy = !has_slept,
                   .time_ms = now.time_us / 1000,
                   .memory_kb = now.peak_kb,
                   .processes = 1};
}

Usage family_usage(pid_t child, Spent *last_seen)
{
    Family family = {.members = {child}, .usage.processes = 1};
    find_descendants(&family);
    for (int i = 0; i < family.usage.processes; i++)
        family_add_usage(&family, family.members[i]);
    return family.usage.is_known ? family.usage : stop_and_measure(child, last_seen);
}

void family_kill(void)
{
    Family family = {0};
    find_descendants(&family);
    for (int i = 0; i < family.usage.processes; i++)
        kill(family.members[i], SIGKILL);
}
