// Runs the commands that lessons and the manual show, and compares what they print.
#include "author/listing.h"
#include "base/files.h"
#include "base/spawn.h"
#include "cli/subcommand.h"
#include "engine/course/skeleton.h"
#include "engine/run/scratch.h"

#include <stdlib.h>
#include <string.h>

#define PROMPT "$ "

// A copy of the course to type in. Its build/ shares our programs and cache.
static char *make_copy(const Course *course, SolutionView view)
{
    static const char script[] =
        "cd \"$0\" && cp -Rp Makefile lessons exercises solutions grader \"$1\" && "
        "mkdir -p build/cache \"$1/build\" && cp build/grader build/warden \"$1/build\" && "
        "ln -s \"$0/build/cache\" \"$1/build/cache\"";
    char *parent = course_path(course, "build/scratch"), *copy = scratch_make(parent);
    List line = {0};
    LIST_ADD(&line, "sh", "-c", script, course->root, copy);
    if (spawn_run(&line, "", NULL) != 0)
        fatal("cannot copy the course");
    for (size_t i = 0; i < course->stage_count; i++) {
        const Stage *stage = &course->stages[i];
        for (size_t j = 0; j < stage->edit.count; j++) {
            char *path = format("%s/exercises/%s/%s", copy, stage->id, stage->edit.items[j]);
            char *text = stage_file_view(course, stage, stage->edit.items[j], view);
            file_write_text(path, text);
            free(text);
            free(path);
        }
    }
    list_free(&line);
    free(parent);
    return copy;
}

// The line without what differs between runs: times, sizes, and the padding around them.
static char *steady(const char *line)
{
    Text text = {0};
    while (*line != '\0') {
        size_t blanks = strspn(line, " "), digits = strspn(line + blanks, "0123456789.");
        const char *after = line + blanks + digits;
        if (digits > 0 && (starts_with(after, " ms") || starts_with(after, " MB"))) {
            text_add(&text, " N");
            line = after;
        } else if (line[blanks] == '\0') {
            break;
        } else {
            text_add_bytes(&text, line++, 1);
        }
    }
    return text_take(&text);
}

// Both arrays end in a null pointer.
static bool matches(char *const *shown, char *const *printed)
{
    if (*shown == NULL)
        return *printed == NULL;
    if (strcmp(*shown + strspn(*shown, " "), "...") == 0)
        return matches(shown + 1, printed) || (*printed != NULL && matches(shown, printed + 1));
    return *printed != NULL && strcmp(*shown, *printed) == 0 && matches(shown + 1, printed + 1);
}

static bool prints(const char *copy, const char *path, const char *command, const List *shown)
{
    char *script = format(
        "cd \"$0\" && exec 2>&1 && unset MAKEFLAGS MAKELEVEL COURSE_LOCATE\n%s", command);
    List line = {0}, printed = {0};
    LIST_ADD(&line, "sh", "-c", script, copy);
    Text output = {0};
    spawn_run(&line, "", &output);
    List lines = list_split(output.data, '\n');
    for (size_t i = 0; i < lines.count; i++)
        if (!starts_with(lines.items[i], "make: *** "))
            list_adopt(&printed, steady(lines.items[i]));
    char *nothing = NULL;
    bool agrees = matches(shown->count > 0 ? shown->items : &nothing,
                          printed.count > 0 ? printed.items : &nothing);
    if (!agrees)
        printf("%s shows other output than this:\n" PROMPT "%s\n%s\n", path, command,
               output.data);
    list_free(&lines);
    free(output.data);
    list_free(&printed);
    list_free(&line);
    free(script);
    return agrees;
}

// Checks the block whose first line is lines[0], and returns how many commands differ.
static int check_block(const char *copy, const char *path, char **lines, int *commands)
{
    int wrong = 0;
    while (*lines != NULL && starts_with(*lines, PROMPT)) {
        Text command = {0};
        text_add(&command, *lines++ + strlen(PROMPT));
        while (*lines != NULL &&
               (ends_with(command.data, "\\") || ends_with(command.data, "|")))
            text_addf(&command, "\n%s", *lines++);
        List shown = {0};
        while (*lines != NULL && !starts_with(*lines, PROMPT) && strcmp(*lines, "```") != 0)
            list_adopt(&shown, steady(*lines++));
        wrong += !prints(copy, path, command.data, &shown);
        ++*commands;
        list_free(&shown);
        free(command.data);
    }
    return wrong;
}

static int check_file(const Course *course, const char *path, int *commands)
{
    static const char *const markers[] = {
        [VIEW_SKELETON] = "<!-- run: fresh -->", [VIEW_SOLUTION] = "<!-- run: solved -->"};
    char *absolute = course_path(course, "%s", path), *text = file_must_read(absolute, NULL);
    List lines = list_split(text, '\n');
    char *copies[COUNT_OF(markers)] = {0};
    int wrong = 0;
    for (size_t i = 0; i < lines.count; i++) {
        if (starts_with(lines.items[i], "<!-- run") &&
            strcmp(lines.items[i], markers[0]) != 0 && strcmp(lines.items[i], markers[1]) != 0)
            fatal("%s, line %zu: write %s or %s", path, i + 1, markers[0], markers[1]);
        for (size_t view = 0; view < COUNT_OF(markers); view++) {
            if (strcmp(lines.items[i], markers[view]) != 0)
                continue;
            char **fence = lines.items + i + 1;
            while (*fence != NULL && (*fence)[0] == '\0')
                fence++;
            if (*fence == NULL || fence[1] == NULL || !starts_with(fence[1], PROMPT))
                fatal("%s, line %zu: no block of commands follows", path, i + 1);
            if (copies[view] == NULL)
                copies[view] = make_copy(course, (SolutionView)view);
            wrong += check_block(copies[view], path, fence + 1, commands);
        }
    }
    for (size_t view = 0; view < COUNT_OF(markers); view++)
        if (copies[view] != NULL)
            scratch_remove(copies[view]);
    list_free(&lines);
    free(text);
    free(absolute);
    return wrong;
}

static int transcripts(const Course *course, const Arguments *arguments)
{
    List everything = markdown_files(course);
    const List *paths = arguments->words.count > 0 ? &arguments->words : &everything;
    int wrong = 0, commands = 0;
    for (size_t i = 0; i < paths->count; i++)
        wrong += check_file(course, paths->items[i], &commands);
    if (commands == 0 && paths == &everything)
        fatal("no page shows a command to run");
    printf("%d of %d commands print what is shown\n", commands - wrong, commands);
    list_free(&everything);
    return wrong == 0 ? EXIT_SUCCESS : EXIT_WORK_FAILS;
}

const Subcommand transcripts_subcommand = {
    .name = "transcripts",
    .summary = "Run the commands that the Markdown shows, and compare what they print.",
    .words = "[FILE...]",
    .run = transcripts};
