/**
 * @file
 * A list of strings that owns them.
 */
#ifndef BASE_LIST_H
#define BASE_LIST_H

#include "base/fatal.h"

#include <stdbool.h>

/** A list of strings. `{0}` is the empty one. */
typedef struct {
    char **items; /**< Followed by a null pointer, so that it serves as an argv. */
    size_t count; /**< How many strings. */
} List;

/** Appends a copy of @p string. */
void list_add(List *list, const char *string);

/** Appends @p string itself, which the list frees later. */
void list_adopt(List *list, char *string);

/** Appends a copy of @p string, unless some item equals it. */
void list_add_once(List *list, const char *string);

/** Appends what printf would print. */
void list_addf(List *list, const char *pattern, ...) PRINTF_LIKE(2, 3);

/** Appends copies of @p strings, up to a null pointer. A null array counts as empty. */
void list_add_all(List *list, const char *const *strings);

/** Appends copies of the strings given as arguments. */
#define LIST_ADD(list, ...) list_add_all(list, (const char *const[]){__VA_ARGS__, NULL})

/** Appends copies of the strings of @p other. */
void list_extend(List *list, const List *other);

/** Whether some item equals @p string. */
bool list_contains(const List *list, const char *string);

/** Sorts by bytes, the same in every locale. */
void list_sort(List *list);

/** The pieces of @p string between separators. A final separator adds no empty piece. */
List list_split(const char *string, char separator);

/** The pieces of @p string between runs of spaces. */
List list_words(const char *string);

/** The items with @p separator between them. The caller frees the string. */
char *list_join(const List *list, const char *separator);

/** Frees the strings and leaves @p list empty. */
void list_free(List *list);

#endif
