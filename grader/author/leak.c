// Looks through a students' copy for answers. It goes by content, not by the rules that made
// the copy, so it also finds a solution pasted into a lesson or left in a stray file.
#include "author/copy.h"

#include "base/files.h"
#include "engine/course/skeleton.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// A passage is the fewest whole lines that hold this many characters, blanks aside. Shorter
// ones are idioms that any two programs share.
enum {
    PASSAGE_LENGTH = 200
};

// Calls @p visit on the passage that begins at each line, until it says to stop.
static void for_each_passage(const char *text,
                             bool (*visit)(void *context, const char *passage), void *context)
{
    Text squeezed = {0};
    text_add(&squeezed, "");
    size_t *starts = must_alloc(strlen(text) + 2, sizeof *starts), count = 1;
    for (; *text != '\0'; text++) {
        if (!isspace((unsigned char)*text))
            text_add_bytes(&squeezed, text, 1);
        else if (*text == '\n' && starts[count - 1] < squeezed.length)
            starts[count++] = squeezed.length;
    }
    starts[count++] = squeezed.length;
    bool goes_on = true;
    for (size_t first = 0, end = 0; first < count && goes_on; first++) {
        while (end < count && starts[end] < starts[first] + PASSAGE_LENGTH)
            end++;
        if (end == count)
            break;
        char *passage =
            format("%.*s", (int)(starts[end] - starts[first]), squeezed.data + starts[first]);
        goes_on = visit(context, passage);
        free(passage);
    }
    free(starts);
    free(squeezed.data);
}

typedef struct {
    json_t *secrets;    // From each passage to the file that it is from.
    const char *origin; // The file being read in; then the one that a leak is from.
} Search;

static bool keep_secret(void *context, const char *passage)
{
    Search *search = context;
    json_object_set_new_nocheck(search->secrets, passage, json_string(search->origin));
    return true;
}

static bool is_harmless(void *context, const char *passage)
{
    Search *search = context;
    search->origin = json_string_value(json_object_get(search->secrets, passage));
    return search->origin == NULL;
}

// The lines of a solution that its skeleton lacks.
static char *answer_lines(const Course *course, const Stage *stage, const char *file)
{
    char *solution = stage_file_view(course, stage, file, VIEW_SOLUTION);
    char *skeleton = stage_file_view(course, stage, file, VIEW_SKELETON);
    List lines = list_split(solution, '\n'), given = list_split(skeleton, '\n');
    Text answer = {0};
    for (size_t i = 0; i < lines.count; i++) {
        // A brace or a short statement is in both by chance, and must not break a passage up.
        bool is_slight = strlen(lines.items[i] + strspn(lines.items[i], " ")) < 16;
        if (is_slight || !list_contains(&given, lines.items[i]))
            text_addf(&answer, "%s\n", lines.items[i]);
    }
    list_free(&given);
    list_free(&lines);
    free(skeleton);
    free(solution);
    return text_take(&answer);
}

static json_t *gather_secrets(const Course *course)
{
    Search search = {.secrets = json_object()};
    for (size_t i = 0; i < course->stage_count; i++) {
        const Stage *stage = &course->stages[i];
        for (size_t j = 0; j <= stage->edit.count; j++) {
            bool is_notes = j == stage->edit.count;
            char *origin = is_notes
                               ? format("solutions/%s.teaching.md", stage->id)
                               : format("solutions/%s/%s", stage->id, stage->edit.items[j]);
            char *path = course_path(course, "%s", origin);
            char *text = is_notes ? file_read(path, NULL)
                                  : answer_lines(course, stage, stage->edit.items[j]);
            search.origin = origin;
            for_each_passage(text != NULL ? text : "", keep_secret, &search);
            free(text);
            free(path);
            free(origin);
        }
    }
    return search.secrets;
}

char *find_leak(const Course *course, const char *folder)
{
    Search search = {.secrets = gather_secrets(course)};
    List files = tree_list(folder);
    char *leak = NULL;
    for (size_t i = 0; i < files.count && leak == NULL; i++) {
        const char *name = files.items[i];
        char *path = format("%s/%s", folder, name), *text = file_must_read(path, NULL);
        search.origin = NULL;
        for_each_passage(text, is_harmless, &search);
        if (search.origin != NULL)
            leak = format("%s repeats a passage of %s", name, search.origin);
        else if (starts_with(name, "solutions/") || strstr(name, "/corpus/") != NULL ||
                 ends_with(name, ".teaching.md"))
            leak = format("%s is for instructors", name);
        free(text);
        free(path);
    }
    list_free(&files);
    json_decref(search.secrets);
    return leak;
}
