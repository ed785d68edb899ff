// Searches that count what is not a cover. The evidence is a count above 0 on an instance whose
// options can be joined only with an overlap, or only with a gap.
#include "cover/count/evidence.h"

// An item that no option holds: last, first and in the middle.
static const char *const gaps[] = {"a b\na\n", "b a\na\n", "a b c\na c\n"};

// Options that clash on b, once each and then two against three. A program may look at only
// some items of an option, so b stands at either end.
static const struct {
    const char *single;
    const char *copies;
} clashes[] = {
    {COUNT_CLASH, "a c b\na b\na b\nc b\nc b\nc b\n"},
    {"a c b\nb a\nb c\n", "a c b\nb a\nb a\nb c\nb c\nb c\n"},
};

enum {
    CLASHING_PAIRS = 2 * 3,
    CLASHING_SETS = 3 * 7 // One or more of the two, with one or more of the three.
};

static bool refuses_gaps(Probe *probe)
{
    for (size_t i = 0; i < COUNT_OF(gaps); i++)
        if (count_printed(probe, gaps[i]) != 0)
            return false;
    return true;
}

static bool allows_overlap(Probe *probe, Finding *finding)
{
    if (count_printed(probe, "a b\na\nb\n") != 1 || !refuses_gaps(probe))
        return false;
    for (size_t i = 0; i < COUNT_OF(clashes); i++) {
        if (count_printed(probe, clashes[i].single) <= 0)
            continue;
        long count = count_printed(probe, clashes[i].copies);
        if (count >= CLASHING_PAIRS && count <= CLASHING_SETS)
            return finding_show(finding, probe_ask(probe, clashes[i].single)) &&
                   finding_say(
                       finding,
                       "Your search counted A+B, though both options hold item b. Once an "
                       "option is selected, every option that shares any of its items "
                       "must go. If they do go, does the search's loop skip the options that "
                       "are no "
                       "longer live?");
    }
    const char *shared = "a b | s\na s\nb s\n";
    return count_gets_basics(probe) && count_printed(probe, COUNT_CLASH) == 0 &&
           count_printed(probe, shared) == 1 &&
           count_printed(probe, "a b | s\na s\nb s\na\na\nb\nb\nb\n") == 3 * 4 &&
           finding_show(finding, probe_ask(probe, shared)) &&
           finding_say(
               finding,
               "Your search counted A+B, though both options hold the secondary item s. "
               "A secondary item may stay unused, but it cannot be used twice.");
}

static bool leaves_item(Probe *probe, Finding *finding)
{
    if (!count_gets_basics(probe))
        return false;
    for (size_t i = 0; i < COUNT_OF(gaps); i++)
        if (count_printed(probe, gaps[i]) == 1)
            return finding_show(finding, probe_ask(probe, gaps[i])) &&
                   finding_say(finding,
                               "Your search counted a cover that leaves item b uncovered. An "
                               "item with no option left is a dead end: the search has found a "
                               "cover only when no primary item is left.");
    // Each option on one side of the clash, or on both, was counted by itself.
    long count = count_printed(probe, clashes[0].copies);
    return (count == 2 || count == 3 || count == 2 + 3) &&
           count_printed(probe, COUNT_CLASH) == 1 + (count == 2 + 3) &&
           finding_show(finding, probe_ask(probe, COUNT_CLASH)) &&
           finding_say(
               finding,
               "Your search counted an option by itself, which leaves a or c uncovered. "
               "Running out of options is a dead end: the search has found a cover only "
               "when no primary item is left.");
}

const Mistake count_overlap_allowed = {
    .id = "overlap-allowed",
    .problems = PROBLEMS(&cover_count),
    .rank = 10,
    .message = "Your search joins options that share an item.",
    .lesson = "cover/2-algorithm-x",
    .section = "Selecting an option",
    .detect = allows_overlap,
};

const Mistake count_item_uncovered = {
    .id = "item-uncovered",
    .problems = PROBLEMS(&cover_count),
    .rank = 11,
    .message = "Your search counts options that leave a primary item uncovered.",
    .lesson = "cover/2-algorithm-x",
    .section = "Two ways to end",
    .detect = leaves_item,
};
