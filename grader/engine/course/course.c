#include "engine/course/course.h"

#include "base/files.h"
#include "base/json.h"
#include "engine/course/plain.h"
#include "engine/course/records.h"
#include "stock/compare.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MANIFEST_FORMAT = 1,
    DEFAULT_OUTPUT_MB = 16,
    LONGEST_TIME_MS = 3600 * 1000,
    LARGEST_SIZE_MB = 65536
};

static _Noreturn void bad_stage(const Stage *stage, const char *what, const char *detail)
{
    fatal(MANIFEST_PATH ": stage %s: %s%s", stage->id != NULL ? stage->id : "without an id",
          what, detail);
}

static List read_names(const Stage *stage, json_t *array, const char *key)
{
    List names = {0};
    if (array != NULL && !json_is_array(array))
        bad_stage(stage, key, " must be a list");
    for (size_t i = 0; i < json_array_size(array); i++) {
        const char *name = json_string_value(json_array_get(array, i));
        if (name == NULL || name[0] == '\0' || name[0] == '/' || strstr(name, "..") != NULL)
            bad_stage(stage, key, " must hold relative names");
        list_add(&names, name);
    }
    return names;
}

static const Problem *find_problem(const Stage *stage, const char *name)
{
    for (const Problem *const *problem = all_problems; *problem != NULL; problem++)
        if (strcmp((*problem)->name, name) == 0)
            return *problem;
    bad_stage(stage, "there is no problem named ", name);
}

static bool uses_directly_or_not(const List *names, const Course *course, const Stage *other)
{
    for (size_t i = 0; i < course->stage_count; i++) {
        const Stage *named = &course->stages[i];
        if (!list_contains(names, named->id))
            continue;
        for (size_t j = 0; j < named->use_count; j++)
            if (named->uses[j] == other)
                return true;
    }
    return list_contains(names, other->id);
}

static void read_uses(const Course *course, Stage *stage, json_t *array)
{
    List names = read_names(stage, array, "uses");
    size_t found = 0;
    stage->uses = must_alloc(course->stage_count, sizeof(Stage *));
    for (size_t i = 0; i < course->stage_count; i++) {
        const Stage *earlier = &course->stages[i];
        if (strcmp(earlier->id, stage->id) == 0)
            bad_stage(stage, "it is listed twice", "");
        found += list_contains(&names, earlier->id);
        if (uses_directly_or_not(&names, course, earlier))
            stage->uses[stage->use_count++] = earlier;
    }
    if (found != names.count)
        bad_stage(stage, "uses must hold full ids of earlier stages, each once", "");
    list_free(&names);
}

static void read_challenge(Stage *stage, json_t *challenge)
{
    const char *measure = NULL;
    stage->weight = 1;
    json_error_t error;
    if (json_unpack_ex(challenge, &error, JSON_STRICT, "{s:s, s:o, s?F}", "measure", &measure,
                       "tiers", &stage->tiers, "weight", &stage->weight) != 0)
        bad_stage(stage, "challenge: ", error.text);
    if (stage->weight < 1 || stage->weight > 1000)
        bad_stage(stage, "a challenge's weight must be from 1 to 1000", "");
    if (strcmp(measure, "length") != 0 && strcmp(measure, "time") != 0)
        bad_stage(stage, "the measure must be length or time, not ", measure);
    stage->challenge = strcmp(measure, "time") == 0 ? CHALLENGE_TIME : CHALLENGE_LENGTH;
    size_t count = json_array_size(stage->tiers);
    if (count == 0)
        bad_stage(stage, "a challenge needs a list of tiers", "");
    for (size_t i = 0; i < count; i++) {
        double within = 0, share = 0;
        if (json_unpack_ex(json_array_get(stage->tiers, i), &error, JSON_STRICT, "{s?F, s:F}",
                           "within", &within, "share", &share) != 0)
            bad_stage(stage, "tiers: ", error.text);
        if (share < 0 || share > 1 || (within > 0) != (i + 1 < count))
            bad_stage(stage, "each tier needs a share from 0 to 1, ",
                      "and all but the last a positive within");
    }
}

static void read_written(Stage *stage, json_t *written)
{
    json_error_t error;
    if (json_unpack_ex(written, &error, JSON_STRICT, "{s:s, s:s, s:F}", "file",
                       &stage->written_file, "rubric", &stage->rubric_file, "points",
                       &stage->written_points) != 0)
        bad_stage(stage, "written: ", error.text);
    if (!list_contains(&stage->edit, stage->written_file) || stage->written_points < 0)
        bad_stage(stage, "written needs a file that is in edit, and points from 0", "");
}

static long read_number(const Stage *stage, const char *key, long least, long most,
                        long otherwise)
{
    json_t *value = json_object_get(stage->entry, key);
    double number = value != NULL ? json_number_value(value) : (double)otherwise;
    if ((value != NULL && !json_is_number(value)) || number < (double)least ||
        number > (double)most)
        bad_stage(stage, key, format(" must be a number from %ld to %ld", least, most));
    return (long)number;
}

// A tolerance may be written as a number or as a string.
static void read_comparison(Stage *stage, const json_t *compare)
{
    char *name = json_is_number(compare)   ? format("%.15g", json_number_value(compare))
                 : json_is_string(compare) ? must_copy(json_string_value(compare))
                                           : must_copy("");
    stage->problem = stock_comparison(name, &stage->tolerance);
    if (stage->problem == NULL)
        bad_stage(stage, "compare must be ", STOCK_COMPARISONS);
    free(name);
}

// What a plain stage's entry leaves out follows from its id and its lesson.
static void read_plain(const Course *course, Stage *stage, const json_t *compare)
{
    stage->is_plain = true;
    read_comparison(stage, compare);
    list_addf(&stage->derived, "exercises/%s/" PLAIN_TESTS, stage->id);
    stage->cases = stage->derived.items[0];
    if (stage->title != NULL)
        return;
    char *lesson = course_path(course, "lessons/%s.md", stage->id);
    list_adopt(&stage->derived, plain_title(lesson, stage->id));
    stage->title = stage->derived.items[1];
    free(lesson);
}

static Stage read_stage(const Course *course, const char *unit, json_t *entry)
{
    Stage stage = {.entry = entry, .id = json_text(entry, "id", NULL), .unit = must_copy(unit)};
    const char *problem = NULL;
    json_t *edit = NULL, *given = NULL, *uses = NULL, *challenge = NULL, *written = NULL;
    json_t *compare = NULL;
    json_t *number = NULL; // These are read below, where a message can name the key.
    json_error_t error;
    if (json_unpack_ex(
            entry, &error, JSON_STRICT,
            "{s:s, s?o, s?s, s?s, s?s, s:o, s?o, s?o, s?o, s?o, s:o, s:o, s:o, s?o, s?o}", "id",
            &stage.id, "compare", &compare, "title", &stage.title, "problem", &problem, "cases",
            &stage.cases, "edit", &edit, "given", &given, "uses", &uses, "challenge",
            &challenge, "written", &written, "points", &number, "time_ms", &number, "memory_mb",
            &number, "output_mb", &number, "target_ms", &number) != 0)
        bad_stage(&stage, error.text, "");
    if (!starts_with(stage.id, unit) || path_name(stage.id) != stage.id + strlen(unit) + 1)
        bad_stage(&stage, "its id must begin with its unit's and a slash", "");
    read_number(&stage, "points", 0, 1000000, 0);
    stage.points = json_number(entry, "points");
    Limits *limits = &stage.limits;
    limits->idle_ms = limits->time_ms = read_number(&stage, "time_ms", 1, LONGEST_TIME_MS, 0);
    limits->stack_mb = limits->memory_mb =
        read_number(&stage, "memory_mb", 1, LARGEST_SIZE_MB, 0);
    limits->output_mb = read_number(&stage, "output_mb", 1, 1024, DEFAULT_OUTPUT_MB);
    stage.target_ms = read_number(&stage, "target_ms", 0, LONGEST_TIME_MS, 0);
    if (compare != NULL && (problem != NULL || stage.cases != NULL || challenge != NULL))
        bad_stage(&stage, "with compare, it takes no problem, cases or challenge", "");
    if (compare == NULL && (problem == NULL || stage.cases == NULL || stage.title == NULL))
        bad_stage(&stage, "it needs either compare, or a title, a problem and cases", "");
    if (compare != NULL)
        read_plain(course, &stage, compare);
    else
        stage.problem = find_problem(&stage, problem);
    stage.edit = read_names(&stage, edit, "edit");
    if (stage.edit.count == 0)
        bad_stage(&stage, "edit names no file", "");
    stage.given = read_names(&stage, given, "given");
    read_uses(course, &stage, uses);
    if (challenge != NULL)
        read_challenge(&stage, challenge);
    if (written != NULL)
        read_written(&stage, written);
    return stage;
}

Course *course_load(const char *root)
{
    Course *course = must_alloc(1, sizeof *course);
    course->root = realpath(root, NULL);
    if (course->root == NULL)
        fatal("there is no folder %s", root);
    char *path = course_path(course, MANIFEST_PATH);
    course->manifest = json_must_load(path);
    free(path);
    if (json_number(course->manifest, "format") != MANIFEST_FORMAT)
        fatal(MANIFEST_PATH ": this grader reads \"format\": %d", MANIFEST_FORMAT);
    json_t *name = json_object_get(course->manifest, "title");
    const char *words = json_string_value(name);
    if (name != NULL && (words == NULL || words[0] == '\0' || strpbrk(words, "\t\r\n") != NULL))
        fatal(MANIFEST_PATH ": the course's title must be one line of text");
    records_restore(course->root, course->manifest);

    json_t *units = json_object_get(course->manifest, "units");
    size_t total = 0;
    for (size_t i = 0; i < json_array_size(units); i++)
        total += json_array_size(json_object_get(json_array_get(units, i), "stages"));
    course->stages = must_alloc(total, sizeof *course->stages);
    for (size_t i = 0; i < json_array_size(units); i++) {
        const char *id = NULL, *title = NULL;
        json_t *stages = NULL;
        json_error_t error;
        if (json_unpack_ex(json_array_get(units, i), &error, JSON_STRICT, "{s:s, s:s, s:o}",
                           "id", &id, "title", &title, "stages", &stages) != 0)
            fatal(MANIFEST_PATH ": unit %zu: %s", i + 1, error.text);
        for (size_t j = 0; j < json_array_size(stages); j++) {
            Stage stage = read_stage(course, id, json_array_get(stages, j));
            stage.unit_title = title;
            course->stages[course->stage_count++] = stage;
        }
    }
    if (total == 0)
        fatal(MANIFEST_PATH ": it lists no stage");
    return course;
}

void course_free(Course *course)
{
    for (size_t i = 0; i < course->stage_count; i++) {
        Stage *stage = &course->stages[i];
        free(stage->unit);
        free(stage->uses);
        list_free(&stage->edit);
        list_free(&stage->given);
        list_free(&stage->derived);
    }
    json_decref(course->manifest);
    free(course->stages);
    free(course->root);
    free(course);
}

char *course_path(const Course *course, const char *pattern, ...)
{
    Text path = {0};
    text_addf(&path, "%s/", course->root);
    va_list arguments;
    va_start(arguments, pattern);
    text_addv(&path, pattern, arguments);
    va_end(arguments);
    return text_take(&path);
}

void digest_add_course_file(Digest *digest, const Course *course, const char *relative)
{
    char *path = course_path(course, "%s", relative);
    digest_add_file(digest, path);
    free(path);
}

const char *course_title(const Course *course)
{
    return json_text(course->manifest, "title", NULL);
}

double stage_best_tier(const Stage *stage)
{
    double within = json_number(json_array_get(stage->tiers, 0), "within");
    return within > 0 ? within : INFINITY;
}

bool course_has_solutions(const Course *course)
{
    char *path = course_path(course, "solutions");
    bool found = is_folder(path);
    free(path);
    return found;
}
