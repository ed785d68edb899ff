/**
 * @file
 * Ready-made: what the CUnit tests of all the stages of this unit share.
 */
#ifndef COVER_TEST_HELPERS_H
#define COVER_TEST_HELPERS_H

#include "dlx_reader.h"
#include "unit_test.h"

#include <stdarg.h>
#include <string.h>

/** The lessons' example: A{1,4,7} B{1,4} C{4,5,7} D{3,5,6} E{2,3,6,7} F{2,7}. */
#define EXAMPLE "1 2 3 4 5 6 7\n1 4 7\n1 4\n4 5 7\n3 5 6\n2 3 6 7\n2 7\n"

/** A part of a message. */
typedef struct {
    char text[400]; /**< What does not fit is cut off. */
} Words;

/** Appends what printf would print. */
__attribute__((format(printf, 2, 3))) static inline void say(Words *words, const char *pattern,
                                                             ...)
{
    size_t used = strlen(words->text);
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(words->text + used, sizeof words->text - used, pattern, arguments);
    va_end(arguments);
}

/** Whether two texts are the same. */
static inline bool same(const char *one, const char *other)
{
    return strcmp(one, other) == 0;
}

/** The instance of a legal DLX @p text. */
static inline Instance parse(const char *text)
{
    Instance instance;
    InputError error;
    EXPECT(dlx_parse(text, &instance, NULL, &error), "%s", error.message);
    return instance;
}

/** A small instance in a sentence, as "the items x y | s and the options A{x,s} B{y}". */
static inline Words described(const Instance *instance)
{
    Words words = {"the items"};
    for (int item = 0; item < instance->item_count; item++)
        say(&words, "%s %s", item == instance->primary_count ? " |" : "",
            instance->names[item]);
    say(&words, " and the option%s", instance->option_count == 1 ? "" : "s");
    for (int number = 0; number < instance->option_count; number++) {
        Option option = instance_option(instance, number);
        say(&words, " %c{", 'A' + number);
        for (int i = 0; i < option.size; i++)
            say(&words, "%s%s", i > 0 ? "," : "", instance->names[option.items[i]]);
        say(&words, "}");
    }
    return words;
}

/** Whether the option with this @p number holds @p item. */
static inline bool holds(const Instance *instance, int number, int item)
{
    Option option = instance_option(instance, number);
    for (int i = 0; i < option.size; i++)
        if (option.items[i] == item)
            return true;
    return false;
}

/** Whether the option with this @p number holds a primary item. */
static inline bool holds_a_primary(const Instance *instance, int number)
{
    Option option = instance_option(instance, number);
    for (int i = 0; i < option.size; i++)
        if (option.items[i] < instance->primary_count)
            return true;
    return false;
}

/** How many of these @p count @p options hold @p item. */
static inline int times_held(const Instance *instance, const int *options, int count, int item)
{
    int times = 0;
    for (int i = 0; i < count; i++)
        times += holds(instance, options[i], item);
    return times;
}

/** An item that two options both hold, or -1 if there is none. */
static inline int shared_item(const Instance *instance, int one, int other)
{
    Option option = instance_option(instance, one);
    for (int i = 0; i < option.size; i++)
        if (holds(instance, other, option.items[i]))
            return option.items[i];
    return -1;
}

#endif
