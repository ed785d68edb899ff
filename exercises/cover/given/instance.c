#include "instance.h"

#include "../../given/support.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// This file defines the functions behind the macros of the same names.
#undef instance_add_primary
#undef instance_add_secondary
#undef instance_add_option

#define stop(call, ...) given_stop_at((call).file, (call).line, __VA_ARGS__)

void *cover_alloc(size_t count, size_t size)
{
    return given_allocate(count, size);
}

// An array's capacity is not stored: it is the first power of two above its count.
static void *make_room(void *array, int count, int more, size_t size)
{
    size_t needed = (size_t)count + (size_t)more;
    bool has_same_top_bit = (needed ^ (size_t)count) <= (size_t)count;
    if (array != NULL && has_same_top_bit)
        return array;
    size_t capacity = 1;
    while (capacity <= needed)
        capacity *= 2;
    return given_resize(array, capacity, size);
}

// A call through a function pointer notes no place, and must not be given an earlier call's.
static InstanceCall begin_call(Instance *instance)
{
    InstanceCall call = instance->call;
    instance->call = (InstanceCall){0};
    if (instance->item_count < 0 || instance->item_count > INSTANCE_MAX_ITEMS ||
        instance->option_count < 0 || instance->option_count > INSTANCE_MAX_OPTIONS)
        stop(call, "the instance holds garbage. Declare it with = {0}.");
    return call;
}

__attribute__((format(printf, 3, 0))) static int add_item(Instance *instance, InstanceCall call,
                                                          const char *pattern, va_list words)
{
    int item = instance->item_count;
    if (item == INSTANCE_MAX_ITEMS)
        stop(call, "an instance holds at most %d items.", INSTANCE_MAX_ITEMS);
    char name[INSTANCE_MAX_NAME + 1];
    int length = vsnprintf(name, sizeof name, pattern, words);
    if (length < 1 || length > INSTANCE_MAX_NAME)
        stop(call, "an item's name must have 1 to %d bytes, not %d.", INSTANCE_MAX_NAME,
             length);

    instance->names = make_room(instance->names, item, 1, sizeof *instance->names);
    instance->latest = make_room(instance->latest, item, 1, sizeof *instance->latest);
    instance->names[item] = cover_alloc((size_t)length + 1, 1);
    memcpy(instance->names[item], name, (size_t)length + 1);
    instance->latest[item] = -1;
    return instance->item_count++;
}

int instance_add_primary(Instance *instance, const char *pattern, ...)
{
    InstanceCall call = begin_call(instance);
    if (instance->primary_count < instance->item_count)
        stop(call,
             "this primary item comes after a secondary one. Add all the primary items first.");
    va_list words;
    va_start(words, pattern);
    int item = add_item(instance, call, pattern, words);
    va_end(words);
    instance->primary_count++;
    return item;
}

int instance_add_secondary(Instance *instance, const char *pattern, ...)
{
    va_list words;
    va_start(words, pattern);
    int item = add_item(instance, begin_call(instance), pattern, words);
    va_end(words);
    return item;
}

// Says why items[at] cannot be in the option.
_Noreturn static void refuse_item(const Instance *instance, InstanceCall call, const int *items,
                                  int at)
{
    int item = items[at];
    int last = instance->item_count - 1;
    if (last < 0)
        stop(call,
             "the instance has no items yet. Add them before the options that hold them.");
    if (item == -1)
        stop(call,
             "the option's items[%d] is -1. Items count from 0; if -1 means \"none\", test for "
             "it first.",
             at);
    if (item < -INSTANCE_MAX_ITEMS || item > INSTANCE_MAX_ITEMS)
        stop(call, "the option's items[%d] is %d. Was it never set, or is the size too large?",
             at, item);
    if (item < 0 || item > last)
        stop(call,
             "the option's items[%d] is %d, but the items added so far are numbered 0 to %d.",
             at, item, last);
    int first = 0;
    while (items[first] != item)
        first++;
    stop(call,
         "item %d (%.12s) is in the option twice, at [%d] and [%d]. Do two kinds of item share "
         "numbers?",
         item, instance->names[item], first, at);
}

int instance_add_option(Instance *instance, const int *items, int size)
{
    InstanceCall call = begin_call(instance);
    int option = instance->option_count;
    int start = instance->entry_count;
    if (size < 0 || size > INSTANCE_MAX_ITEMS)
        stop(call, "an option cannot have the size %d.", size);
    if (option == INSTANCE_MAX_OPTIONS || size > INSTANCE_MAX_ENTRIES - start)
        stop(call, "an instance holds at most %d options, with %d entries in all.",
             INSTANCE_MAX_OPTIONS, INSTANCE_MAX_ENTRIES);

    instance->starts = make_room(instance->starts, option + 1, 1, sizeof *instance->starts);
    instance->entries = make_room(instance->entries, start, size, sizeof *instance->entries);
    for (int i = 0; i < size; i++) {
        int item = items[i];
        if (item < 0 || item >= instance->item_count || instance->latest[item] == option)
            refuse_item(instance, call, items, i);
        instance->latest[item] = option;
        instance->entries[start + i] = item;
    }
    instance->entry_count += size;
    instance->starts[option] = start;
    instance->starts[option + 1] = instance->entry_count;
    return instance->option_count++;
}

void instance_no_option(const Instance *instance, int number, InstanceCall call)
{
    if (instance->option_count <= 0)
        stop(call, "option %d is asked for, but this instance has no options.", number);
    stop(call, "option %d is asked for, but this instance's options are numbered 0 to %d.",
         number, instance->option_count - 1);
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
