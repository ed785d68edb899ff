// Grading again on each save. It polls, because drives shared with Windows send no events.
#include "cli/work.h"

#include "base/digest.h"
#include "base/files.h"
#include "base/spawn.h"

#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    POLL_MS = 150,
    // Editors save in steps; this is time enough for the last.
    SETTLE_MS = 40
};

// The content of all that an editor may change. Times are too coarse on some drives.
static Digest fingerprint(const char *work)
{
    Digest digest = {0};
    List files = tree_list(work);
    for (size_t i = 0; i < files.count; i++) {
        static const char *const endings[] = {".c", ".h", ".txt", ".md", ".json"};
        for (size_t j = 0; j < COUNT_OF(endings); j++) {
            if (!ends_with(files.items[i], endings[j]) || path_name(files.items[i])[0] == '.')
                continue;
            char *path = format("%s/%s", work, files.items[i]);
            digest_add_text(&digest, path);
            digest_add_file(&digest, path);
            free(path);
        }
    }
    list_free(&files);
    return digest;
}

static void grade_once(const Course *course, const Arguments *arguments)
{
    Selection selection = course_select(course, argument(arguments, "stage", NULL));
    GradeOptions options = work_options(course, arguments);
    Result result = grade_stages(course, selection, &options);
    work_free(&options);
    if (isatty(STDOUT_FILENO))
        fputs("\033[H\033[2J", stdout);
    work_report(course, arguments, NULL, &result);
    result_free(&result);
    free(selection.stages);
}

// What a watch waits for.
typedef struct {
    const char *work;
    Digest graded; // The files, as the last grading found them.
    int keyboard;  // -1 once it has ended.
} Watch;

static bool has_new_save(const Watch *watch)
{
    Digest now = fingerprint(watch->work);
    return memcmp(&now, &watch->graded, sizeof now) != 0;
}

// The first key of a line, or 0 if none is typed within @p patience_ms.
static char read_key(Watch *watch, int patience_ms)
{
    char typed[64] = "";
    if (poll(&(struct pollfd){.fd = watch->keyboard, .events = POLLIN}, 1, patience_ms) > 0 &&
        read(watch->keyboard, typed, sizeof typed) <= 0)
        watch->keyboard = -1;
    return typed[0];
}

// In a child, with the manifest read afresh, so that a fault does not end the watch. The next
// save or key stops it, and that key is returned. One that was typed ahead waits its turn.
static char act(Watch *watch, const Course *course, const Arguments *arguments,
                void (*action)(const Course *, const Arguments *))
{
    char ahead = read_key(watch, 0), key = 0;
    int ending = -1, alive = -1;
    spawn_make_pipe(&ending, &alive, false);
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        Course *fresh = course_load(course->root);
        action(fresh, arguments);
        course_free(fresh);
        exit(EXIT_SUCCESS);
    }
    if (child < 0)
        fatal("cannot start a grading");
    close(alive);
    bool is_done = false;
    while (!is_done && key == 0 && !has_new_save(watch)) {
        struct pollfd events[] = {{.fd = ending, .events = POLLIN},
                                  {.fd = ahead == 0 ? watch->keyboard : -1, .events = POLLIN}};
        poll(events, COUNT_OF(events), POLL_MS);
        is_done = events[0].revents != 0;
        key = events[1].revents != 0 ? read_key(watch, 0) : key;
    }
    if (!is_done)
        kill(child, SIGKILL);
    spawn_wait(child);
    close(ending);
    if (!is_done && isatty(STDOUT_FILENO))
        fputs("\r\033[K", stdout);
    if (is_done)
        puts("Watching for changes. Type h for a hint or q to quit, then Enter.");
    else if (key != 0 && key != 'h' && key != 'q')
        puts("Stopped. Save a file or press Enter to grade again.");
    fflush(stdout);
    // Any other key has done its work by stopping the child.
    return ahead != 0 ? ahead : key == 'h' || key == 'q' ? key : '\0';
}

static int watch(const Course *course, const Arguments *arguments)
{
    free(course_select(course, argument(arguments, "stage", NULL)).stages);
    GradeOptions options = work_options(course, arguments);
    Watch watched = {.work = options.work, .keyboard = STDIN_FILENO};
    for (char key = '\n'; key != 'q';) {
        if (key == 'h') {
            key = act(&watched, course, arguments, work_open_hint);
        } else if (key == '\n' || has_new_save(&watched)) {
            poll(NULL, 0, SETTLE_MS);
            watched.graded = fingerprint(watched.work);
            key = act(&watched, course, arguments, grade_once);
        } else {
            key = read_key(&watched, POLL_MS);
        }
    }
    work_free(&options);
    return EXIT_SUCCESS;
}

const Subcommand watch_subcommand = {
    .name = "watch",
    .summary = "Grade again each time a file is saved.",
    .options = OPTIONS({"stage", "IDS", "stages or units; all if not given"}, FROM_OPTION,
                       LOCATE_OPTION, COMPILER_OPTION),
    .run = watch};
