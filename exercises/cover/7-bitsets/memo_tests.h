/**
 * @file
 * The CUnit tests of what a memo can get wrong. A right search with no memo passes them too.
 * `test.c` lists them.
 */
#ifndef COVER_MEMO_TESTS_H
#define COVER_MEMO_TESTS_H

#include "../given/test_helpers.h"
#include "bitsets.h"

#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

/** Sizes. */
enum {
    MOST_PADDING = 2 * WORD_BITS, /**< Items that padded() puts first. */
    TRIAL_MICROSECONDS = 200000   /**< The CPU time that ends_soon() allows. */
};

/** Option n * row + column puts a queen there. The diagonals are secondary items. */
static inline Instance queens(int n)
{
    Instance instance = {0};
    for (int item = 0; item < 6 * n; item++)
        (item < 2 * n ? instance_add_primary : instance_add_secondary)(&instance, "i%d", item);
    for (int row = 0; row < n; row++)
        for (int column = 0; column < n; column++)
            instance_add_option(
                &instance, (int[]){row, n + column, 2 * n + row + column, 5 * n + row - column},
                4);
    return instance;
}

/** The search on one thread. */
static inline uint64_t search_plainly(const Instance *instance, CoverVisitor visit,
                                      void *context)
{
    return bitsets_search(instance, (Settings){.threads = 1}, visit, context);
}

/** @p instance behind @p padding new items, which one new option covers all at once. */
static inline Instance padded(const Instance *instance, int padding)
{
    Instance result = {0};
    for (int item = 0; item < padding + instance->item_count; item++)
        (item < padding + instance->primary_count
             ? instance_add_primary
             : instance_add_secondary)(&result, "i%d", item);
    int items[MOST_PADDING];
    for (int number = 0; number < instance->option_count; number++) {
        Option option = instance_option(instance, number);
        for (int i = 0; i < option.size; i++)
            items[i] = padding + option.items[i];
        instance_add_option(&result, items, option.size);
    }
    for (int item = 0; item < padding; item++)
        items[item] = item;
    instance_add_option(&result, items, padding);
    return result;
}

/** A test. Its positions all agree in their first words, and enough of them share a slot. */
static inline void positions_can_differ_past_the_first_64_items(void)
{
    Instance instance = queens(9);
    uint64_t got = search_plainly(&instance, NULL, NULL);
    EXPECT(got == 352, "For 9 queens, bitsets_search gave %" PRIu64 "; there are 352 covers.",
           got);
    for (int padding = WORD_BITS; padding <= MOST_PADDING; padding += WORD_BITS) {
        Instance wide = padded(&instance, padding);
        got = search_plainly(&wide, NULL, NULL);
        EXPECT(got == 352,
               "bitsets_search finds the 352 covers of 9 queens. With %d more items in front, "
               "all covered by one more option, there are still 352, but it gave %" PRIu64
               ". Now `open` is %d words long. If you keep a memo, does it store and compare "
               "all words_for(item_count) of them? Does every other loop over `open` reach "
               "them all?",
               padding, got, words_for(wide.item_count));
        instance_free(&wide);
    }
    instance_free(&instance);
}

/** Each item has @p copies options of its own, so each depth has just one position. */
static inline Instance free_choices(int items, int copies)
{
    Instance instance = {0};
    for (int item = 0; item < items; item++)
        instance_add_primary(&instance, "i%d", item);
    for (int option = 0; option < items * copies; option++)
        instance_add_option(&instance, (int[]){option / copies}, 1);
    return instance;
}

/** A CoverVisitor that counts its calls in an int. */
static inline bool count_visit(void *context, const int *options, int count)
{
    (void)options;
    (void)count;
    ++*(int *)context;
    return true;
}

/** Tries a visitor where even a memo that is asked only when it pays would answer. */
static inline void expect_visits_where_positions_repeat(void)
{
    Instance instance = free_choices(14, 2);
    int visits = 0;
    search_plainly(&instance, count_visit, &visits);
    EXPECT(visits == 1 << 14,
           "14 items with 2 one-item options each have %d covers, but the visitor was called "
           "%d times. If you keep a memo, it may answer only when `visit` is null.",
           1 << 14, visits);
    instance_free(&instance);
}

/** Whether the search ends in a short trial, made in another process that can be cut off. */
static inline bool ends_soon(const Instance *instance)
{
    pid_t child = fork();
    if (child == 0) {
        signal(SIGPROF, SIG_DFL);
        struct itimerval limit = {.it_value.tv_usec = TRIAL_MICROSECONDS};
        if (setitimer(ITIMER_PROF, &limit, NULL) == 0)
            search_plainly(instance, NULL, NULL);
        else
            raise(SIGPROF);
        _exit(EXIT_SUCCESS);
    }
    int status = 0;
    return child > 0 && waitpid(child, &status, 0) == child &&
           !(WIFSIGNALED(status) && WTERMSIG(status) == SIGPROF);
}

/** A test. A search that counts one cover at a time never gets far enough to wrap. */
static inline void a_huge_count_never_wraps(void)
{
    static const char wraps[] =
        "The true count does not fit in 64 bits, and then the answer is UINT64_MAX. Check "
        "every sum of counts: after total += below, it has wrapped if total < below.";
    static const struct {
        int items, copies;
        uint64_t due;
        const char *advice;
    } cases[] = {
        {4, 2, 16, "Each item's option is chosen freely."},
        {63, 2, (uint64_t)1 << 63, "That fits in 64 bits. Is every count a uint64_t?"},
        {64, 2, UINT64_MAX, wraps},
        {42, 3, UINT64_MAX, wraps},
    };
    bool is_in_reach = true;
    for (size_t i = 0; i < sizeof cases / sizeof *cases && is_in_reach; i++) {
        Instance instance = free_choices(cases[i].items, cases[i].copies);
        is_in_reach = i == 0 || ends_soon(&instance);
        if (is_in_reach) {
            uint64_t got = search_plainly(&instance, NULL, NULL);
            EXPECT(got == cases[i].due,
                   "%d items with %d one-item options each have %d^%d covers. bitsets_search "
                   "gave %" PRIu64 "; it should give %" PRIu64 ". %s",
                   cases[i].items, cases[i].copies, cases[i].copies, cases[i].items, got,
                   cases[i].due, cases[i].advice);
        }
        instance_free(&instance);
    }
}

#endif
