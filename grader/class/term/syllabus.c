#include "class/term/syllabus.h"

#include "base/files.h"
#include "base/json.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum {
    SYLLABUS_FORMAT = 1,
    LONGEST_ID = 100,
    LONGEST_COMPLAINT = 600
};

// A key of an object; with no key, the object or the list itself.
typedef struct {
    const json_t *owner;
    const char *key;
} Place;

// Jansson keeps no lines, but it keeps the order, so a walk can follow it through the text.
static void pass_token(const char **at)
{
    if (**at == '"') {
        for (++*at; **at != '"' && **at != '\0'; ++*at)
            *at += **at == '\\';
        *at += **at == '"';
    } else if (**at != '\0') {
        *at += strchr("{}[]", **at) != NULL ? 1 : strcspn(*at, ",}] \t\n");
    }
    *at += strspn(*at, ",: \t\n");
}

static bool seek(const json_t *value, Place place, const char **at)
{
    if (value == place.owner && json_object_get(value, place.key ? place.key : "") == NULL)
        return true;
    pass_token(at);
    const char *key = NULL;
    json_t *inner = NULL;
    json_object_foreach((json_t *)value, key, inner)
    {
        if (value == place.owner && place.key != NULL && strcmp(key, place.key) == 0)
            return true;
        pass_token(at);
        if (seek(inner, place, at))
            return true;
    }
    for (size_t i = 0; i < json_array_size(value); i++)
        if (seek(json_array_get(value, i), place, at))
            return true;
    if (json_is_object(value) || json_is_array(value))
        pass_token(at);
    return false;
}

static _Noreturn void refuse(const Syllabus *syllabus, Place place, const char *pattern, ...)
    PRINTF_LIKE(3, 4);
static _Noreturn void refuse(const Syllabus *syllabus, Place place, const char *pattern, ...)
{
    Text complaint = {0};
    va_list arguments;
    va_start(arguments, pattern);
    text_addv(&complaint, pattern, arguments);
    va_end(arguments);
    char *text = unix_text(file_must_read(syllabus->path, NULL));
    const char *at = text + strspn(text, " \t\n");
    seek(syllabus->root, place, &at);
    size_t line = 1;
    for (const char *before = text; before < at; before++)
        line += *before == '\n';
    fatal("%s, line %zu: %s", syllabus->path, line,
          printable_text(complaint.data, LONGEST_COMPLAINT));
}

// A misspelled key would otherwise drop a deadline without a word.
static void check_keys(const Syllabus *syllabus, const json_t *object, const char *known)
{
    List keys = list_words(known);
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach((json_t *)object, key, value)
    {
        if (!list_contains(&keys, key))
            refuse(syllabus, (Place){object, key}, "there is no key \"%s\" here, only: %s", key,
                   list_join(&keys, ", "));
    }
    list_free(&keys);
}

// A null is as good as no key.
static const json_t *value_at(Place place)
{
    const json_t *value = json_object_get(place.owner, place.key);
    return json_is_null(value) ? NULL : value;
}

static const char *text_at(const Syllabus *syllabus, Place place, bool is_required)
{
    const json_t *value = value_at(place);
    if (value == NULL && is_required)
        refuse(syllabus, place, "\"%s\" is missing", place.key);
    if (value != NULL && json_string_length(value) == 0)
        refuse(syllabus, place, "\"%s\" needs some text, in double quotes", place.key);
    return json_string_value(value);
}

static char *path_at(const Syllabus *syllabus, Place place)
{
    const char *name = text_at(syllabus, place, false);
    if (name == NULL || name[0] == '/')
        return name != NULL ? must_copy(name) : NULL;
    return format("%.*s%s", (int)(path_name(syllabus->path) - syllabus->path), syllabus->path,
                  name);
}

static void check_path(const Syllabus *syllabus, Place place, const char *path)
{
    if (path != NULL && access(path, R_OK) != 0)
        refuse(syllabus, place, "\"%s\" names %s, which cannot be read", place.key, path);
}

static double number_at(const Syllabus *syllabus, Place place, double otherwise)
{
    // A null here would waive a penalty without a word.
    const json_t *value = json_object_get(place.owner, place.key);
    if (value != NULL && (!json_is_number(value) || json_number_value(value) < 0))
        refuse(syllabus, place, "\"%s\" needs a number, 0 or more, without quotes", place.key);
    return value != NULL ? json_number_value(value) : otherwise;
}

// The caller frees them, parted by commas. Null if there is no such key.
static char *names_at(const Syllabus *syllabus, Place place, const char *example)
{
    const json_t *value = value_at(place);
    if (value == NULL)
        return NULL;
    List names = {0};
    for (size_t i = 0; i < json_array_size(value); i++) {
        const char *name = json_string_value(json_array_get(value, i));
        if (name != NULL && name[0] != '\0' && strchr(name, ',') == NULL)
            list_add(&names, name);
    }
    if (names.count == 0 || names.count != json_array_size(value))
        refuse(syllabus, place, "\"%s\" needs a list of names, as %s", place.key, example);
    char *joined = list_join(&names, ",");
    list_free(&names);
    return joined;
}

bool stage_is_called(const Stage *stage, const char *name)
{
    return strcmp(name, stage->id) == 0 || strcmp(name, stage->unit) == 0 ||
           (strlen(name) == stage_short_id_length(stage->id) && starts_with(stage->id, name));
}

static void read_stages(const Syllabus *syllabus, const Course *course, Homework *homework)
{
    Place place = {homework->entry, "stages"};
    homework->stage_names = names_at(syllabus, place, "[\"tromino/1\", \"tromino/2\"]");
    if (homework->stage_names == NULL)
        refuse(syllabus, place, "\"stages\" is missing");
    for (size_t i = 0; i < json_array_size(value_at(place)); i++) {
        const json_t *name = json_array_get(value_at(place), i);
        bool is_known = false;
        for (size_t j = 0; j < course->stage_count; j++)
            is_known |= stage_is_called(&course->stages[j], json_string_value(name));
        if (!is_known)
            refuse(syllabus, (Place){name, NULL},
                   "there is no stage or unit \"%s\". make grade lists them.",
                   json_string_value(name));
    }
    homework->stages = course_select(course, homework->stage_names);
}

static const char *read_id(const Syllabus *syllabus, const json_t *entry)
{
    static const char *const taken[] = {"student", "total", "term.csv", "index.html"};
    Place place = {entry, "id"};
    const char *id = text_at(syllabus, place, true);
    char *shown = printable_text(id, LONGEST_ID);
    if (strcmp(shown, id) != 0 || strchr(". ", id[0]) != NULL || ends_with(id, " ") ||
        strpbrk(id, "/\\\t\n") != NULL)
        refuse(syllabus, place, "the id \"%s\" cannot name a folder. Take one like \"lab1\".",
               shown);
    free(shown);
    for (size_t i = 0; i < COUNT_OF(taken) + syllabus->count; i++)
        if (strcasecmp(id, i < COUNT_OF(taken)
                               ? taken[i]
                               : syllabus->homework[i - COUNT_OF(taken)].id) == 0)
            refuse(syllabus, place, "the id \"%s\" is already in use", id);
    return id;
}

static void read_deadline(const Syllabus *syllabus, Homework *homework)
{
    Place due = {homework->entry, "due"}, late = {homework->entry, "late"};
    const char *text = text_at(syllabus, due, false);
    if (text != NULL) {
        const char *fault = moment_read(text, (WallClock){0}, &homework->due);
        if (fault == NULL && !homework->due.has_offset)
            fault = "needs its offset from UTC, as in 2026-09-14T23:59+02:00";
        if (fault != NULL)
            refuse(syllabus, due, "the deadline \"%s\" %s", text, fault);
        homework->has_due = true;
    }
    homework->clock =
        (WallClock){json_text(syllabus->root, "timezone", NULL), homework->due.offset};
    const json_t *rule = value_at(late);
    if (rule != NULL && !json_is_object(rule))
        refuse(syllabus, late, "\"late\" is written as {\"per_day\": 0.1, \"days\": 3}");
    check_keys(syllabus, rule, "per_day days");
    homework->per_day = number_at(syllabus, (Place){rule, "per_day"}, 0);
    if (homework->per_day > 1)
        refuse(syllabus, (Place){rule, "per_day"},
               "\"per_day\" is a part from 0 to 1: write 0.1 for ten percent");
    homework->days = number_at(syllabus, (Place){rule, "days"}, INFINITY);
    if (homework->days != floor(homework->days))
        refuse(syllabus, (Place){rule, "days"}, "\"days\" is a whole number");
}

static Homework read_homework(const Syllabus *syllabus, const Course *course,
                              const json_t *entry)
{
    if (!json_is_object(entry))
        refuse(syllabus, (Place){syllabus->root, "assignments"},
               "each assignment is written as {\"id\": \"lab1\", \"stages\": [\"tromino/1\"]}");
    check_keys(syllabus, entry, "id stages due late weight times title groups marks");
    Homework homework = {.entry = entry, .id = read_id(syllabus, entry)};
    const char *title = text_at(syllabus, (Place){entry, "title"}, false);
    homework.title = title != NULL ? title : homework.id;
    read_stages(syllabus, course, &homework);
    read_deadline(syllabus, &homework);
    homework.weight = number_at(syllabus, (Place){entry, "weight"}, 1);
    homework.times = path_at(syllabus, (Place){entry, "times"});
    const json_t *groups = value_at((Place){entry, "groups"});
    homework.is_group_work = groups != NULL && !json_is_false(groups);
    if (!json_is_boolean(groups))
        homework.groups = path_at(syllabus, (Place){entry, "groups"});
    if (homework.is_group_work && syllabus->roster == NULL)
        refuse(syllabus, (Place){entry, "groups"}, "\"groups\" needs a \"roster\"");
    homework.marks = path_at(syllabus, (Place){entry, "marks"});
    return homework;
}

static void read_settings(Syllabus *syllabus)
{
    const json_t *root = syllabus->root;
    if (json_number(root, "format") != SYLLABUS_FORMAT)
        refuse(syllabus, (Place){root, "format"},
               "this grader reads a syllabus that has \"format\": %d", SYLLABUS_FORMAT);
    check_keys(syllabus, root,
               "format title roster seed assignments timezone headings private markers blind");
    syllabus->title = text_at(syllabus, (Place){root, "title"}, true);
    text_at(syllabus, (Place){root, "seed"}, false);
    text_at(syllabus, (Place){root, "headings"}, false);
    const char *zone = text_at(syllabus, (Place){root, "timezone"}, false);
    if (zone != NULL && !zone_exists(zone))
        refuse(syllabus, (Place){root, "timezone"},
               "this machine knows no time zone \"%s\". The package tzdata has names such as "
               "\"Europe/Berlin\".",
               zone);
    const json_t *blind = value_at((Place){root, "blind"});
    if (blind != NULL && !json_is_boolean(blind))
        refuse(syllabus, (Place){root, "blind"}, "\"blind\" is true or false, without quotes");
    syllabus->markers = names_at(syllabus, (Place){root, "markers"}, "[\"ada\", \"bo\"]");
    syllabus->roster = path_at(syllabus, (Place){root, "roster"});
    check_path(syllabus, (Place){root, "roster"}, syllabus->roster);
    syllabus->private_tests = path_at(syllabus, (Place){root, "private"});
    check_path(syllabus, (Place){root, "private"}, syllabus->private_tests);
}

Syllabus syllabus_read(const Course *course, const char *path)
{
    Syllabus syllabus = {
        .path = path,
        .root = json_must_load(path),
        .adjustments = format("%.*sadjustments.csv", (int)(path_name(path) - path), path)};
    read_settings(&syllabus);
    Place place = {syllabus.root, "assignments"};
    size_t count = json_array_size(value_at(place));
    if (count == 0)
        refuse(&syllabus, place, "\"assignments\" needs a list of at least one");
    syllabus.homework = must_alloc(count, sizeof(Homework));
    for (; syllabus.count < count; syllabus.count++)
        syllabus.homework[syllabus.count] =
            read_homework(&syllabus, course, json_array_get(value_at(place), syllabus.count));
    return syllabus;
}

const Homework *syllabus_find(const Syllabus *syllabus, const char *id)
{
    for (size_t i = 0; i < syllabus->count; i++)
        if (strcasecmp(syllabus->homework[i].id, id) == 0)
            return &syllabus->homework[i];
    return NULL;
}

void syllabus_check_files(const Syllabus *syllabus, const Homework *homework)
{
    check_path(syllabus, (Place){homework->entry, "times"}, homework->times);
    check_path(syllabus, (Place){homework->entry, "groups"}, homework->groups);
    check_path(syllabus, (Place){homework->entry, "marks"}, homework->marks);
}

void syllabus_free(Syllabus *syllabus)
{
    for (size_t i = 0; i < syllabus->count; i++) {
        Homework *homework = &syllabus->homework[i];
        free(homework->stage_names);
        free(homework->stages.stages);
        free(homework->times);
        free(homework->groups);
        free(homework->marks);
    }
    free(syllabus->homework);
    free(syllabus->roster);
    free(syllabus->private_tests);
    free(syllabus->adjustments);
    free(syllabus->markers);
    json_decref(syllabus->root);
}
