/**
 * @file
 * Ready-made: the tests of the fewest-options rule, which stages cover/2, 3 and 7 each write.
 */
#ifndef COVER_CHOICE_TESTS_H
#define COVER_CHOICE_TESTS_H

#include "test_helpers.h"

/** Returns the item that a stage's function chooses in @p instance, with nothing selected. */
typedef int (*Chooser)(const Instance *instance);

/** An instance whose item i is alone in as many options as digit i of @p counts says. */
static inline Instance with_counts(const char *counts)
{
    Instance instance = {0};
    for (int item = 0; counts[item] != '\0'; item++) {
        instance_add_primary(&instance, "%d", item);
        for (int i = 0; i < counts[item] - '0'; i++)
            instance_add_option(&instance, &item, 1);
    }
    return instance;
}

/** What it says of a function that it chose @p got among these @p counts, and not @p due. */
static inline const char *choice_fault(const char *counts, int due, int got)
{
    int items = (int)strlen(counts);
    if (got == -1)
        return "That says that no item is left. Does the fewest so far start high enough to be "
               "beaten?";
    if (got >= items && got == counts[due] - '0')
        return "That is the item's number of options. Might that be returned in place of the "
               "item?";
    if (got < 0 || got >= items)
        return "That is no item.";
    if (counts[due] == '0')
        return "An item with no option is the best choice of all, since it ends a dead branch. "
               "Might it be skipped, or the loop end too early?";
    if (counts[got] == '9')
        return "That is the item with the most options. The comparison may be the wrong way "
               "round.";
    if (got == 0)
        return "That is just the first item. Are the others looked at?";
    return "When a better item is found, is its count kept as well, and does the loop go on?";
}

/** Fails unless @p choose, which runs the function with this @p name, follows the rule. */
static inline void expect_fewest_options(const char *name, Chooser choose)
{
    static const struct {
        const char *counts;
        int due;
    } cases[] = {{"76598", 2}, {"7856", 2}, {"567", 0}, {"765", 2},
                 {"230", 2},   {"231", 2},  {"1", 0}};
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        Instance instance = with_counts(cases[i].counts);
        Words counts = {""};
        for (const char *digit = cases[i].counts; *digit != '\0'; digit++)
            say(&counts, "%s%c", digit > cases[i].counts ? ", " : "", *digit);
        int got = choose(&instance);
        EXPECT_EQUAL(
            "chosen-item", got, cases[i].due,
            "The items, from item 0 on, have %s options, and %s gave %d. It should give %d. %s",
            counts.text, name, got, cases[i].due,
            choice_fault(cases[i].counts, cases[i].due, got));
        instance_free(&instance);
    }
}

#endif
