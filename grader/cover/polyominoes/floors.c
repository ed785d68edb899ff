#include "cover/polyominoes/floors.h"

#include "base/text.h"

#include <stdlib.h>

enum {
    MOST_PROPOSALS = 12, // Of each kind.
    QUICK_TO_COUNT = 36  // Cells.
};

static void add_heading(Text *text, PieceSet pieces, bool first_only)
{
    text_addf(text, "%s%s\n", pieces == PIECES_TROMINOES ? "trominoes" : "pentominoes",
              first_only ? " first" : "");
}

char *polyomino_piece_floor(const Shape *piece, int pose, int margin)
{
    PolyominoMask mask = polyomino_pose(piece, pose);
    int height = 0, width = 0;
    for (int bit = 0; mask >> bit != 0; bit++) {
        height = bit / POLYOMINO_BOX + 1;
        if ((mask >> bit & 1) != 0 && bit % POLYOMINO_BOX >= width)
            width = bit % POLYOMINO_BOX + 1;
    }
    Text text = {0};
    add_heading(&text, piece == &l_tromino ? PIECES_TROMINOES : PIECES_PENTOMINOES, false);
    for (int row = -margin; row < height + margin; row++) {
        for (int column = -margin; column < width + margin; column++) {
            bool inside = row >= 0 && row < height && column >= 0 && column < width;
            text_add(&text, inside && (mask >> (POLYOMINO_BOX * row + column) & 1) ? "#" : ".");
        }
        text_add(&text, "\n");
    }
    return text_take(&text);
}

// The cells of the plan that are kept, without empty margins. There is at least one.
static char *part_text(const FloorPlan *plan, const bool *kept)
{
    int top = plan->rows, bottom = 0, left = plan->columns, right = 0, cells = 0;
    for (int at = 0; at < plan->rows * plan->columns; at++) {
        if (plan->cells[at] == PLAN_NO_CELL || !kept[plan->cells[at]])
            continue;
        int row = at / plan->columns, column = at % plan->columns;
        top = row < top ? row : top;
        bottom = row;
        left = column < left ? column : left;
        right = column > right ? column : right;
        cells++;
    }
    Text text = {0};
    add_heading(&text, plan->pieces, plan->first_only && cells > QUICK_TO_COUNT);
    for (int row = top; row <= bottom; row++) {
        for (int column = left; column <= right; column++) {
            int cell = plan_cell(plan, row, column);
            text_add(&text, cell != PLAN_NO_CELL && kept[cell] ? "#" : ".");
        }
        text_add(&text, "\n");
    }
    return text_take(&text);
}

static void offer(const FloorPlan *plan, const bool *kept, List *smaller)
{
    char *text = part_text(plan, kept);
    list_add_once(smaller, text);
    free(text);
}

// Offers the part that tiles first to last cover, or all but that part.
static void offer_tiles(const FloorPlan *plan, const int *tiles, int first, int last,
                        bool inside, List *smaller)
{
    bool *kept = must_alloc(plan->cell_count, sizeof *kept);
    for (int cell = 0; cell < plan->cell_count; cell++)
        kept[cell] = (tiles[cell] >= first && tiles[cell] <= last) == inside;
    offer(plan, kept, smaller);
    free(kept);
}

// Parts of true tilings are floors that surely have a tiling to miss or to count twice.
static void offer_parts(const FloorPlan *plan, const PolyominoSearch *search, List *smaller)
{
    int count = plan->cell_count / polyomino_size(plan->pieces);
    for (int i = 0; i < search->kept; i++)
        for (int tile = 1; tile <= count && smaller->count < MOST_PROPOSALS; tile++)
            offer_tiles(plan, search->tilings[i], tile, tile, true, smaller);
    offer_tiles(plan, search->tilings[0], 1, count / 2, true, smaller);
    offer_tiles(plan, search->tilings[0], 1, count / 2, false, smaller);
    for (int tile = 1; tile <= count && count <= MOST_PROPOSALS; tile++)
        offer_tiles(plan, search->tilings[0], tile, tile, false, smaller);
}

// Without a tiling to go by, takes one placement away.
static void offer_remainders(const FloorPlan *plan, List *smaller)
{
    Instance instance = polyomino_instance(plan);
    int stride = instance.option_count / MOST_PROPOSALS + 1;
    for (int number = 0; number < instance.option_count; number += stride) {
        int *tiles = must_alloc(plan->cell_count, sizeof *tiles);
        for (int i = 0; i < polyomino_size(plan->pieces); i++)
            tiles[instance_option(&instance, number).items[i]] = 1;
        offer_tiles(plan, tiles, 1, 1, false, smaller);
        free(tiles);
    }
    instance_free(&instance);
}

void polyomino_propose(const char *input, List *smaller)
{
    FloorPlan plan;
    InputError error;
    if (!plan_parse(input, &plan, &error))
        return;
    if (plan.cell_count > polyomino_size(plan.pieces)) {
        PolyominoSearch search = polyomino_search(&plan, REFERENCE_QUICK);
        if (search.kept > 0)
            offer_parts(&plan, &search, smaller);
        else if (plan.cell_count <= QUICK_TO_COUNT)
            offer_remainders(&plan, smaller);
        polyomino_search_free(&search);
    }
    plan_free(&plan);
}

// Drops pieces at random into the model's rectangle, until they cover as much or none fits.
static char *random_floor(const FloorPlan *model, Random *random)
{
    FloorPlan room = {.rows = model->rows + 1, .columns = model->columns + 1};
    room.pieces = model->pieces;
    room.cells = must_alloc((size_t)room.rows * room.columns, sizeof *room.cells);
    for (; room.cell_count < room.rows * room.columns; room.cell_count++)
        room.cells[room.cell_count] = room.cell_count;
    Instance instance = polyomino_instance(&room);
    int *order = random_order(random, instance.option_count);
    bool *used = must_alloc(instance.item_count, sizeof *used);
    for (int i = 0, cells = 0; i < instance.option_count && cells < model->cell_count; i++) {
        Option option = instance_option(&instance, order[i]);
        bool fits = true;
        for (int j = 0; j < option.size; j++)
            fits = fits && !used[option.items[j]];
        for (int j = 0; j < option.size && fits; j++)
            used[option.items[j]] = true;
        cells += fits ? polyomino_size(room.pieces) : 0;
    }
    char *text = part_text(&room, used);
    free(used);
    free(order);
    instance_free(&instance);
    plan_free(&room);
    return text;
}

static char *mirrored_floor(const FloorPlan *plan, Random *random)
{
    bool rows_back = random_below(random, 2), columns_back = random_below(random, 2);
    Text text = {0};
    add_heading(&text, plan->pieces, plan->first_only);
    for (int row = 0; row < plan->rows; row++) {
        for (int column = 0; column < plan->columns; column++) {
            int cell = plan_cell(plan, rows_back ? plan->rows - 1 - row : row,
                                 columns_back ? plan->columns - 1 - column : column);
            text_add(&text, cell != PLAN_NO_CELL ? "#" : ".");
        }
        text_add(&text, "\n");
    }
    return text_take(&text);
}

Case polyomino_vary(const Case *model, Random *random)
{
    FloorPlan plan;
    InputError error;
    if (!plan_parse(model->input, &plan, &error))
        fatal("a floor among the judge tests is malformed: %s", error.message);
    Case varied = {0};
    if (plan.cell_count >= polyomino_size(plan.pieces) && plan.cell_count <= QUICK_TO_COUNT) {
        varied.input = random_floor(&plan, random);
    } else {
        varied.input = mirrored_floor(&plan, random);
        varied.answer = model->answer != NULL ? must_copy(model->answer) : NULL;
    }
    plan_free(&plan);
    return varied;
}
