// The hint ladder, and the solution at its top.
#include "cli/work.h"

#include "base/files.h"
#include "base/json.h"
#include "engine/course/skeleton.h"
#include "report/page.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define RUNG_HEADING "## Hint "

enum {
    PROGRESS_FORMAT = 1
};

// Each rung's text, from its heading on.
static List read_rungs(const Course *course, const Stage *stage)
{
    char *path = course_path(course, "lessons/%s.hints.md", stage->id);
    char *bytes = file_must_read(path, NULL), *text = unix_text(bytes);
    List rungs = {0};
    const char *at = starts_with(text, RUNG_HEADING) ? text : strstr(text, "\n" RUNG_HEADING);
    while (at != NULL) {
        at = strstr(at, RUNG_HEADING) + strlen("## ");
        const char *end = strstr(at, "\n" RUNG_HEADING);
        list_addf(&rungs, "%.*s", (int)(end != NULL ? (size_t)(end - at) : strlen(at)), at);
        at = end;
    }
    free(text);
    free(bytes);
    free(path);
    return rungs;
}

// Held until it is closed, so that two commands at once do not lose each other's hint.
static int lock_progress(const Course *course)
{
    char *folder = course_path(course, ".course"), *path = format("%s/lock", folder);
    folder_make(folder);
    int lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (lock < 0 || lockf(lock, F_LOCK, 0) != 0)
        fatal("cannot lock %s: %s", path, strerror(errno));
    free(path);
    free(folder);
    return lock;
}

// Opens one more rung if there is one, and returns how many were open before.
static size_t climb(const Course *course, const Stage *stage, size_t rung_count)
{
    int lock = lock_progress(course);
    char *path = course_path(course, ".course/progress.json");
    json_t *progress = is_file(path)
                           ? json_must_load(path)
                           : json_pack("{s:i, s:{}}", "format", PROGRESS_FORMAT, "hints");
    json_t *hints = json_object_get(progress, "hints");
    if (json_number(progress, "format") != PROGRESS_FORMAT || !json_is_object(hints))
        fatal("%s is not in format %d. Delete it to start the hints afresh.", path,
              PROGRESS_FORMAT);
    double stored = json_number(hints, stage->id);
    size_t opened = stored < 0 ? 0 : stored < (double)rung_count ? (size_t)stored : rung_count;
    if (opened < rung_count) {
        json_object_set_new(hints, stage->id, json_integer((json_int_t)opened + 1));
        json_save(path, progress);
    }
    json_decref(progress);
    free(path);
    close(lock);
    return opened;
}

void work_open_hint(const Course *course, const Stage *stage)
{
    List rungs = read_rungs(course, stage);
    size_t before = climb(course, stage, rungs.count);
    size_t opened = before < rungs.count ? before + 1 : before;
    Page page = {.screen = screen_of_output()};
    page_add(&page, TONE_STRONG, "%s: %s", stage->id, stage->title);
    text_add(&page.text, "\n");
    for (size_t i = 0; i < opened; i++)
        page_markdown(&page, rungs.items[i]);
    if (opened < rungs.count)
        page_add(&page, TONE_FAINT,
                 "\nThat is hint %zu of %zu. Try again before you open the next.", opened,
                 rungs.count);
    else
        page_add(&page, TONE_FAINT, "\nThat is the last hint.%s",
                 course_has_solutions(course) ? " `make solution` shows the reference." : "");
    puts(page.text.data);
    free(page.text.data);
    list_free(&rungs);
}

static int hint(const Course *course, const Arguments *arguments)
{
    work_open_hint(course, work_stage(course, arguments));
    return EXIT_SUCCESS;
}

const Subcommand hint_subcommand = {.name = "hint",
                                    .summary = "Open one more hint, and remember it.",
                                    .options = OPTIONS(STAGE_OPTION),
                                    .run = hint};

static bool user_agrees(const Stage *stage)
{
    fprintf(stderr, "What you work out yourself stays longer. Show the solution of %s? [y/N] ",
            stage->id);
    char reply[16] = "";
    bool answered = fgets(reply, sizeof reply, stdin) != NULL;
    if (!answered || !isatty(STDIN_FILENO))
        fputc('\n', stderr);
    if (reply[0] == 'y' || reply[0] == 'Y')
        return true;
    fprintf(stderr, "Not shown.%s\n",
            answered ? "" : " Add YES=1 to see it without being asked.");
    return false;
}

static int solution(const Course *course, const Arguments *arguments)
{
    if (!course_has_solutions(course))
        fatal("this copy of the course has no solutions");
    const Stage *stage = work_stage(course, arguments);
    if (!argument_is_on(arguments, "yes") && !user_agrees(stage))
        return EXIT_SUCCESS;
    for (size_t i = 0; i < stage->edit.count; i++) {
        char *text = stage_file_view(course, stage, stage->edit.items[i], VIEW_SOLUTION);
        if (stage->edit.count > 1)
            printf("%s==> %s <==\n", i > 0 ? "\n" : "", stage->edit.items[i]);
        fputs(text, stdout);
        free(text);
    }
    return EXIT_SUCCESS;
}

const Subcommand solution_subcommand = {.name = "solution",
                                        .summary = "Show the reference solution, after asking.",
                                        .options =
                                            OPTIONS(STAGE_OPTION, {"yes", NULL, "do not ask"}),
                                        .run = solution};
