// `make new`: lays out a plain stage. The manifest is written last and in one step, so a run
// that is cut short leaves the course as it was, and the next run finishes the job.
#include "author/manifest_text.h"
#include "base/files.h"
#include "base/json.h"
#include "cli/folder.h"
#include "engine/course/plain.h"
#include "engine/course/skeleton.h"
#include "stock/compare.h"

#include <stdlib.h>
#include <string.h>

#define TEMPLATES "grader/author/new_stage"
#define ALPHANUMERIC "abcdefghijklmnopqrstuvwxyz0123456789"
#define EXAMPLE "as in make new STAGE=week1/sum or STAGE=week1/2-word-count"

enum {
    LONGEST_PART = 40,
    NAME_SHOWN = 100,
    POINTS = 10
};

static void check_part(const char *id, const char *part)
{
    // Folders of these names mean something else to the handout or the book.
    static const char *const taken[] = {"given",     "figures", "examples", "cases",
                                        "corpus",    "tests",   "grader",   "exercises",
                                        "solutions", "lessons"};
    size_t length = strlen(part);
    if (length == 0 || strspn(part, ALPHANUMERIC "-_") != length ||
        strchr(ALPHANUMERIC, part[0]) == NULL || strchr(ALPHANUMERIC, part[length - 1]) == NULL)
        fatal("'%s' cannot name a stage. Use a-z and 0-9, with - or _ between words, " EXAMPLE
              ". Its title may be in any language.",
              printable_text(id, NAME_SHOWN));
    if (length > LONGEST_PART)
        fatal("a unit's or a stage's name has at most %d characters", LONGEST_PART);
    for (size_t i = 0; i < COUNT_OF(taken); i++)
        if (strcmp(part, taken[i]) == 0)
            fatal("the course keeps the name '%s' for its own folders. Choose another.", part);
}

// A handout takes grader/UNIT/ and docs/UNIT*.md for parts of the unit.
static void check_new_unit(const Course *course, const char *unit)
{
    char *code = course_path(course, "grader/%s", unit), *docs = course_path(course, "docs");
    List pages = folder_list(docs);
    bool is_taken = is_folder(code);
    for (size_t i = 0; i < pages.count; i++)
        is_taken |= starts_with(pages.items[i], unit) &&
                    strspn(pages.items[i] + strlen(unit), ".-") > 0;
    if (is_taken)
        fatal(
            "'%s' names a part of the grader or its manual. Choose another name for the unit.",
            unit);
    list_free(&pages);
    free(docs);
    free(code);
}

static void check_unused(const Course *course, const char *id)
{
    size_t length = stage_short_id_length(id);
    for (size_t i = 0; i < course->stage_count; i++) {
        const char *other = course->stages[i].id;
        if (strcmp(other, id) == 0)
            fatal("there is a stage %s already. Nothing is changed.", id);
        if (stage_short_id_length(other) == length && strncmp(other, id, length) == 0)
            fatal("%.*s already means %s. Choose another number, or none.", (int)length, id,
                  other);
    }
}

// Its number among the units; their count if it is new.
static size_t find_unit(const json_t *units, const char *unit)
{
    size_t i = 0;
    while (i < json_array_size(units) &&
           strcmp(json_text(json_array_get(units, i), "id", ""), unit) != 0)
        i++;
    return i;
}

// The stage's leading number, or -1.
static double number_of(const char *id)
{
    const char *name = path_name(id);
    size_t digits = strspn(name, "0123456789");
    return digits > 0 && (name[digits] == '-' || name[digits] == '\0')
               ? (double)strtoull(name, NULL, 10)
               : -1;
}

// Before the first stage with a higher number, or else last.
static size_t find_place(const json_t *stages, const char *id)
{
    size_t i = 0;
    while (i < json_array_size(stages) &&
           (number_of(id) < 0 ||
            number_of(json_text(json_array_get(stages, i), "id", "")) <= number_of(id)))
        i++;
    return i;
}

static char *new_manifest(const Course *course, const char *id, const char *unit,
                          const char *comparison)
{
    List members = {0}, unit_members = {0};
    list_addf(&members, "\"id\": \"%s\"", id);
    list_addf(&members, "\"compare\": \"%s\"", comparison);
    list_addf(&members, "\"points\": %d", POINTS);
    list_add(&members, "\"edit\": [\"main.c\"]");
    list_addf(&members, "\"time_ms\": %d", DEFAULT_TIME_MS);
    list_addf(&members, "\"memory_mb\": %d", DEFAULT_MEMORY_MB);
    char *title = plain_title_of_id(unit);
    list_addf(&unit_members, "\"id\": \"%s\"", unit);
    list_addf(&unit_members, "\"title\": \"%s\"", title);

    char *path = course_path(course, MANIFEST_PATH), *old = file_must_read(path, NULL);
    const json_t *units = json_object_get(course->manifest, "units");
    size_t number = find_unit(units, unit);
    const json_t *stages = json_object_get(json_array_get(units, number), "stages");
    if (stages == NULL)
        check_new_unit(course, unit);
    char *text = stages != NULL
                     ? manifest_with_stage(old, number, find_place(stages, id), &members)
                     : manifest_with_unit(old, &unit_members, &members);
    free(old);
    free(path);
    free(title);
    list_free(&unit_members);
    list_free(&members);
    return text;
}

// Writes a file unless it is there, and tells whether it was.
static bool lay(const Course *course, const char *pattern, const char *id, const char *text)
{
    char *relative = replace_all(pattern, "ID", id),
         *path = course_path(course, "%s", relative);
    bool is_kept = is_file(path);
    if (!is_kept)
        file_write_text(path, text);
    free(path);
    free(relative);
    return is_kept;
}

static bool lay_template(const Course *course, const char *pattern, const char *id,
                         const char *name)
{
    char *path = course_path(course, TEMPLATES "/%s", name), *text = file_must_read(path, NULL);
    char *title = plain_title_of_id(id), *filled = replace_all(text, "TITLE", title);
    bool is_kept = lay(course, pattern, id, filled);
    free(filled);
    free(title);
    free(text);
    free(path);
    return is_kept;
}

static bool lay_inputs(const Course *course, const char *id)
{
    char *folder = course_path(course, "exercises/%s/" PLAIN_TESTS, id);
    List files = tree_list(folder);
    bool is_kept = files.count > 0;
    if (!is_kept) {
        lay(course, "exercises/ID/" PLAIN_TESTS "/1.in", id, "3\n1 2 3\n");
        lay(course, "exercises/ID/" PLAIN_TESTS "/2.in", id, "0\n\n");
        lay(course, "exercises/ID/" PLAIN_TESTS "/3.in", id,
            "4\n1000000000 1000000000 1000000000 -7\n");
    }
    list_free(&files);
    free(folder);
    return is_kept;
}

static void lay_files(const Course *course, const char *id, bool *kept)
{
    kept[0] = lay_template(course, "lessons/ID.md", id, "statement.txt");
    kept[1] = lay_template(course, "solutions/ID/main.c", id, "solution.txt");
    kept[2] = lay_inputs(course, id);
    char *skeleton =
        stage_file_view(course, &(Stage){.id = id, .is_plain = true}, "main.c", VIEW_SKELETON);
    lay(course, "exercises/ID/main.c", id, skeleton);
    free(skeleton);
}

static void print_steps(const char *id, const bool *kept)
{
    static const char *const remarks[] = {"", "  (kept as it was)"};
    printf("%s is in the course.%s Edit these three:\n\n", id,
           kept[0] || kept[1] || kept[2] ? "" : " For now it adds up numbers.");
    printf("  Statement  lessons/%s.md%s\n", id, remarks[kept[0]]);
    printf("  Solution   solutions/%s/main.c%s\n", id, remarks[kept[1]]);
    printf("  Inputs     exercises/%s/" PLAIN_TESTS "/*.in%s\n\n", id, remarks[kept[2]]);
    printf("The answers come from your solution. Points, limits and the comparison are in\n"
           "%s.\nThen check it with make grade STAGE=%s FROM=solutions\n",
           MANIFEST_PATH, id);
}

static int new_stage(const Course *course, const Arguments *arguments)
{
    const char *id = argument(arguments, "stage", ""), *slash = strchr(id, '/');
    if (slash == NULL || strchr(slash + 1, '/') != NULL)
        fatal("name the unit and the stage, " EXAMPLE);
    char *unit = format("%.*s", (int)(slash - id), id);
    check_part(id, unit);
    check_part(id, slash + 1);
    check_unused(course, id);
    const char *comparison = argument(arguments, "compare", "tokens");
    if (stock_comparison(comparison, &(double){0}) == NULL)
        fatal("COMPARE must be " STOCK_COMPARISONS ", not '%s'",
              printable_text(comparison, NAME_SHOWN));

    char *manifest = new_manifest(course, id, unit, comparison);
    bool kept[3];
    lay_files(course, id, kept);
    char *path = course_path(course, MANIFEST_PATH);
    file_write_text(path, manifest);
    print_steps(id, kept);
    free(path);
    free(manifest);
    free(unit);
    return EXIT_SUCCESS;
}

const Subcommand new_subcommand = {
    .name = "new",
    .summary = "Lay out a stage that needs only a statement, a solution and inputs.",
    .options = OPTIONS({"stage", "UNIT/NAME", "the new stage, in a new or an existing unit"},
                       {"compare", "HOW", STOCK_COMPARISONS "; tokens if not given"}),
    .run = new_stage};
