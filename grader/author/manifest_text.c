#include "author/manifest_text.h"

#include "base/text.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#define BLANKS " \t\r\n"

// Where the value at @p at ends. Tells through @p is_word whether it is that string.
static const char *skip_value(const char *at, const char *word, bool *is_word)
{
    json_error_t error;
    json_t *value = json_loads(at, JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK, &error);
    if (value == NULL)
        fatal("the manifest has changed meanwhile: %s", error.text);
    if (word != NULL)
        *is_word = json_is_string(value) && strcmp(json_string_value(value), word) == 0;
    json_decref(value);
    return at + error.position;
}

static const char *next_value(const char *at)
{
    return at + strspn(at, BLANKS ",:");
}

static const char *member(const char *object, const char *key)
{
    for (const char *at = next_value(object + 1);;
         at = next_value(skip_value(at, NULL, NULL))) {
        bool is_key = false;
        at = next_value(skip_value(at, key, &is_key));
        if (is_key)
            return at;
    }
}

// The element of that number; past the last, the closing bracket. Where the one before it
// ends, or else the opening bracket, goes to @p gap.
static const char *element(const char *array, size_t number, const char **gap)
{
    *gap = array + 1;
    for (; number > 0 && *next_value(*gap) != ']'; number--)
        *gap = skip_value(next_value(*gap), NULL, NULL);
    return next_value(*gap);
}

static char *indent_at(const char *manifest, const char *at)
{
    while (at > manifest && at[-1] != '\n')
        at--;
    return format("%.*s", (int)strspn(at, " \t"), at);
}

// One level of the manifest's own indentation.
static char *step_of(const char *manifest)
{
    char *step = indent_at(manifest, next_value(strchr(manifest, '{') + 1));
    if (step[0] != '\0')
        return step;
    free(step);
    return must_copy("  ");
}

// @p text with each line but the first moved right by @p indent. It takes over the text.
static char *indented(char *text, const char *line_end, const char *indent)
{
    char *gap = format("%s%s", line_end, indent), *moved = replace_all(text, "\n", gap);
    free(gap);
    free(text);
    return moved;
}

static char *object_of(const List *members, const char *step)
{
    char *inside = indented(list_join(members, ",\n"), "\n", step);
    char *object = format("{\n%s%s\n}", step, inside);
    free(inside);
    return object;
}

static char *with_element(const char *manifest, const char *array, size_t place,
                          const List *members)
{
    const char *line_end = strstr(manifest, "\r\n") != NULL ? "\r\n" : "\n", *gap = NULL;
    bool is_last = *element(array, place, &gap) == ']', is_first = gap == array + 1;
    char *step = step_of(manifest), *outer = indent_at(manifest, array);
    char *indent = is_first && is_last ? format("%s%s", outer, step)
                                       : indent_at(manifest, next_value(array + 1));
    char *object = indented(object_of(members, step), line_end, indent);
    char *text =
        format("%.*s%s%s%s%s%s%s", (int)(gap - manifest), manifest, is_first ? "" : ",",
               line_end, indent, object, is_first && !is_last ? "," : "", gap);
    free(object);
    free(indent);
    free(outer);
    free(step);
    return text;
}

char *manifest_with_stage(const char *manifest, size_t unit, size_t place, const List *members)
{
    const char *units = member(strchr(manifest, '{'), "units"), *gap = NULL;
    return with_element(manifest, member(element(units, unit, &gap), "stages"), place, members);
}

char *manifest_with_unit(const char *manifest, const List *unit_members, const List *members)
{
    char *step = step_of(manifest), *stage = indented(object_of(members, step), "\n", step);
    List all = {0};
    list_extend(&all, unit_members);
    list_addf(&all, "\"stages\": [\n%s%s\n]", step, stage);
    char *text =
        with_element(manifest, member(strchr(manifest, '{'), "units"), (size_t)-1, &all);
    list_free(&all);
    free(stage);
    free(step);
    return text;
}
