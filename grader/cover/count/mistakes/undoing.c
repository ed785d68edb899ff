// Searches that do not put back what they took out. The evidence is a CUnit test that saw it,
// or counts that equal a replay of dancing links with that slip.
#include "cover/count/evidence.h"
#include "cover/count/recipes.h"
#include "cover/count/replay.h"
#include "cover/matrix_text.h"
#include "cover/reference.h"

#include <stdlib.h>

// Found by trying seeds. On the first three every style of the wrong order ends, with a wrong
// count; on the others most styles of the wrong lengths do.
static const char *const probes[] = {
    "random 4 0 8 3 3327", "random 4 0 9 3 8580", "random 6 0 11 4 45107",
    "random 4 0 10 4 330", "random 4 0 11 3 312", "random 4 0 10 3 309",
};

enum {
    ENOUGH_WRONG_COUNTS = 3
};

static bool replays(Probe *probe, ReplaySlip slip, int style)
{
    int wrong = 0;
    bool agrees = true;
    for (size_t i = 0; agrees && i < COUNT_OF(probes); i++) {
        Instance instance;
        cover_recipe_build(probes[i], &instance);
        long count = cover_replay(&instance, slip, style);
        if (count != REPLAY_LOST) {
            char *input = matrix_text(&instance);
            agrees = count_printed(probe, input) == count;
            wrong +=
                count != (long)cover_reference(&instance, REFERENCE_QUICK, NULL, NULL).count;
            free(input);
        }
        instance_free(&instance);
    }
    return agrees && wrong >= ENOUGH_WRONG_COUNTS;
}

static bool replays_any(Probe *probe, ReplaySlip first, ReplaySlip last)
{
    for (ReplaySlip slip = first; slip <= last; slip++)
        for (int style = 0; style < REPLAY_STYLES; style++)
            if (replays(probe, slip, style))
                return true;
    return false;
}

static bool uncovers_forwards(Probe *probe, Finding *finding)
{
    (void)finding;
    if (unit_failed_check(probe, "unselecting_restores_everything", "uncovered-backwards") !=
        NULL)
        return unit_passed(probe, "uncovering_restores_the_links") &&
               unit_passed(probe, "uncovering_restores_the_lengths");
    return !probe_named(probe, NULL) && count_gets_basics(probe) &&
           replays_any(probe, REPLAY_FORWARDS, REPLAY_WHOLE_ROW);
}

static bool keeps_lengths(Probe *probe, Finding *finding)
{
    (void)finding;
    const UnitEvidence *length =
        unit_failed_check(probe, "uncovering_restores_the_lengths", "restored-length");
    if (length != NULL && length->got < length->due)
        return unit_passed(probe, "uncovering_restores_the_links");
    if (probe_named(probe, NULL))
        return false;
    // Options of one item change no length, so such a program still backtracks rightly on them.
    if (probe_first_test(probe, VERDICT_WA) != NULL)
        return count_printed(probe, "a b\na\na\nb\nb\nb\n") == 2 * 3 &&
               replays_any(probe, REPLAY_LENGTHS_KEPT, REPLAY_LENGTHS_FALL);
    // The counts are right, and the choices are good until something has been undone.
    return probe_first_test(probe, VERDICT_TLE) != NULL &&
           trial_is(count_ask_recipe(probe, "stale 2"), VERDICT_AC) &&
           trial_is(count_ask_recipe(probe, "decoys 40"), VERDICT_AC) &&
           trial_too_slow(count_ask_recipe(probe, "stale 40"));
}

static bool restores_too_much(Probe *probe, Finding *finding)
{
    (void)finding;
    return unit_failed_check(probe, "restoring_undoes_one_level_only", "rival-stays-out") !=
               NULL ||
           (unit_passed(probe, "selecting_strikes_out_items_and_rivals") &&
            unit_failed_check(probe, "selecting_keeps_earlier_marks", "first-mark-kept") !=
                NULL);
}

// The items of these instances do not affect each other. If the inner one stays covered, only
// the outer one's first option meets it, and each later option counts as one cover.
static bool leaves_item_covered(Probe *probe, Finding *finding)
{
    (void)finding;
    return !probe_named(probe, NULL) && !unit_failed(probe, "uncovering_restores_the_links") &&
           !unit_failed(probe, "restoring_brings_the_matrix_back") &&
           count_printed(probe, "a b\na\na\nb\nb\nb\n") == 3 + 1 &&
           count_printed(probe, "a b\na\na\na\nb\nb\nb\nb\nb\n") == 5 + 2 &&
           count_printed(probe, "a b c\na b\nb c\n") == 0;
}

// If the first selection strikes nothing out, each option of the first item is followed by a
// whole search.
static bool selects_at_level_zero(Probe *probe, Finding *finding)
{
    (void)finding;
    return !probe_named(probe, NULL) &&
           !unit_failed(probe, "selecting_strikes_out_items_and_rivals") &&
           count_printed(probe, "a\na\na\na\n") == 3L * 3 &&
           count_printed(probe, "a b\na\na\nb\nb\nb\n") == 2L * 2 * 3 &&
           count_printed(probe, "a b c\na b\nb c\n") == 0;
}

const Mistake count_uncover_order = {
    .id = "uncover-order",
    .problems = PROBLEMS(&cover_count),
    .rank = 20,
    .message = "An option's items are uncovered in the order in which they were covered. Some "
               "nodes then come back twice, or beside the wrong neighbors, and options that "
               "overlap get counted. What was covered last must be uncovered first.",
    .lesson = "cover/3-dancing-links",
    .section = "Last out, first in",
    .detect = uncovers_forwards,
};

const Mistake count_lengths_not_restored = {
    .id = "lengths-not-restored",
    .problems = PROBLEMS(&cover_count),
    .rank = 21,
    .message =
        "Uncovering puts the nodes back, but leaves the lengths of their lists too low. "
        "The search then chooses badly, or takes an item that has options for a dead end "
        "and misses its covers.",
    .lesson = "cover/3-dancing-links",
    .section = "Keeping count",
    .detect = keeps_lengths,
};

const Mistake count_restored_too_much = {
    .id = "restored-too-much",
    .problems = PROBLEMS(&cover_count),
    .rank = 22,
    .message =
        "Undoing a selection also brings back options that an earlier selection struck "
        "out, so options that overlap get counted. A row must keep the mark of the first "
        "level that struck it, and come back with that level only.",
    .lesson = "cover/2-algorithm-x",
    .section = "Taking it back",
    .detect = restores_too_much,
};

const Mistake count_item_left_covered = {
    .id = "item-left-covered",
    .problems = PROBLEMS(&cover_count),
    .rank = 23,
    .message =
        "A call of the search returns with the item that it chose still covered, so later "
        "branches never see that item or its options. Uncover it after the loop.",
    .lesson = "cover/3-dancing-links",
    .section = "The search",
    .detect = leaves_item_covered,
};

const Mistake count_level_zero = {
    .id = "level-zero",
    .problems = PROBLEMS(&cover_count),
    .rank = 24,
    .message = "The first selection strikes nothing out, so the whole search runs again under "
               "each of the first item's options. A mark of 0 means live: levels start at 1.",
    .lesson = "cover/2-algorithm-x",
    .section = "Taking it back",
    .detect = selects_at_level_zero,
};
