/**
 * @file
 * Ready-made: the CUnit tests that stages cover/2 and cover/3 share, since their searches have
 * one contract. A `test.c` defines `SEARCH` as the function to test, and then includes this.
 */
#ifndef COVER_SEARCH_TESTS_H
#define COVER_SEARCH_TESTS_H

#include "dlx_reader.h"
#include "unit_test.h"

#include <string.h>

/** The lessons' example: A{1,4,7} B{1,4} C{4,5,7} D{3,5,6} E{2,3,6,7} F{2,7}. */
#define EXAMPLE "1 2 3 4 5 6 7\n1 4 7\n1 4\n4 5 7\n3 5 6\n2 3 6 7\n2 7\n"

/** Three items, and all seven options that they allow. There are five covers. */
#define ALL_SUBSETS "x y z\nx\ny\nz\nx y\nx z\ny z\nx y z\n"

/** The covers that a search has shown to note_cover(). */
typedef struct {
    char text[128]; /**< Each as its options' letters in order, with a space on both sides. */
    int count;      /**< How many. */
    int wanted;     /**< After how many the search is told to stop; 0 for never. */
    int options;    /**< How many options the instance has. */
} Sightings;

/** The instance of a legal DLX @p text. */
static inline Instance parse(const char *text)
{
    Instance instance;
    InputError error;
    EXPECT(dlx_parse(text, &instance, NULL, &error), "%s", error.message);
    return instance;
}

/** A CoverVisitor whose @p context is a Sightings. */
static inline bool note_cover(void *context, const int *options, int count)
{
    Sightings *seen = context;
    EXPECT(seen->wanted == 0 || seen->count < seen->wanted,
           "The visitor returned false at cover %d, but the search called it again.",
           seen->wanted);
    size_t length = strlen(seen->text);
    EXPECT(count >= 0 && length + (size_t)count + 2 < sizeof seen->text,
           "The search goes on and on. So far it has visited:%s", seen->text);
    for (int i = 0; i < count; i++)
        EXPECT(options[i] >= 0 && options[i] < seen->options,
               "The visitor was given the number %d, but the options are numbered 0 to %d. "
               "It needs the number of each selected option, not of a node or an item.",
               options[i], seen->options - 1);
    for (int letter = 'A'; letter <= 'Z'; letter++)
        for (int i = 0; i < count; i++)
            if (options[i] == letter - 'A')
                seen->text[length++] = (char)letter;
    seen->text[length] = ' ';
    return ++seen->count != seen->wanted;
}

/** Fails unless the search visits just the @p count covers in @p due, as "AB C". */
static inline void expect_covers(const char *text, const char *due, int count)
{
    Instance instance = parse(text);
    Sightings seen = {.text = " ", .options = instance.option_count};
    unsigned long long found = SEARCH(&instance, note_cover, &seen);
    bool is_same = seen.count == count;
    for (const char *at = due; *at != '\0'; at += strspn(at, " ")) {
        char cover[32];
        int length = (int)strcspn(at, " ");
        snprintf(cover, sizeof cover, " %.*s ", length, at);
        is_same = is_same && strstr(seen.text, cover) != NULL;
        at += length;
    }
    EXPECT(is_same,
           "In this instance, with its options called A, B, C... from the second line on,\n"
           "%sthe covers are { %s }. The search visited {%s}.",
           text, due, seen.text);
    EXPECT(found == (unsigned)count, "The search visited %d covers, but returned %llu.", count,
           found);
    found = SEARCH(&instance, NULL, NULL);
    EXPECT(found == (unsigned)count,
           "With a visitor the search returned %d, rightly. With a null one it returned %llu.",
           count, found);
    instance_free(&instance);
}

/** A test. */
static inline void the_search_solves_the_example(void)
{
    expect_covers(EXAMPLE, "BDF", 1);
}

/** A test. */
static inline void the_search_finds_each_cover_once(void)
{
    expect_covers("x\nx\nx\n", "A B", 2);
    expect_covers(ALL_SUBSETS, "ABC AF BE CD G", 5);
}

/** A test. */
static inline void a_dead_end_is_no_cover(void)
{
    expect_covers("1 2 3 4\n1 3\n2 3\n2 4\n", "AC", 1);
    expect_covers("1 2 3 4 5\n1 3\n2 3\n2 4\n", "", 0);
    expect_covers("x y z\nx y\ny z\n", "", 0);
}

/** A test. */
static inline void a_secondary_item_is_used_at_most_once(void)
{
    expect_covers("x y | s\nx s\ny s\nx\ny\n", "AD BC CD", 3);
}

/** A test. */
static inline void the_search_stops_when_the_visitor_says_so(void)
{
    Instance instance = parse(ALL_SUBSETS);
    for (int wanted = 1; wanted <= 4; wanted++) {
        Sightings seen = {.text = " ", .wanted = wanted, .options = instance.option_count};
        unsigned long long found = SEARCH(&instance, note_cover, &seen);
        EXPECT(seen.count == wanted && found == (unsigned)wanted,
               "There are 5 covers, and the visitor returns false at number %d. The search "
               "visited %d and returned %llu; both should be %d.",
               wanted, seen.count, found, wanted);
    }
    instance_free(&instance);
}

#endif
