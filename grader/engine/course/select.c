// From the names that users type to stages.
#include "engine/course/course.h"

#include "base/files.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_NAME = 80
};

size_t stage_short_id_length(const char *id)
{
    const char *name = path_name(id);
    size_t digits = strspn(name, "0123456789");
    return digits > 0 && name[digits] == '-' ? (size_t)(name - id) + digits : strlen(id);
}

static char *short_id(const Stage *stage)
{
    return format("%.*s", (int)stage_short_id_length(stage->id), stage->id);
}

static bool answers_to(const Stage *stage, const char *name)
{
    char *brief = short_id(stage);
    bool answers = strcmp(name, stage->id) == 0 || strcmp(name, brief) == 0 ||
                   strcmp(name, stage->unit) == 0;
    free(brief);
    return answers;
}

static size_t edit_distance(const char *typed, const char *known)
{
    size_t length = strnlen(typed, LONGEST_NAME), row[LONGEST_NAME + 1];
    for (size_t i = 0; i <= length; i++)
        row[i] = i;
    for (; *known != '\0'; known++) {
        size_t diagonal = row[0]++;
        for (size_t i = 1; i <= length; i++) {
            size_t best = diagonal + (tolower((unsigned char)typed[i - 1]) != *known);
            diagonal = row[i];
            best = row[i] + 1 < best ? row[i] + 1 : best;
            row[i] = row[i - 1] + 1 < best ? row[i - 1] + 1 : best;
        }
    }
    return row[length];
}

static _Noreturn void refuse_name(const Course *course, const char *name)
{
    const char *nearest = "";
    size_t least = (size_t)-1;
    for (size_t i = 0; i < course->stage_count; i++) {
        const Stage *stage = &course->stages[i];
        char *brief = short_id(stage);
        const char *last = path_name(stage->id), *words = last + strcspn(last, "-");
        const char *spellings[] = {stage->unit, stage->id, brief, last,
                                   words + (*words == '-')};
        for (size_t j = 0; j < COUNT_OF(spellings); j++) {
            size_t distance = edit_distance(name, spellings[j]);
            if (distance < least) {
                least = distance;
                nearest = j == 0 ? stage->unit : stage->id;
            }
        }
        free(brief);
    }
    char *typed = printable(name, strlen(name), LONGEST_NAME);
    if (least > strlen(name) / 2)
        fatal("there is no stage or unit '%s' in this copy. make grade lists them.", typed);
    fatal("there is no stage or unit '%s'. Did you mean %s?", typed, nearest);
}

// Shell completion gives "exercises/tromino/3-central-tromino/", which means the stage too.
static void tidy_name(char *name)
{
    size_t skipped = strspn(name, " ");
    if (starts_with(name + skipped, "exercises/"))
        skipped += strlen("exercises/");
    memmove(name, name + skipped, strlen(name + skipped) + 1);
    while (ends_with(name, "/") || ends_with(name, " "))
        name[strlen(name) - 1] = '\0';
}

Selection course_select(const Course *course, const char *names)
{
    List wanted = list_split(names != NULL ? names : "", ',');
    bool *chosen = must_alloc(course->stage_count, sizeof *chosen);
    for (size_t i = 0; i < wanted.count; i++) {
        tidy_name(wanted.items[i]);
        bool known = false;
        for (size_t j = 0; j < course->stage_count; j++)
            if (answers_to(&course->stages[j], wanted.items[i]))
                known = chosen[j] = true;
        if (!known)
            refuse_name(course, wanted.items[i]);
    }
    Selection selection = {.stages = must_alloc(course->stage_count, sizeof(Stage *))};
    for (size_t j = 0; j < course->stage_count; j++)
        if (chosen[j] || wanted.count == 0)
            selection.stages[selection.count++] = &course->stages[j];
    free(chosen);
    list_free(&wanted);
    return selection;
}

const Stage *course_stage(const Course *course, const char *name)
{
    Selection selection = course_select(course, name);
    const Stage *stage = selection.stages[0];
    if (selection.count > 1)
        fatal("this command takes one stage, such as STAGE=%s", stage->id);
    free(selection.stages);
    return stage;
}
