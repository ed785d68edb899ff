#include "cover/polyominoes/problem.h"

#include "base/text.h"
#include "cover/count/word.h"
#include "cover/polyominoes/answer.h"
#include "cover/polyominoes/floors.h"
#include "cover/polyominoes/picture.h"

#include <inttypes.h>
#include <stdlib.h>

static ReferenceCount true_count(const Case *test, const FloorPlan *plan)
{
    ReferenceCount due = {0};
    if (test->answer != NULL && cover_count_read(test->answer, &due.count))
        return due;
    PolyominoSearch search = polyomino_search(plan, REFERENCE_PATIENT);
    due = search.found;
    polyomino_search_free(&search);
    return due;
}

static Judgement judge(const Case *test, const FloorPlan *plan, const PolyominoAnswer *answer)
{
    Judgement tiling =
        answer->count > 0 ? polyomino_fault(plan, answer->tiles).judgement : accepted();
    if (plan->first_only && answer->count > 1)
        return rejected(VERDICT_WA, "After the word first, the count must be 0 or 1.");
    if (plan->first_only && answer->count == 1)
        return tiling; // It is its own proof, however hard the floor is to search.

    ReferenceCount due = true_count(test, plan);
    if (due.out_of_steps)
        return rejected(VERDICT_BAD_INPUT, "This floor needs a stored answer.");
    if (answer->count == due.count)
        return tiling;
    if (plan->first_only)
        return rejected(VERDICT_WA, "You found no tiling, but this floor has one.");
    const char *why = tiling.verdict != VERDICT_AC ? tiling.message
                      : answer->count < due.count  ? "Some tiling was missed."
                      : due.count == 1 ? "Its one tiling was counted again, or a false one was."
                                       : "Some were counted twice, or are no tilings.";
    return rejected(VERDICT_WA,
                    "This floor has %" PRIu64 " tiling%s, but you counted %" PRIu64 ". %s",
                    due.count, plural(due.count), answer->count, why);
}

static Judgement check(const Case *test, const char *output)
{
    FloorPlan plan;
    InputError error;
    if (!plan_parse(test->input, &plan, &error))
        return rejected(VERDICT_BAD_INPUT, "%s", error.message);
    PolyominoAnswer answer;
    Judgement judgement = polyomino_answer_read(&plan, output, &answer);
    if (judgement.verdict == VERDICT_AC)
        judgement = judge(test, &plan, &answer);
    free(answer.tiles);
    plan_free(&plan);
    return judgement;
}

const Problem cover_polyominoes = {
    .name = "cover-polyominoes",
    .check = check,
    .vary = polyomino_vary,
    .propose = polyomino_propose,
    .draw = polyomino_draw,
};
