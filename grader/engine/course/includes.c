#include "engine/course/includes.h"

#include "base/c_tokens.h"
#include "base/files.h"
#include "engine/course/skeleton.h"

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_PATH = 200
};

List include_names(const char *text)
{
    List names = {0};
    for (CToken token = c_token_first(text); token.kind != C_END; token = c_token_next(token)) {
        if (token.kind != C_DIRECTIVE)
            continue;
        const char *at = token.start + strspn(token.start, "# \t");
        if (!starts_with(at, "include"))
            continue;
        at += strlen("include");
        at += strspn(at, " \t");
        if (*at == '"' || *at == '<')
            list_addf(&names, "%.*s", 1 + (int)strcspn(at + 1, "\">\n"), at);
    }
    return names;
}

char *include_target(const char *from, const char *name)
{
    if (name[0] != '"' || name[1] == '/')
        return NULL;
    char *whole = format("%.*s%s", (int)(path_name(from) - from), from, name + 1);
    List steps = list_split(whole, '/'), kept = {0};
    bool is_inside = true;
    for (size_t i = 0; i < steps.count && is_inside; i++) {
        const char *step = steps.items[i];
        if (strcmp(step, "..") != 0) {
            if (step[0] != '\0' && strcmp(step, ".") != 0)
                list_add(&kept, step);
        } else if ((is_inside = kept.count > 0)) {
            free(kept.items[--kept.count]);
            kept.items[kept.count] = NULL;
        }
    }
    char *target = is_inside ? list_join(&kept, "/") : NULL;
    list_free(&kept);
    list_free(&steps);
    free(whole);
    return target;
}

static bool course_has_file(const Course *course, const char *folder, const char *path)
{
    char *whole = course_path(course, "%s/%s", folder, path);
    bool found = is_file(whole);
    free(whole);
    return found;
}

bool is_course_header(const Course *course, const char *path)
{
    if (!ends_with(path, ".h") || path_name(path)[0] == '.')
        return false;
    if (course_has_originals(course))
        return course_has_file(course, ORIGINALS_PATH, path);
    // The whole course keeps no list of its files, but has headers in these folders only.
    char *folder = path_folder(path);
    bool is_ours = strcmp(path_name(folder), "given") == 0;
    for (const Stage *stage = course->stages; stage < course->stages + course->stage_count;
         stage++) {
        is_ours |= strcmp(folder, stage->id) == 0;
        for (size_t i = 0; i < stage->given.count; i++) {
            char *given = path_folder(stage->given.items[i]);
            is_ours |= strcmp(folder, given) == 0;
            free(given);
        }
    }
    free(folder);
    return is_ours && course_has_file(course, "exercises", path);
}

bool may_be_own_header(const Course *course, const char *path)
{
    // A folder with a dot in its name could clash with a file, and a header of the harness's
    // name would take its place in the stage's tests.
    return ends_with(path, ".h") && strchr(path, '.') > path_name(path) &&
           strlen(path) <= LONGEST_PATH && !is_course_header(course, path) &&
           !course_has_file(course, "grader/harness", path_name(path));
}
