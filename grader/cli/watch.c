// Grading again on each save. It polls, because drives shared with Windows send no events.
#include "cli/work.h"

#include "base/digest.h"
#include "base/files.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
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
    work_report(course, arguments, &result, NULL);
    result_free(&result);
    free(selection.stages);
}

// In a child, with the manifest read afresh, so that a fault does not end the watch.
static void act(const Course *course, const Arguments *arguments,
                void (*action)(const Course *, const Arguments *))
{
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        Course *fresh = course_load(course->root);
        action(fresh, arguments);
        course_free(fresh);
        exit(EXIT_SUCCESS);
    }
    if (child < 0 || waitpid(child, NULL, 0) < 0)
        fatal("cannot start a grading");
    puts("Watching for changes. Type h for a hint or q to quit, then Enter.");
    fflush(stdout);
}

static int watch(const Course *course, const Arguments *arguments)
{
    free(course_select(course, argument(arguments, "stage", NULL)).stages);
    GradeOptions options = work_options(course, arguments);
    struct pollfd keyboard = {.fd = STDIN_FILENO, .events = POLLIN};
    Digest graded = {0};
    for (char typed[64] = ""; typed[0] != 'q';) {
        Digest now = fingerprint(options.work);
        if (memcmp(&now, &graded, sizeof now) != 0) {
            poll(NULL, 0, SETTLE_MS);
            graded = fingerprint(options.work);
            act(course, arguments, grade_once);
        }
        typed[0] = '\0';
        if (poll(&keyboard, 1, POLL_MS) > 0 && read(keyboard.fd, typed, sizeof typed) <= 0)
            keyboard.fd = -1;
        if (typed[0] == 'h')
            act(course, arguments, work_open_hint);
    }
    work_free(&options);
    return EXIT_SUCCESS;
}

const Subcommand watch_subcommand = {
    .name = "watch",
    .summary = "Grade again each time a file is saved.",
    .options = OPTIONS({"stage", "IDS", "stages or units; all if not given"}, FROM_OPTION,
                       COMPILER_OPTION),
    .run = watch};
