// A program's board, with whatever shows its answer to be wrong.
#include "cover/queens/problem.h"

#include <inttypes.h>
#include <string.h>

enum {
    FAILURE_ROWS = 8
};

static void draw_own_board(Picture *picture, const QueensAnswer *answer, DrawPurpose purpose)
{
    int side = answer->board.side, one = 0, other = 0;
    Panel *panel = queens_panel(picture, &answer->board);
    if (answer->count == 0)
        panel_caption(panel, "No placement");
    else
        panel_caption(panel, "Yours: 1 of %" PRIu64, answer->count);
    if (queens_find_attack(&answer->board, &one, &other)) {
        panel_at(panel, one / side, one % side)->bad = true;
        panel_at(panel, other / side, other % side)->bad = true;
        picture_legend(picture, "The marked queens attack each other.");
    }
    if (purpose == DRAW_FAILURE)
        panel_crop_to(panel, spot_is_bad, FAILURE_ROWS, side);
}

// Shows a placement that a count of 0 or 1 has surely missed, or all there are if they are few.
static void draw_true_boards(Picture *picture, const QueensAnswer *answer)
{
    QueensSearch search = queens_search(answer->board.side, (QueensRules){0}, REFERENCE_QUICK);
    uint64_t due = search.found.count;
    if (search.found.out_of_steps || due == answer->count)
        return;
    if (answer->count < due && answer->count <= 1) {
        bool is_own = memcmp(search.boards[0].queen, answer->board.queen,
                             sizeof answer->board.queen) == 0;
        panel_caption(queens_panel(picture, &search.boards[is_own]), "Missed");
    } else if (due <= QUEENS_KEPT) {
        for (int i = 0; i < (int)due; i++)
            panel_caption(queens_panel(picture, &search.boards[i]), "True: %d of %d", i + 1,
                          (int)due);
    }
}

Picture *queens_draw(const Case *test, const char *output, DrawPurpose purpose)
{
    QueensInput input;
    InputError error;
    QueensAnswer answer;
    if (!queens_input_parse(test->input, &input, &error) ||
        queens_answer_read(output, input.side, &answer).verdict != VERDICT_AC)
        return NULL;
    Picture *picture = picture_new();
    draw_own_board(picture, &answer, purpose);
    if (input.side <= FAILURE_ROWS)
        draw_true_boards(picture, &answer);
    return picture;
}
