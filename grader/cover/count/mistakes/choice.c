// A search that counts rightly but chooses badly. The evidence is a time-out on an instance
// that the fewest-options rule ends in two steps, though a small copy of it is no trouble.
#include "cover/count/evidence.h"

// A rule that is right but is given wrong counts chooses badly too. CUnit shows where that is;
// no stage has all four tests.
static bool counts_options_rightly(const Probe *probe)
{
    return !unit_failed(probe, "only_live_options_are_counted") &&
           !unit_failed(probe, "each_item_lists_its_options") &&
           !unit_failed(probe, "covering_an_item_hides_its_options") &&
           !unit_failed(probe, "uncovering_restores_the_lengths");
}

static bool chooses_blindly(Probe *probe, Finding *finding)
{
    if (probe_named(probe, NULL) || probe_first_test(probe, VERDICT_WA) != NULL ||
        !counts_options_rightly(probe))
        return false;
    const UnitEvidence *choice =
        unit_failed_check(probe, "the_item_with_fewest_options_is_chosen", "chosen-item");
    if (choice != NULL) {
        finding_say(
            finding,
            "Your counts are right, but the search does not branch on the item with the "
            "fewest live options. %s",
            choice->message);
        return count_gets_basics(probe);
    }
    return probe_first_test(probe, VERDICT_TLE) != NULL && count_gets_basics(probe) &&
           trial_is(count_ask_recipe(probe, "decoys 3"), VERDICT_AC) &&
           trial_too_slow(count_ask_recipe(probe, "decoys 40"));
}

const Mistake count_no_fewest_options = {
    .id = "no-fewest-options",
    .problems = PROBLEMS(&cover_count),
    .rank = 30,
    .message =
        "Your counts are right, but the search does not branch on the item with the fewest "
        "live options. It tries every way to cover the easy items before it notices that "
        "another item has no option left.",
    .lesson = "cover/2-algorithm-x",
    .section = "The fewest options first",
    .detect = chooses_blindly,
};
