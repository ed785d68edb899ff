// Searches that miss the covers in which a secondary item stays unused. Both kinds are right
// without such items, and differ where no option holds all of them.
#include "cover/count/evidence.h"

#define UNUSED "a | s\na\n"
#define EITHER "a | s t\na s\na t\na\n"

static bool prints(Probe *probe, long either, long weighted)
{
    // Of the last one's 11 covers, 5 use s, which is also its scarcest item.
    return count_gets_basics(probe) && count_printed(probe, EITHER) == either &&
           count_printed(probe, "a | s t\na s\na s\na t\na t\na t\na\na\n") == weighted &&
           count_printed(probe, "a b | s\na s\nb s\na\na\nb\nb\nb\n") == 5;
}

static bool needs_secondary(Probe *probe, Finding *finding)
{
    return prints(probe, 0, 0) && count_printed(probe, UNUSED) == 0 &&
           finding_show(finding, probe_ask(probe, UNUSED)) &&
           finding_say(
               finding,
               "Your search missed the cover A, which leaves the secondary item s unused. "
               "It treats the items after the bar as primary, but only those before it "
               "must be covered.");
}

static bool branches_on_secondary(Probe *probe, Finding *finding)
{
    return prints(probe, 1, 2) && finding_show(finding, probe_ask(probe, EITHER)) &&
           finding_say(
               finding,
               "Your search branched on a secondary item, and tried only the option that "
               "holds it. So it missed the covers that leave it unused, such as C. Choose "
               "among the primary items only.");
}

const Mistake count_secondary_as_primary = {
    .id = "secondary-as-primary",
    .problems = PROBLEMS(&cover_count),
    .rank = 14,
    .message = "Your search demands that secondary items be covered.",
    .lesson = "cover/2-algorithm-x",
    .section = "Secondary items",
    .detect = needs_secondary,
};

const Mistake count_secondary_chosen = {
    .id = "secondary-chosen",
    .problems = PROBLEMS(&cover_count),
    .rank = 15,
    .message = "Your search branches on secondary items.",
    .lesson = "cover/2-algorithm-x",
    .section = "Secondary items",
    .detect = branches_on_secondary,
};
