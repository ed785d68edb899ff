/**
 * @file
 * Ready-made: the CUnit tests of a whole search, which has one contract in stages cover/2, 3
 * and 7. A `test.c` defines `SEARCH` as the function to test, and then includes this. It may
 * also define its own advice.
 */
#ifndef COVER_SEARCH_TESTS_H
#define COVER_SEARCH_TESTS_H

#include "test_helpers.h"

#ifndef SEARCH
/** The function to test, declared for an editor that opens this file alone. */
uint64_t SEARCH(const Instance *instance, CoverVisitor visit, void *context);
#endif

#ifndef UNDO_ADVICE
/** What to check when one branch spoils the next. */
#define UNDO_ADVICE "Is each selection undone?"
#endif

#ifndef CLASH_ADVICE
/** What to check when options overlap. */
#define CLASH_ADVICE "Does a selection remove every option that clashes with it?"
#endif

#ifndef UNVISITED_ADVICE
/** What to check when covers are counted but not visited. */
#define UNVISITED_ADVICE "Is the visitor called wherever a cover is counted?"
#endif

/** Three items, and all seven options that they allow. There are five covers. */
#define ALL_SUBSETS "x y z\nx\ny\nz\nx y\nx z\ny z\nx y z\n"

/** More than any right search needs in these tests. */
enum {
    MOST_VISITS = 12, /**< Calls of the visitor. */
    MOST_CHOSEN = 8   /**< Options in one call. */
};

/** What the visitor was given in one call. */
typedef struct {
    int options[MOST_CHOSEN]; /**< Lowest first. */
    int count;                /**< How many. */
} Visit;

/** One search under test. */
typedef struct {
    Instance instance;         /**< What is searched. */
    const char *due;           /**< Its covers, as "{A B} {C}". */
    int due_count;             /**< How many those are. */
    int wanted;                /**< After how many visits it is told to stop; 0 for never. */
    Visit visits[MOST_VISITS]; /**< What it has visited. */
    int count;                 /**< How many times. */
    uint64_t returned;         /**< Its result, once it has ended. */
} Sightings;

/** Not a local variable, so that the visitor still works when it is given a wrong context. */
static Sightings seen;

/** The options of a @p visit, as "{A B}". A number that is no option's stays a number. */
static inline Words spelled(const Visit *visit)
{
    Words words = {"{"};
    for (int i = 0; i < visit->count; i++) {
        int option = visit->options[i];
        say(&words, "%s", i > 0 ? " " : "");
        if (option >= 0 && option < seen.instance.option_count)
            say(&words, "%c", 'A' + option);
        else
            say(&words, "%d", option);
    }
    say(&words, "}");
    return words;
}

/** Whether each visit has just @p extra more options than the cover that is due. */
static inline bool sizes_are_off_by(int extra)
{
    int size = 0;
    for (const char *at = seen.due; *at != '}' && *at != '\0'; at++)
        size += *at >= 'A' && *at <= 'Z';
    return seen.count == 1 && seen.due_count == 1 && seen.visits[0].count == size + extra;
}

/** Why a @p visit that is not a cover is none. */
static inline const char *false_cover_fault(const Visit *visit)
{
    static const char numbers[] =
        "The visitor needs the number of each selected option, not that of an item, a node, a "
        "bit or a place in a column. Check what you store at each depth.";
    if (sizes_are_off_by(-1))
        return "The count that the visitor gets is one too small. It is the number of options "
               "selected.";
    if (sizes_are_off_by(1))
        return "The visitor gets one option too many. Is its count too large by one, or does "
               "the first selection strike nothing out?";
    for (int i = 0; i < visit->count; i++)
        if (visit->options[i] < 0 || visit->options[i] >= seen.instance.option_count)
            return numbers;
    if (seen.count == seen.due_count && seen.instance.entry_count == seen.instance.option_count)
        return numbers; // Options of one item each cannot go wrong in another way.
    for (int i = 0; i < visit->count; i++)
        for (int k = 0; k < i; k++)
            if (shared_item(&seen.instance, visit->options[i], visit->options[k]) >= 0)
                return "Options that share an item were selected together. " CLASH_ADVICE;
    if (seen.due_count == 0 && seen.instance.option_count == 1)
        return "An item with no option left is a dead end. There is a cover only when no "
               "primary item is left.";
    return "A primary item is left uncovered. A dead end may be taken for a cover, or an "
           "earlier branch not wholly undone. " UNDO_ADVICE;
}

/** What is wrong with the visits so far, or null if they are just the covers that are due. */
static inline const char *visits_fault(void)
{
    for (int i = 0; i < seen.count; i++) {
        if (strstr(seen.due, spelled(&seen.visits[i]).text) == NULL)
            return false_cover_fault(&seen.visits[i]);
        for (int k = 0; k < i; k++)
            if (same(spelled(&seen.visits[i]).text, spelled(&seen.visits[k]).text))
                return seen.visits[i].count > 1 && seen.due_count == 1
                           ? "One cover is found in several orders. Does each step choose one "
                             "item, and try only the options that hold it?"
                           : "One cover is visited twice. Is each selected option stored, by "
                             "its own number, at its own depth?";
    }
    if (seen.count == seen.due_count)
        return NULL;
    if (seen.instance.option_count == 1)
        return "When no primary item is left, the selected options are a cover: call the "
               "visitor with them.";
    if (seen.returned == (uint64_t)seen.due_count)
        return "The count that it returned is right, so some covers were counted without a "
               "visit. " UNVISITED_ADVICE;
    if (seen.count == 1 && SEARCH(&seen.instance, NULL, NULL) == (uint64_t)seen.due_count)
        return "With no visitor it counts them all. The visitor returned true, and that means: "
               "go on.";
    return "Some are missed. The loop over an item's options must go on to the last one, after "
           "a cover as after a dead end. " UNDO_ADVICE;
}

/** Fails unless the visits so far are just the covers that are due. */
static inline void expect_right_visits(void)
{
    Words visited = {""};
    for (int i = 0; i < seen.count; i++)
        say(&visited, " %s", spelled(&seen.visits[i]).text);
    const char *fault = visits_fault();
    EXPECT(fault == NULL, "With %s, the search should visit %s. It visited%s%s.\n%s",
           described(&seen.instance).text, seen.due_count > 0 ? seen.due : "nothing",
           seen.count > 0 ? visited.text : " nothing",
           seen.count == MOST_VISITS ? " and more" : "", fault);
}

/** The CoverVisitor of these tests. */
static inline bool note_cover(void *context, const int *options, int count)
{
    EXPECT(context == &seen, "The visitor's first argument must be the very context that the "
                             "search was given. Pass it on as it is.");
    EXPECT(
        seen.wanted == 0 || seen.count < seen.wanted,
        "The visitor returned false at cover %d, but the search called it again. Every level "
        "of the recursion must stop, not only the deepest: let the helper tell its caller.",
        seen.wanted);
    EXPECT(count >= 0 && count <= MOST_CHOSEN,
           "With %s, the visitor was told of %d options. " CLASH_ADVICE,
           described(&seen.instance).text, count);
    if (seen.count == MOST_VISITS)
        expect_right_visits();
    Visit *visit = &seen.visits[seen.count++];
    for (visit->count = 0; visit->count < count; visit->count++) {
        int at = visit->count;
        for (; at > 0 && visit->options[at - 1] > options[visit->count]; at--)
            visit->options[at] = visit->options[at - 1];
        visit->options[at] = options[visit->count];
    }
    return seen.count != seen.wanted;
}

/** Fails unless the search finds just the covers in @p due, which is written as "{A B} {C}". */
static inline void expect_covers(const char *text, const char *due)
{
    seen = (Sightings){.instance = parse(text), .due = due};
    for (const char *at = due; *at != '\0'; at++)
        seen.due_count += *at == '{';
    unsigned long long count = (unsigned)seen.due_count;
    unsigned long long found = SEARCH(&seen.instance, note_cover, &seen);
    seen.returned = found;
    expect_right_visits();
    EXPECT(found == count,
           "With %s, the search visited the right covers, but returned %llu for %llu. %s",
           described(&seen.instance).text, found, count,
           found < count ? "Are the counts of all the branches added up, in one counter that "
                           "every call shares or through what the calls return?"
                         : "Does the count start at 0, and grow only at a cover?");
    found = SEARCH(&seen.instance, NULL, NULL);
    EXPECT(found == count,
           "With %s, the search returned %llu, rightly. Run again with a null visitor, it "
           "returned %llu. %s",
           described(&seen.instance).text, count, found,
           found > count
               ? "Does a global or static counter keep its value from the search before?"
               : "With no visitor, it must still count each cover and go on.");
    instance_free(&seen.instance);
}

/** A test. Each instance asks for one thing more than the one before. */
static inline void the_search_finds_each_cover_once(void)
{
    expect_covers("x\nx\n", "{A}");
    expect_covers("x y\ny\nx\n", "{A B}");
    expect_covers("x\nx\nx\nx\n", "{A} {B} {C}");
    expect_covers("x y\nx\nx\ny\ny\ny\n", "{A C} {A D} {A E} {B C} {B D} {B E}");
    expect_covers(ALL_SUBSETS, "{A B C} {A F} {B E} {C D} {G}");
}

/** A test. */
static inline void a_dead_end_is_no_cover(void)
{
    expect_covers("x y\nx\n", "");
    expect_covers("x y z\nx y\ny z\n", "");
    expect_covers("1 2 3 4\n1 3\n2 3\n2 4\n", "{A C}");
}

/** A test. */
static inline void the_search_solves_the_example(void)
{
    expect_covers(EXAMPLE, "{B D F}");
}

/** A test. */
static inline void a_secondary_item_is_used_at_most_once(void)
{
    expect_covers("x y | s\nx s\ny s\nx\ny\n", "{A D} {B C} {C D}");
}

/** A test. */
static inline void the_search_stops_when_the_visitor_says_so(void)
{
    Instance instance = parse(ALL_SUBSETS);
    for (int wanted = 1; wanted <= 4; wanted++) {
        seen = (Sightings){.instance = instance, .wanted = wanted};
        unsigned long long found = SEARCH(&instance, note_cover, &seen);
        const char *fault = "";
        if (wanted > 1 && seen.count < wanted)
            fault = " Does a global or static flag still say stop, from the search before?";
        else if (found + 1 == (unsigned)seen.count)
            fault = " The cover at which the visitor says stop counts too.";
        else if (found > (unsigned)seen.count)
            fault = " Once the visitor says stop, the counting stops as well.";
        EXPECT(seen.count == wanted && found == (unsigned)wanted,
               "There are 5 covers, and the visitor returns false at number %d. The search "
               "visited %d and returned %llu; both should be %d.%s",
               wanted, seen.count, found, wanted, fault);
    }
    instance_free(&instance);
}

#endif
