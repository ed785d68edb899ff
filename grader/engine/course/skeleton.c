#include "engine/course/skeleton.h"

#include "base/files.h"
#include "engine/course/plain.h"

#include <stdlib.h>
#include <string.h>

bool course_has_originals(const Course *course)
{
    char *path = course_path(course, ORIGINALS_PATH);
    bool found = is_folder(path);
    free(path);
    return found;
}

bool is_same_text(const char *one, const char *other)
{
    char *first = unix_text(one), *second = unix_text(other);
    for (one = first, other = second; *one != '\0' && *one == *other; one++)
        other++;
    bool same = one[strspn(one, "\n")] == '\0' && other[strspn(other, "\n")] == '\0';
    free(second);
    free(first);
    return same;
}

// The text of a line that is nothing but a comment, or null. The caller frees it.
static char *comment_text(const char *line)
{
    static const char *const leaders[] = {"// ", "# ", "<!-- "};
    line += strspn(line, " \t");
    for (size_t i = 0; i < COUNT_OF(leaders); i++) {
        if (!starts_with(line, leaders[i]))
            continue;
        char *text = must_copy(line + strlen(leaders[i]));
        if (line[0] == '<' && ends_with(text, " -->"))
            text[strlen(text) - strlen(" -->")] = '\0';
        return text;
    }
    return NULL;
}

// Adds one line to the view, and tells whether it is in its place.
static bool add_line(Text *text, const char *line, SolutionView view, bool *inside)
{
    char *comment = comment_text(line);
    bool fits = true;
    if (comment != NULL && starts_with(comment, "solution:")) {
        fits = strcmp(comment, *inside ? "solution: end" : "solution: begin") == 0;
        *inside = !*inside;
    } else if (comment != NULL && starts_with(comment, "stub:")) {
        const char *stub = comment + strlen("stub:");
        stub += *stub == ' ';
        fits = *inside;
        if (view == VIEW_SKELETON)
            text_addf(text, "%.*s%s\n", *stub != '\0' ? (int)strspn(line, " \t") : 0, line,
                      stub);
    } else if (!*inside || view == VIEW_SOLUTION) {
        text_addf(text, "%s\n", line);
    }
    free(comment);
    return fits;
}

char *solution_view(const char *marked, SolutionView view, size_t *bad_line)
{
    char *clean = unix_text(marked);
    List lines = list_split(clean, '\n');
    Text text = {0};
    bool inside = false, fits = true;
    for (size_t i = 0; i < lines.count && fits; i++) {
        bool was_inside = inside;
        fits = add_line(&text, lines.items[i], view, &inside);
        if (!fits || !was_inside)
            *bad_line = i + 1;
    }
    list_free(&lines);
    free(clean);
    if (fits && !inside)
        return text_take(&text);
    free(text.data);
    return NULL;
}

// Whether @p skeleton keeps every line of the solution, as it does where nothing is marked.
static bool hides_nothing(const char *marked, const char *skeleton)
{
    char *solution = solution_view(marked, VIEW_SOLUTION, &(size_t){0});
    List lines = list_split(solution, '\n'), shown = list_split(skeleton, '\n');
    bool is_whole = true;
    for (size_t i = 0; i < lines.count && is_whole; i++)
        is_whole = lines.items[i][strspn(lines.items[i], " \t")] == '\0' ||
                   list_contains(&shown, lines.items[i]);
    list_free(&shown);
    list_free(&lines);
    free(solution);
    return is_whole;
}

char *stage_file_view(const Course *course, const Stage *stage, const char *file,
                      SolutionView view)
{
    bool has_solutions = course_has_solutions(course);
    if (!has_solutions && view == VIEW_SOLUTION)
        fatal("this copy of the course has no solutions");
    char *path = course_path(course, "%s/%s/%s", has_solutions ? "solutions" : PRISTINE_PATH,
                             stage->id, file);
    char *marked = file_must_read(path, NULL);
    size_t bad_line = 0;
    char *text = solution_view(marked, view, &bad_line);
    if (text == NULL)
        fatal("%s, line %zu: this solution marker is unbalanced", path, bad_line);
    if (stage->is_plain && has_solutions && view == VIEW_SKELETON &&
        hides_nothing(marked, text)) {
        free(text);
        text = must_copy(plain_starter(file));
    }
    free(marked);
    free(path);
    return text;
}
