// Beam search: keep only the most promising lists of each length. The contract is in
// shortest.h, and given/beam.h does the bookkeeping.
#include "shortest.h"

// solution: begin
#include "../../given/support.h"

#include <stdlib.h>
#include <string.h>

enum {
    HOPELESS = -1,     // In place of a cost.
    LEAD = 2,          // How many commands ahead of the list to beat a guided beam aims to be.
    FAR_WEIGHT = 1000, // What the farthest turtle costs, going forward.
    ASTRAY_WEIGHT = 3000 // What a turtle costs that the list to beat would not go on to save.
};

// A plan, and what its costs are worked out from. All but the first two are for the last few
// percent: a search by #COST_CELLS needs none of them.
typedef struct {
    Board board;
    BeamPlan plan;
    int distance[MAZE_CELL_LIMIT]; // By a cell's number.
    int weight[MAZE_CELL_LIMIT];   // What a turtle there costs, going forward.
    Word far_half[WORD_LIMIT];     // The cells past half of the largest distance.
    Word (*unsaved)[WORD_LIMIT];   // The starts that so many last commands of the list miss.
} Search;

// Counting turtles alone would leave the far ones for last, when each needs a trip of its own.
static void weigh_cells(const Maze *maze, Search *search)
{
    Distances distances;
    measure_distances(maze, &distances);
    int cells = maze->rows * maze->columns, farthest = 1;
    for (int number = 0; number < cells; number++) {
        search->distance[number] = distances.at[number / maze->columns][number % maze->columns];
        if (search->distance[number] > farthest)
            farthest = search->distance[number];
    }
    for (int number = 0; number < cells; number++) {
        int64_t distance = search->distance[number];
        int64_t weight = FAR_WEIGHT * distance * distance / farthest / farthest;
        if (search->plan.costing == COST_FAR)
            weight = weight * weight / FAR_WEIGHT;
        search->weight[number] = 1 + (int)weight;
        if (2 * distance > farthest)
            board_put(&search->board, search->far_half,
                      (Cell){number / maze->columns, number % maze->columns});
    }
}

static void follow_backward(const Commands *list, Search *search)
{
    search->unsaved = given_allocate((size_t)list->count + 1, sizeof *search->unsaved);
    memcpy(search->unsaved[0], search->board.floor, sizeof search->board.floor);
    for (int length = 1; length <= list->count; length++)
        move_backward(&search->board, search->unsaved[length - 1],
                      list->items[list->count - length], search->unsaved[length]);
}

static int count_far_cells(const Search *search, const Word set[])
{
    Word far[WORD_LIMIT];
    for (int i = 0; i < search->board.words; i++)
        far[i] = set[i] & search->far_half[i];
    return board_count(&search->board, far);
}

static int weigh_crowd(const Search *search, const Word crowd[], int spare)
{
    const Word *astray = NULL;
    if (search->plan.costing == COST_GUIDED)
        astray = search->unsaved[spare > LEAD ? spare - LEAD : 0];
    int cost = 0;
    for (int i = 0; i < search->board.words; i++) {
        for (Word rest = crowd[i]; rest != 0; rest &= rest - 1) {
            int bit = __builtin_ctzll(rest), number = i * WORD_BITS + bit;
            if (search->distance[number] > spare)
                return HOPELESS;
            cost += search->weight[number];
            if (astray != NULL)
                cost += ASTRAY_WEIGHT * (int)(astray[i] >> bit & 1);
        }
    }
    return cost;
}

// 0 for the empty set alone. `spare` is how many more commands the list may take.
static int cost_of(const Search *search, const Word set[], int spare)
{
    if (search->plan.costing == COST_CELLS)
        return board_count(&search->board, set);
    if (search->plan.growth == GROW_BACKWARD)
        return board_count(&search->board, set) + count_far_cells(search, set);
    return weigh_crowd(search, set, spare);
}

// Offers all the lists of `length` commands. If one of them works, it replaces `best` instead.
static bool offer_wave(const Search *search, Beam *beam, int length, Commands *best)
{
    for (int place = 0; place < beam_size(beam); place++) {
        const Word *parent = beam_set(beam, place);
        for (Direction command = UP; command <= LEFT; command++) {
            Word child[WORD_LIMIT];
            if (search->plan.growth == GROW_FORWARD)
                move_forward(&search->board, parent, command, child);
            else
                move_backward(&search->board, parent, command, child);
            int cost = cost_of(search, child, best->count - length);
            if (cost == 0) {
                beam_trace(beam, place, best);
                commands_add(best, command);
                if (search->plan.growth == GROW_BACKWARD)
                    commands_reverse(best);
                return true;
            }
            if (cost != HOPELESS)
                beam_offer(beam, place, command, child, cost);
        }
    }
    return false;
}

// solution: end
void beam_search(const Maze *maze, BeamPlan plan, Commands *best)
{
    // solution: begin
    // stub: // TODO (step 6): grow lists one command at a time, until a set is empty.
    // stub: // TODO (step 7): do it backward too.
    // stub: (void)maze;
    // stub: (void)plan;
    // stub: (void)best;
    Search search = {.plan = plan};
    board_init(&search.board, maze);
    weigh_cells(maze, &search);
    if (plan.costing == COST_GUIDED)
        follow_backward(best, &search);

    Beam *beam = beam_new(&search.board, plan.width);
    for (int length = 1; length <= best->count && beam_size(beam) > 0; length++) {
        if (offer_wave(&search, beam, length, best))
            break;
        beam_advance(beam);
    }
    beam_free(beam);
    free(search.unsaved);
    // solution: end
}
