#include "cover/polyomino_problem.h"

#include "cover/count_problem.h"
#include "cover/polyomino_answer.h"
#include "cover/polyomino_floors.h"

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
                    due.count, due.count == 1 ? "" : "s", answer->count, why);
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

// Whether two tilings part the cells alike, whatever their numbers. The second is valid.
static bool are_alike(const FloorPlan *plan, const int *one, const int *other)
{
    int *match = must_alloc(plan->cell_count + 1, sizeof *match);
    bool alike = true;
    for (int cell = 0; cell < plan->cell_count; cell++) {
        if (match[one[cell]] == 0)
            match[one[cell]] = other[cell];
        alike = alike && match[one[cell]] == other[cell];
    }
    free(match);
    return alike;
}

// A count of 0 or 1 that is too low has surely missed any tiling but the one it printed.
static void draw_missed(Picture *picture, const FloorPlan *plan, const PolyominoAnswer *answer,
                        DrawPurpose purpose)
{
    PolyominoSearch search = polyomino_search(plan, REFERENCE_QUICK);
    if ((uint64_t)search.kept > answer->count) {
        bool is_own = answer->count == 1 && are_alike(plan, answer->tiles, search.tilings[0]);
        panel_caption(polyomino_panel(picture, plan, search.tilings[is_own], purpose),
                      "Missed");
    }
    polyomino_search_free(&search);
}

static Picture *draw(const Case *test, const char *output, DrawPurpose purpose)
{
    FloorPlan plan;
    InputError error;
    if (!plan_parse(test->input, &plan, &error))
        return NULL;
    PolyominoAnswer answer;
    bool is_read = polyomino_answer_read(&plan, output, &answer).verdict == VERDICT_AC;
    bool has_tiling = is_read && answer.count > 0;
    Picture *picture = picture_new();
    Panel *panel = polyomino_panel(picture, &plan, has_tiling ? answer.tiles : NULL, purpose);
    if (!has_tiling)
        panel_caption(panel, is_read ? "No tiling" : "The floor");
    else if (plan.first_only)
        panel_caption(panel, "Your first tiling");
    else
        panel_caption(panel, "Yours: 1 of %" PRIu64, answer.count);
    if (is_read && answer.count <= 1)
        draw_missed(picture, &plan, &answer, purpose);
    free(answer.tiles);
    plan_free(&plan);
    return picture;
}

const Problem cover_polyominoes = {
    .name = "cover-polyominoes",
    .check = check,
    .vary = polyomino_vary,
    .propose = polyomino_propose,
    .draw = draw,
};
