#include "author/copy.h"

#include "author/excerpt.h"
#include "author/plain_copy.h"
#include "base/files.h"
#include "base/json.h"
#include "engine/course/skeleton.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const Course *course;
    Audience audience;
    const char *folder;
    List stages; // The ids of those that go in.
    List units;
} Copy;

// What editors, compilers and file managers leave beside the sources.
static bool is_litter(const char *path)
{
    static const char *const endings[] = {"~",    ".o",   ".out",     ".orig",
                                          ".bak", ".swp", ".DS_Store"};
    if (starts_with(path, "exercises/") && strstr(path, "/tests/") != NULL &&
        ends_with(path, ".out"))
        return strcmp(path_name(path), "a.out") == 0; // The others are a plain stage's answers.
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (ends_with(path, endings[i]))
            return true;
    return false;
}

static bool has_folder(const char *path, const char *const *names)
{
    List parts = list_split(path, '/');
    bool found = false;
    for (; *names != NULL; names++)
        found |= list_contains(&parts, *names);
    list_free(&parts);
    return found;
}

// Whether the path is in one of a unit's folders, or is one of its pages in the manual.
static bool is_of_unit(const char *path, const char *unit)
{
    const char *inner = strchr(path, '/') + 1;
    if (!starts_with(inner, unit))
        return false;
    char next = inner[strlen(unit)];
    return next == '/' || (starts_with(path, "docs/") && (next == '.' || next == '-'));
}

// Whether the path belongs to a unit or a stage that stays out.
static bool is_left_out(const Copy *copy, const char *path)
{
    const char *inner = strchr(path, '/');
    bool left_out = false;
    for (size_t i = 0; inner != NULL && i < copy->course->stage_count; i++) {
        const Stage *stage = &copy->course->stages[i];
        left_out |= is_of_unit(path, stage->unit) && !list_contains(&copy->units, stage->unit);
        left_out |= starts_with(inner + 1, stage->id) &&
                    strspn(inner + 1 + strlen(stage->id), "/.") > 0 &&
                    !list_contains(&copy->stages, stage->id);
    }
    return left_out;
}

// A file of judge tests that no stage names may be the instructor's private one.
static bool is_spare_cases(const Copy *copy, const char *path)
{
    for (size_t i = 0; i < copy->course->stage_count; i++)
        if (strcmp(path, copy->course->stages[i].cases) == 0)
            return !list_contains(&copy->units, copy->course->stages[i].unit);
    return strstr(path, "/cases/") != NULL;
}

static bool belongs(const Copy *copy, const char *path)
{
    static const char *const for_authors[] = {"corpus", "tests",  "bench", "figures",
                                              "author", "export", NULL};
    if (copy->audience == COPY_WHOLE)
        return true;
    if (starts_with(path, "solutions/") || starts_with(path, ".ci/") ||
        is_left_out(copy, path) || is_spare_cases(copy, path) ||
        (starts_with(path, "grader/") && has_folder(path, for_authors)))
        return false;
    if (copy->audience == COPY_FOR_STUDENTS)
        return !starts_with(path, "grader/class/");
    return !starts_with(path, "lessons/") && !starts_with(path, "docs/") &&
           !starts_with(path, "grader/book/");
}

static void copy_file(const Copy *copy, const char *from, const char *to)
{
    char *source = course_path(copy->course, "%s", from),
         *target = format("%s/%s", copy->folder, to);
    file_copy(source, target);
    free(target);
    free(source);
}

static void copy_sources(const Copy *copy)
{
    static const char *const files[] = {"Makefile",   "LICENSE",        "README.md",
                                        ".gitignore", ".gitattributes", ".clang-format",
                                        ".clang-tidy"};
    static const char *const folders[] = {"lessons", "exercises", "solutions",
                                          "grader",  "docs",      ".ci"};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        char *path = course_path(copy->course, "%s", files[i]);
        if (is_file(path))
            copy_file(copy, files[i], files[i]);
        free(path);
    }
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        char *folder = course_path(copy->course, "%s", folders[i]);
        List names = tree_list(folder);
        for (size_t j = 0; j < names.count; j++) {
            char *path = format("%s/%s", folders[i], names.items[j]);
            if (!is_litter(path) && belongs(copy, path))
                copy_file(copy, path, path);
            free(path);
        }
        list_free(&names);
        free(folder);
    }
}

static void write_skeletons(const Copy *copy, const Stage *stage)
{
    static const char *const places[] = {"exercises", PRISTINE_PATH};
    for (size_t i = 0; i < stage->edit.count; i++) {
        char *text = stage_file_view(copy->course, stage, stage->edit.items[i], VIEW_SKELETON);
        for (size_t place = 0; place < (copy->audience == COPY_WHOLE ? 1U : 2U); place++) {
            char *path = format("%s/%s/%s/%s", copy->folder, places[place], stage->id,
                                stage->edit.items[i]);
            file_write_text(path, text);
            free(path);
        }
        free(text);
    }
}

static void write_manifest(const Copy *copy)
{
    json_t *manifest = json_deep_copy(copy->course->manifest);
    json_t *units = json_object_get(manifest, "units");
    for (size_t i = json_array_size(units); i-- > 0;) {
        json_t *stages = json_object_get(json_array_get(units, i), "stages");
        for (size_t j = json_array_size(stages); j-- > 0;)
            if (!list_contains(&copy->stages, json_text(json_array_get(stages, j), "id", "")))
                json_array_remove(stages, j);
        if (json_array_size(stages) == 0)
            json_array_remove(units, i);
    }
    char *path = format("%s/" MANIFEST_PATH, copy->folder);
    json_save(path, manifest);
    free(path);
    json_decref(manifest);
}

static void excerpt_pages(const Copy *copy)
{
    List files = tree_list(copy->folder);
    for (size_t i = 0; i < files.count; i++) {
        const char *path = files.items[i];
        bool is_page = starts_with(path, "lessons/") || starts_with(path, "docs/");
        if (is_page && ends_with(path, ".md"))
            excerpt_page(copy->course, &copy->stages, copy->folder, path);
    }
    list_free(&files);
}

void course_copy(const Course *course, Selection selection, Audience audience,
                 const char *folder)
{
    Copy copy = {.course = course, .audience = audience, .folder = folder};
    for (size_t i = 0; i < selection.count; i++) {
        const Stage *chosen = selection.stages[i];
        for (size_t j = 0; j <= chosen->use_count; j++) {
            const Stage *stage = j < chosen->use_count ? chosen->uses[j] : chosen;
            list_add(&copy.stages, stage->id);
            list_add(&copy.units, stage->unit);
        }
    }
    copy_sources(&copy);
    size_t count = 0;
    for (size_t i = 0; i < course->stage_count; i++) {
        if (list_contains(&copy.stages, course->stages[i].id)) {
            write_skeletons(&copy, &course->stages[i]);
            if (course->stages[i].is_plain && audience != COPY_WHOLE)
                plain_stage_copy(course, &course->stages[i], folder);
            count++;
        }
    }
    if (count < course->stage_count)
        write_manifest(&copy);
    if (audience != COPY_WHOLE)
        copy_file(&copy, "grader/author/handout_readme.txt", "README.md");
    if (audience == COPY_FOR_STUDENTS)
        excerpt_pages(&copy);
    list_free(&copy.stages);
    list_free(&copy.units);
}
