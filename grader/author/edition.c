#include "author/edition.h"

#include "base/files.h"
#include "engine/course/records.h"
#include "engine/course/skeleton.h"

#include <stdlib.h>
#include <string.h>

#define EDITION "grader/edition"

static void put_line(const Course *copy, const char *relative, const char *line)
{
    char *path = course_path(copy, "%s", relative), *text = format("%s\n", line);
    file_write_text(path, text);
    free(text);
    free(path);
}

// The unit whose folder of grader/ holds the file, or "".
static const char *unit_of(const Course *copy, const char *path)
{
    const char *inner = path + strlen("grader/");
    for (size_t i = 0; i < copy->stage_count; i++) {
        const char *unit = copy->stages[i].unit;
        char *cases = course_path(copy, "grader/%s/cases", unit);
        bool is_its =
            starts_with(inner, unit) && inner[strlen(unit)] == '/' && is_folder(cases);
        free(cases);
        if (is_its)
            return unit;
    }
    return "";
}

// One list for each unit and one for the rest, so that a later handout replaces only the lists
// of what it brings. A list begins with a fingerprint of the headers that its code was built with.
static void write_lists(const Course *copy, const List *files)
{
    Digest headers = {0};
    List owners = {0};
    for (size_t i = 0; i < files->count; i++) {
        const char *path = files->items[i];
        bool is_graders = starts_with(path, "grader/");
        if (is_graders)
            list_add_once(&owners, unit_of(copy, path));
        if (ends_with(path, ".h") && (is_graders ? unit_of(copy, path)[0] == '\0'
                                                 : starts_with(path, "exercises/given/")))
            digest_add_course_file(&headers, copy, path);
    }
    for (size_t i = 0; i < owners.count; i++) {
        const char *owner = owners.items[i];
        List lines = {0};
        list_adopt(&lines, digest_hex(headers));
        for (size_t j = 0; j < files->count; j++)
            if (starts_with(files->items[j], "grader/") &&
                !starts_with(files->items[j], PRISTINE_PATH "/") &&
                strcmp(unit_of(copy, files->items[j]), owner) == 0)
                list_add(&lines, files->items[j]);
        char *name = owner[0] != '\0' ? format(EDITION "/units/%s.txt", owner)
                                      : must_copy(EDITION "/engine.txt");
        char *text = list_join(&lines, "\n");
        put_line(copy, name, text);
        free(text);
        free(name);
        list_free(&lines);
    }
    list_free(&owners);
}

// The instructors' pages, which handouts once had. A unit's pages may be from another week.
static void write_withheld(const Course *copy)
{
    put_line(copy, EDITION "/withheld.txt",
             "docs/architecture.md\ndocs/authoring.md\ndocs/export.md\ndocs/instructors.md\n"
             "docs/measurements.md\ndocs/publishing.md");
}

static void write_originals(const Course *copy, const List *files)
{
    for (size_t i = 0; i < files->count; i++) {
        if (!starts_with(files->items[i], "exercises/"))
            continue;
        const char *inner = files->items[i] + strlen("exercises/");
        char *skeleton = course_path(copy, PRISTINE_PATH "/%s", inner);
        char *from = course_path(copy, "%s", files->items[i]);
        char *to = course_path(
            copy, "%s/%s", is_file(skeleton) ? EDITION "/skeletons" : ORIGINALS_PATH, inner);
        file_copy(from, to);
        free(to);
        free(from);
        free(skeleton);
    }
}

void edition_write(const char *folder)
{
    Course *copy = course_load(folder);
    List files = tree_list(folder);
    Digest all = {0};
    for (size_t i = 0; i < files.count; i++) {
        digest_add_text(&all, files.items[i]);
        digest_add_course_file(&all, copy, files.items[i]);
    }
    char *fingerprint = digest_hex(all), *id = format("format 1, edition %s", fingerprint);
    put_line(copy, EDITION_ID_PATH, id);
    put_line(copy, EDITION "/settled.txt", id);
    write_lists(copy, &files);
    write_withheld(copy);
    write_originals(copy, &files);
    for (size_t i = 0; i < copy->stage_count; i++) {
        char *path = course_path(copy, RECORDS_PATH "/%s.json", copy->stages[i].id);
        char *text = record_text(copy->stages[i].entry, copy->stages[i].unit_title, id, i);
        file_write_text(path, text);
        free(text);
        free(path);
    }
    free(id);
    free(fingerprint);
    list_free(&files);
    course_free(copy);
}

void edition_strip(const char *folder)
{
    char *pristine = format("%s/" PRISTINE_PATH, folder);
    List edited = tree_list(pristine);
    for (size_t i = 0; i < edited.count; i++) {
        char *path = format("%s/exercises/%s", folder, edited.items[i]);
        tree_remove(path);
        free(path);
    }
    tree_remove(pristine);
    // Unzipping then undoes the mark, even if this very handout was settled there before.
    char *mark = format("%s/" EDITION "/settled.txt", folder);
    file_write_text(mark, "not yet\n");
    free(mark);
    list_free(&edited);
    free(pristine);
}
