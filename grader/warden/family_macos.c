// macOS tells of processes through libproc, which is part of its C library.
#include "warden/family.h"

#ifdef __APPLE__

#include <libproc.h>
#include <mach/mach_time.h>
#include <sys/resource.h>
#include <unistd.h>

static void add_listed(Family *family, uint32_t relation, pid_t process)
{
    pid_t found[PROCESS_LIMIT + 1];
    int bytes = proc_listpids(relation, (uint32_t)process, found, sizeof found);
    for (int i = 0; i < bytes / (int)sizeof *found; i++)
        if (found[i] > 0)
            family_add(family, found[i]);
}

void family_add_children(Family *family, pid_t process)
{
    add_listed(family, PROC_PPID_ONLY, process);
    // Orphans go to launchd, not to the warden. They are still in the group of a ward.
    if (process != getpid())
        add_listed(family, PROC_PGRP_ONLY, process);
}

// Times come in the clock's ticks, which are nanoseconds on Intel and longer on Apple silicon.
static long milliseconds(uint64_t ticks)
{
    mach_timebase_info_data_t tick = {1, 1};
    mach_timebase_info(&tick);
    return (long)(ticks * tick.numer / tick.denom / 1000000);
}

void family_add_usage(Family *family, pid_t process)
{
    struct proc_taskinfo task;
    struct rusage_info_v1 spent;
    if (proc_pidinfo(process, PROC_PIDTASKINFO, 0, &task, sizeof task) != (int)sizeof task ||
        proc_pid_rusage(process, RUSAGE_INFO_V1, (rusage_info_t *)&spent) != 0)
        return;
    Usage *usage = &family->usage;
    usage->is_known = true;
    usage->is_busy |= task.pti_numrunning > 0;
    usage->time_ms += milliseconds(task.pti_total_user + task.pti_total_system +
                                   spent.ri_child_user_time + spent.ri_child_system_time);
    // The footprint, unlike the resident size, has the pages that the system has compressed.
    usage->memory_kb += (long)(spent.ri_phys_footprint / 1024);
}

#endif
