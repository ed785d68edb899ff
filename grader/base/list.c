#include "base/list.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

void list_adopt(List *list, char *string)
{
    // Doubling whenever the count is a power of two needs no capacity field.
    if (list->items == NULL || (list->count & (list->count - 1)) == 0)
        list->items = must_resize(list->items, 2 * list->count + 2, sizeof *list->items);
    list->items[list->count++] = string;
    list->items[list->count] = NULL;
}

void list_add(List *list, const char *string)
{
    list_adopt(list, must_copy(string));
}

void list_add_once(List *list, const char *string)
{
    if (!list_contains(list, string))
        list_add(list, string);
}

void list_addf(List *list, const char *pattern, ...)
{
    Text text = {0};
    va_list arguments;
    va_start(arguments, pattern);
    text_addv(&text, pattern, arguments);
    va_end(arguments);
    list_adopt(list, text_take(&text));
}

void list_add_all(List *list, const char *const *strings)
{
    for (; strings != NULL && *strings != NULL; strings++)
        list_add(list, *strings);
}

void list_extend(List *list, const List *other)
{
    list_add_all(list, (const char *const *)other->items);
}

bool list_contains(const List *list, const char *string)
{
    for (size_t i = 0; i < list->count; i++)
        if (strcmp(list->items[i], string) == 0)
            return true;
    return false;
}

static int compare_strings(const void *left, const void *right)
{
    return strcmp(*(char *const *)left, *(char *const *)right);
}

void list_sort(List *list)
{
    if (list->count > 1)
        qsort(list->items, list->count, sizeof *list->items, compare_strings);
}

List list_split(const char *string, char separator)
{
    List list = {0};
    while (*string != '\0') {
        size_t length = strcspn(string, (char[]){separator, '\0'});
        list_adopt(&list, memcpy(must_alloc(length + 1, 1), string, length));
        string += length + (string[length] != '\0');
    }
    return list;
}

List list_words(const char *string)
{
    List words = {0};
    while (*(string += strspn(string, " ")) != '\0') {
        size_t length = strcspn(string, " ");
        list_addf(&words, "%.*s", (int)length, string);
        string += length;
    }
    return words;
}

char *list_join(const List *list, const char *separator)
{
    Text text = {0};
    for (size_t i = 0; i < list->count; i++) {
        text_add(&text, i > 0 ? separator : "");
        text_add(&text, list->items[i]);
    }
    return text_take(&text);
}

void list_free(List *list)
{
    for (size_t i = 0; i < list->count; i++)
        free(list->items[i]);
    free(list->items);
    *list = (List){0};
}
