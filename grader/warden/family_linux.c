// Linux tells of processes in /proc.
#include "warden/family.h"

#ifdef __linux__

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// The places of the fields of /proc/PID/stat, counted from the state.
enum {
    FIRST_TIME_FIELD = 11,
    LAST_TIME_FIELD = 14,
    RESIDENT_FIELD = 21
};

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

void family_add_children(Family *family, pid_t process)
{
    bool is_ward = process != getpid();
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
        family->usage.is_busy |= state != NULL && (*state == 'R' || *state == 'D');
        if (!read_task_file(process, thread, "children", text, sizeof text))
            continue;
        char *rest = text;
        for (long child; (child = strtol(rest, &rest, 10)) > 0;)
            family_add(family, (pid_t)child);
    }
    closedir(threads);
}

void family_add_usage(Family *family, pid_t process)
{
    char text[1024];
    char *rest = read_stat(process, 0, text, sizeof text);
    if (rest == NULL)
        return;
    family->usage.is_known = true;
    rest++;
    for (int field = 1; field <= RESIDENT_FIELD; field++) {
        long value = strtol(rest, &rest, 10);
        if (field >= FIRST_TIME_FIELD && field <= LAST_TIME_FIELD)
            family->usage.time_ms += value * 1000 / sysconf(_SC_CLK_TCK);
        else if (field == RESIDENT_FIELD)
            family->usage.memory_kb += value * (sysconf(_SC_PAGESIZE) / 1024);
    }
}

#endif
