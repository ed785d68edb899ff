#include "author/copy.h"

#include "author/excerpt.h"
#include "author/plain_copy.h"
#include "base/files.h"
#include "base/json.h"
#include "engine/course/records.h"
#include "engine/course/skeleton.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const Course *course;
    Audience audience;
    const char *folder;
    List stages; // The ids of those that go in.
    List units;
    List all_stages; // With those that have been taken out of the manifest.
} Copy;

// What editors, compilers and file managers leave beside the sources.
static bool is_litter(const char *path)
{
    static const char *const endings[] = {"~",    ".o",   ".out",     ".orig",
                                          ".bak", ".swp", ".DS_Store"};
    bool holds_answers = (starts_with(path, "exercises/") && strstr(path, "/tests/") != NULL) ||
                         starts_with(path, "grader/stock/example/");
    if (holds_answers && ends_with(path, ".out"))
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
    for (size_t i = 0; inner != NULL && i < copy->all_stages.count; i++) {
        const char *id = copy->all_stages.items[i];
        char *unit = path_folder(id),
             *cases = course_path(copy->course, "grader/%s/cases", unit);
        // An instructor's unit may have the name of a part of the grader.
        bool may_be_its = !starts_with(path, "grader/") || is_folder(cases);
        left_out |= may_be_its && is_of_unit(path, unit) && !list_contains(&copy->units, unit);
        left_out |= may_be_its && starts_with(inner + 1, id) &&
                    strspn(inner + 1 + strlen(id), "/.") > 0 &&
                    !list_contains(&copy->stages, id);
        free(cases);
        free(unit);
    }
    return left_out;
}

static List find_all_stages(const Course *course)
{
    List ids = {0};
    for (size_t i = 0; i < course->stage_count; i++)
        list_add(&ids, course->stages[i].id);
    char *solutions = course_path(course, "solutions");
    List files = tree_list(solutions);
    for (size_t i = 0; i < files.count; i++) {
        char *slash = strchr(files.items[i], '/');
        if (slash != NULL && (slash = strchr(slash + 1, '/')) != NULL) {
            *slash = '\0';
            list_add_once(&ids, files.items[i]);
        }
    }
    list_free(&files);
    free(solutions);
    return ids;
}

// Judge tests that no stage of the copy names may be private, or next week's.
static bool is_spare_cases(const Copy *copy, const char *path)
{
    for (size_t i = 0; i < copy->course->stage_count; i++) {
        const Stage *stage = &copy->course->stages[i];
        if (strcmp(path, stage->cases) == 0 && list_contains(&copy->stages, stage->id))
            return false;
    }
    return strstr(path, "/cases/") != NULL;
}

// The other pages are the instructor's, and some tell how the references work.
static bool is_students_page(const Copy *copy, const char *path)
{
    bool found = starts_with(path, "docs/settings/") || strcmp(path, "docs/students.md") == 0 ||
                 strcmp(path, "docs/commands.md") == 0 ||
                 strcmp(path, "docs/platforms.md") == 0;
    for (size_t i = 0; i < copy->units.count; i++)
        found |= is_of_unit(path, copy->units.items[i]);
    return found;
}

// What `make submit` is built from, outside its own folder. build.mk has the same list.
static bool is_for_submitting(const char *path)
{
    static const char *const parts[] = {
        "author/pack.",   "class/assignment.", "class/contents.",      "class/file_kinds.",
        "class/headers.", "class/placement.",  "class/private_tests.", "class/reference."};
    bool found = starts_with(path, "grader/class/") && ends_with(path, ".h");
    for (size_t i = 0; starts_with(path, "grader/") && i < COUNT_OF(parts); i++)
        found |= starts_with(path + strlen("grader/"), parts[i]);
    return found;
}

static bool belongs(const Copy *copy, const char *path)
{
    static const char *const for_authors[] = {"corpus", "tests",  "bench", "figures",
                                              "author", "export", NULL};
    if (copy->audience == COPY_WHOLE)
        return true;
    if (copy->audience == COPY_FOR_STUDENTS && is_for_submitting(path))
        return true;
    if (starts_with(path, "solutions/") || starts_with(path, RECORDS_PATH "/") ||
        starts_with(path, ".ci/") || is_left_out(copy, path) || is_spare_cases(copy, path) ||
        (starts_with(path, "grader/") && has_folder(path, for_authors)))
        return false;
    if (copy->audience == COPY_FOR_STUDENTS)
        return starts_with(path, "docs/") ? is_students_page(copy, path)
                                          : !starts_with(path, "grader/class/");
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
    static const char *const folders[] = {"lessons", "exercises", "solutions", "grader",
                                          "docs",    ".ci",       ".vscode",   ".devcontainer"};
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
    // The instructor's own layout stays, if the content does.
    json_t *present = json_must_load(path);
    if (!json_equal(present, manifest))
        json_save(path, manifest);
    json_decref(present);
    free(path);
    json_decref(manifest);
}

static void write_readme(const Copy *copy)
{
    char *source = course_path(copy->course, "grader/author/handout_readme.txt");
    char *text = file_must_read(source, NULL), *target = format("%s/README.md", copy->folder);
    const char *title = course_title(copy->course);
    Text page = {0};
    if (title != NULL) {
        text_add(&page, "# ");
        for (; *title != '\0'; title++)
            text_addf(&page, "%s%c", strchr("\\`*_[]<$~", *title) != NULL ? "\\" : "", *title);
    }
    text_add(&page, text + (title != NULL ? strcspn(text, "\n") : 0));
    file_write_text(target, page.data);
    free(page.data);
    free(target);
    free(text);
    free(source);
}

static void excerpt_pages(const Copy *copy)
{
    List files = tree_list(copy->folder);
    for (size_t i = 0; i < files.count; i++) {
        const char *path = files.items[i];
        bool is_page = starts_with(path, "lessons/") || starts_with(path, "docs/");
        if (is_page && ends_with(path, ".md"))
            excerpt_page(copy->course, &copy->stages, &copy->all_stages, copy->folder, path);
    }
    list_free(&files);
}

void course_copy(const Course *course, Selection selection, Audience audience,
                 const char *folder)
{
    Copy copy = {.course = course,
                 .audience = audience,
                 .folder = folder,
                 .all_stages = find_all_stages(course)};
    for (size_t i = 0; i < selection.count; i++) {
        const Stage *chosen = selection.stages[i];
        for (size_t j = 0; j <= chosen->use_count; j++) {
            const Stage *stage = j < chosen->use_count ? chosen->uses[j] : chosen;
            list_add(&copy.stages, stage->id);
            list_add(&copy.units, stage->unit);
        }
    }
    copy_sources(&copy);
    for (size_t i = 0; i < course->stage_count; i++) {
        if (list_contains(&copy.stages, course->stages[i].id)) {
            write_skeletons(&copy, &course->stages[i]);
            if (course->stages[i].is_plain && audience != COPY_WHOLE)
                plain_stage_copy(course, &course->stages[i], folder);
        }
    }
    if (audience != COPY_WHOLE)
        write_manifest(&copy);
    if (audience != COPY_WHOLE)
        write_readme(&copy);
    if (audience == COPY_FOR_STUDENTS) {
        excerpt_pages(&copy);
        copy_file(&copy, "grader/author/ci/github.yml", ".github/workflows/grade.yml");
        copy_file(&copy, "grader/author/ci/gitlab.yml", ".gitlab-ci.yml");
    }
    list_free(&copy.stages);
    list_free(&copy.units);
    list_free(&copy.all_stages);
}
