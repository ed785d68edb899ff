/**
 * @file
 * Ready-made: an exact cover problem in memory, and the calls that build one.
 *
 *     Instance instance = {0};
 *     int a = instance_add_primary(&instance, "a");
 *     int b = instance_add_secondary(&instance, "b%d", 7);
 *     instance_add_option(&instance, (int[]){a, b}, 2);
 *     instance_free(&instance);
 *
 * A call that breaks its contract ends the program with a message, which names the file and the
 * line of the call. Running out of memory ends it too.
 */
#ifndef COVER_INSTANCE_H
#define COVER_INSTANCE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/** The most that one instance holds. */
enum {
    INSTANCE_MAX_ITEMS = 2000000,    /**< Primary and secondary together. */
    INSTANCE_MAX_OPTIONS = 10000000, /**< Equal options count separately. */
    INSTANCE_MAX_ENTRIES = 50000000, /**< The sizes of all options, added up. */
    INSTANCE_MAX_NAME = 255          /**< Bytes in an item's name. */
};

/** Where a call was made. */
typedef struct {
    const char *file; /**< Null if that is not known. */
    int line;         /**< Counted from 1. */
} InstanceCall;

/**
 * Items and options, both numbered from 0 in the order they were added. `{0}` has none.
 * A cover has each primary item in exactly one of its options, and each secondary item in at
 * most one. An option with no primary item is part of no cover.
 */
typedef struct {
    int item_count;    /**< How many items there are. */
    int primary_count; /**< Items below this number are primary; the rest are secondary. */
    int option_count;  /**< How many options there are. */
    int entry_count;   /**< The sizes of all options, added up: the ones in the matrix. */
    char **names;      /**< Each item's name. */
    int *entries;      /**< The items of option 0, then those of option 1, and so on. */
    int *starts;       /**< Option o is entries[starts[o]] up to entries[starts[o + 1] - 1]. */
    int *latest;       /**< For the builder: the last option that holds each item, or -1. */
    InstanceCall call; /**< For the builder: the call that is under way. */
} Instance;

/** One option. It points into its instance, and is good until another option is added. */
typedef struct {
    const int *items; /**< Its items, all different, in the order they were given. */
    int size;         /**< How many. */
} Option;

/**
 * What a search calls with each cover: the numbers of its @p count options, in no special
 * order. The array is good only during the call. Returning false stops the search.
 */
typedef bool (*CoverVisitor)(void *context, const int *options, int count);

/** What lessons and reports call an option. */
typedef struct {
    char text[8]; /**< A to Z, then AA, AB and so on, like the columns of a spreadsheet. */
} OptionLabel;

/** The label of the option with this @p number. */
OptionLabel instance_option_label(int number);

/** The #Option with this @p number, which must be one of the instance's. */
#define instance_option(instance, number)                                                      \
    instance_option_at(instance, number, __FILE__, __LINE__)

/**
 * Adds a primary item, named by what printf would print, and returns its number.
 * All primary items come before the first secondary one.
 */
int instance_add_primary(Instance *instance, const char *pattern, ...)
    __attribute__((format(printf, 2, 3)));

/** Adds a secondary item, named by what printf would print, and returns its number. */
int instance_add_secondary(Instance *instance, const char *pattern, ...)
    __attribute__((format(printf, 2, 3)));

/** Adds an option of @p size different items, which it copies, and returns its number. */
int instance_add_option(Instance *instance, const int *items, int size);

/** Frees what the instance holds, and leaves it empty. */
void instance_free(Instance *instance);

/** Zeroed room for @p count elements of @p size bytes, to be freed with free(). Never null. */
void *cover_alloc(size_t count, size_t size) __attribute__((returns_nonnull));

// The rest lets a message name your line. You need not read it.

/** Ends the program, because @p instance has no option with this @p number. */
_Noreturn void instance_no_option(const Instance *instance, int number, InstanceCall call)
    __attribute__((cold));

/** What instance_option() does. */
static inline Option instance_option_at(const Instance *instance, int number, const char *file,
                                        int line)
{
    if (number < 0 || number >= instance->option_count)
        instance_no_option(instance, number, (InstanceCall){file, line});
    int start = instance->starts[number];
    return (Option){instance->entries + start, instance->starts[number + 1] - start};
}

/** Notes where the next call of the builder comes from, and returns @p instance. */
static inline Instance *instance_at(Instance *instance, const char *file, int line)
{
    instance->call = (InstanceCall){file, line};
    return instance;
}

/** @cond */
#define instance_add_primary(instance, ...)                                                    \
    instance_add_primary(instance_at(instance, __FILE__, __LINE__), __VA_ARGS__)
#define instance_add_secondary(instance, ...)                                                  \
    instance_add_secondary(instance_at(instance, __FILE__, __LINE__), __VA_ARGS__)
#define instance_add_option(instance, ...)                                                     \
    instance_add_option(instance_at(instance, __FILE__, __LINE__), __VA_ARGS__)
/** @endcond */

#endif
