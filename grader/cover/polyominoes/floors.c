#include "cover/polyominoes/floors.h"

#include "base/text.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    MOST_PROPOSALS = 12, // Of each kind.
    QUICK_TO_COUNT = 36, // Cells.
    MOVES_COMPARED = 4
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

// A full rectangle, with the model's rules.
static FloorPlan room_for(const FloorPlan *model, int rows, int columns)
{
    FloorPlan room = {
        rows,          columns,          0, must_alloc((size_t)rows * columns, sizeof(int)),
        model->pieces, model->first_only};
    for (; room.cell_count < rows * columns; room.cell_count++)
        room.cells[room.cell_count] = room.cell_count;
    return room;
}

// Drops pieces at random into the model's rectangle, until they cover as much or none fits.
static char *random_floor(const FloorPlan *model, Random *random)
{
    FloorPlan room = room_for(model, model->rows + 1, model->columns + 1);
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

// Lifts the tile under a placement that lies partly on that one tile and partly off the floor,
// and lays the placement instead. Null for any other placement. @p tiles is for the room's cells.
static char *with_tile_moved(const FloorPlan *room, const int *tiles, Option placement)
{
    int size = polyomino_size(room->pieces), lifted = 0, outside = 0;
    for (int i = 0; i < size; i++) {
        int tile = tiles[placement.items[i]];
        if (tile != 0 && lifted != 0 && tile != lifted)
            return NULL;
        lifted = tile != 0 ? tile : lifted;
        outside += tile == 0;
    }
    if (lifted == 0 || outside == 0 || outside > size / 2)
        return NULL;
    bool *kept = must_alloc(room->cell_count, sizeof *kept);
    for (int cell = 0; cell < room->cell_count; cell++)
        kept[cell] = tiles[cell] != 0 && tiles[cell] != lifted;
    for (int i = 0; i < size; i++)
        kept[placement.items[i]] = true;
    char *text = part_text(room, kept);
    free(kept);
    return text;
}

// The number of tilings, or 0 if they are too hard to count.
static uint64_t count_tilings(const char *floor)
{
    FloorPlan plan;
    InputError error;
    if (!plan_parse(floor, &plan, &error))
        return 0;
    PolyominoSearch search = polyomino_search(&plan, REFERENCE_PATIENT);
    uint64_t count = search.found.out_of_steps ? 0 : search.found.count;
    polyomino_search_free(&search);
    plan_free(&plan);
    return count;
}

// A move at the rim leaves most of the search as it was. A rougher rim has fewer tilings, so of
// a few moves this takes the one with the most, and with another count than the model's if it can.
static Case best_move(const FloorPlan *model, const PolyominoSearch *search, Random *random)
{
    FloorPlan room = room_for(model, model->rows + 2, model->columns + 2);
    int *tiles = must_alloc(room.cell_count, sizeof *tiles);
    for (int at = 0; at < room.cell_count; at++) {
        int cell = plan_cell(model, at / room.columns - 1, at % room.columns - 1);
        tiles[at] = cell != PLAN_NO_CELL ? search->tilings[0][cell] : 0;
    }
    Instance instance = polyomino_instance(&room);
    int *order = random_order(random, instance.option_count);
    Case best = {0};
    uint64_t best_merit = 0;
    for (int i = 0, compared = 0; i < instance.option_count && compared < MOVES_COMPARED; i++) {
        char *floor = with_tile_moved(&room, tiles, instance_option(&instance, order[i]));
        uint64_t count = floor != NULL ? count_tilings(floor) : 0;
        uint64_t merit = count == search->found.count ? 1 : 2 * count;
        compared += count > 0;
        if (merit <= best_merit) {
            free(floor);
            continue;
        }
        free(best.input);
        free(best.answer);
        best = (Case){.input = floor, .answer = format("%" PRIu64, count)};
        best_merit = merit;
    }
    free(order);
    instance_free(&instance);
    free(tiles);
    plan_free(&room);
    return best;
}

Case polyomino_vary(const Case *model, Random *random)
{
    FloorPlan plan;
    InputError error;
    if (!plan_parse(model->input, &plan, &error))
        fatal("a floor among the judge tests is malformed: %s", error.message);
    PolyominoSearch search = polyomino_search(&plan, REFERENCE_PATIENT);
    Case varied = search.kept > 0 ? best_move(&plan, &search, random) : (Case){0};
    if (varied.input == NULL)
        varied.input = plan.cell_count >= polyomino_size(plan.pieces)
                           ? random_floor(&plan, random)
                           : must_copy(model->input);
    polyomino_search_free(&search);
    plan_free(&plan);
    return varied;
}
