#include "instance.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

__attribute__((format(printf, 1, 2))) _Noreturn static void stop(const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    fputs("error: ", stderr);
    vfprintf(stderr, pattern, arguments);
    fputs("\n", stderr);
    va_end(arguments);
    exit(EXIT_FAILURE);
}

void *cover_alloc(size_t count, size_t size)
{
    void *block = calloc(count > 0 ? count : 1, size);
    if (block == NULL)
        stop("out of memory");
    return block;
}

// An array's capacity is not stored: it is the first power of two above its count.
static void *make_room(void *array, int count, int more, size_t size)
{
    size_t capacity = 1;
    while (capacity <= (size_t)count)
        capacity *= 2;
    size_t needed = (size_t)count + (size_t)more;
    if (array != NULL && needed < capacity)
        return array;
    while (capacity <= needed)
        capacity *= 2;
    void *larger = realloc(array, capacity * size);
    if (larger == NULL)
        stop("out of memory");
    return larger;
}

__attribute__((format(printf, 2, 0))) static int add_item(Instance *instance,
                                                          const char *pattern, va_list words)
{
    int item = instance->item_count;
    if (item == INSTANCE_MAX_ITEMS)
        stop("an instance holds at most %d items", INSTANCE_MAX_ITEMS);
    char name[INSTANCE_MAX_NAME + 1];
    int length = vsnprintf(name, sizeof name, pattern, words);
    if (length < 1 || length > INSTANCE_MAX_NAME)
        stop("an item's name must have 1 to %d bytes, not %d", INSTANCE_MAX_NAME, length);

    instance->names = make_room(instance->names, item, 1, sizeof *instance->names);
    instance->latest = make_room(instance->latest, item, 1, sizeof *instance->latest);
    instance->names[item] = cover_alloc((size_t)length + 1, 1);
    memcpy(instance->names[item], name, (size_t)length + 1);
    instance->latest[item] = -1;
    return instance->item_count++;
}

int instance_add_primary(Instance *instance, const char *pattern, ...)
{
    if (instance->primary_count < instance->item_count)
        stop("instance_add_primary: add all primary items before the first secondary one");
    va_list words;
    va_start(words, pattern);
    int item = add_item(instance, pattern, words);
    va_end(words);
    instance->primary_count++;
    return item;
}

int instance_add_secondary(Instance *instance, const char *pattern, ...)
{
    va_list words;
    va_start(words, pattern);
    int item = add_item(instance, pattern, words);
    va_end(words);
    return item;
}

int instance_add_option(Instance *instance, const int *items, int size)
{
    int option = instance->option_count;
    int start = instance->entry_count;
    if (size < 0)
        stop("instance_add_option: an option cannot have %d items", size);
    if (option == INSTANCE_MAX_OPTIONS || size > INSTANCE_MAX_ENTRIES - start)
        stop("an instance holds at most %d options, with %d entries in all",
             INSTANCE_MAX_OPTIONS, INSTANCE_MAX_ENTRIES);

    instance->starts = make_room(instance->starts, option + 1, 1, sizeof *instance->starts);
    instance->entries = make_room(instance->entries, start, size, sizeof *instance->entries);
    for (int i = 0; i < size; i++) {
        int item = items[i];
        if (item < 0 || item >= instance->item_count)
            stop(
                "instance_add_option: there is no item %d; the instance has %d, counted from 0",
                item, instance->item_count);
        if (instance->latest[item] == option)
            stop("instance_add_option: item %d (%s) is in the option twice", item,
                 instance->names[item]);
        instance->latest[item] = option;
        instance->entries[start + i] = item;
    }
    instance->entry_count += size;
    instance->starts[option] = start;
    instance->starts[option + 1] = instance->entry_count;
    return instance->option_count++;
}

OptionLabel instance_option_label(int number)
{
    enum {
        LETTERS = 26
    };
    OptionLabel label = {""};
    int length = 0;
    for (int rest = number; rest >= 0; rest = rest / LETTERS - 1)
        length++;
    for (int rest = number; rest >= 0; rest = rest / LETTERS - 1)
        label.text[--length] = (char)('A' + rest % LETTERS);
    return label;
}

void instance_free(Instance *instance)
{
    for (int item = 0; item < instance->item_count; item++)
        free(instance->names[item]);
    free(instance->names);
    free(instance->entries);
    free(instance->starts);
    free(instance->latest);
    *instance = (Instance){0};
}
