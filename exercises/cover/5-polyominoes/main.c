// Ready-made: reads a floor, searches your instance, and prints the count and one tiling.
#include "polyominoes.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    SLOW_TO_COUNT = 90 // Cells. An open floor of this size has many millions of tilings.
};

typedef struct {
    const FloorPlan *plan;
    const Instance *instance;
    int tile_count; // 0 until a tiling is kept.
    int *tile_of;   // For each cell, its tile's number from 1.
} Tiling;

static bool keep_first(void *context, const int *options, int count)
{
    Tiling *tiling = context;
    if (tiling->tile_count == 0) {
        tiling->tile_count = count;
        for (int tile = 0; tile < count; tile++) {
            Option option = instance_option(tiling->instance, options[tile]);
            for (int i = 0; i < option.size; i++)
                if (option.items[i] < tiling->plan->cell_count)
                    tiling->tile_of[option.items[i]] = tile + 1;
        }
    }
    return !tiling->plan->first_only;
}

static void print_tiling(const Tiling *tiling)
{
    const FloorPlan *plan = tiling->plan;
    int width = snprintf(NULL, 0, "%d", tiling->tile_count);
    for (int row = 0; row < plan->rows; row++) {
        for (int column = 0; column < plan->columns; column++) {
            int cell = plan_cell(plan, row, column);
            printf("%*d%c", width, cell == PLAN_NO_CELL ? 0 : tiling->tile_of[cell],
                   column + 1 < plan->columns ? ' ' : '\n');
        }
    }
}

// The search cannot see this for itself. It would try every way to fill most of the floor.
static bool area_allows_a_tiling(const FloorPlan *plan)
{
    if (plan->pieces == PIECES_TROMINOES)
        return plan->cell_count % l_tromino.size == 0;
    int size = pentominoes[0].size;
    return plan->cell_count % size == 0 && plan->cell_count <= PENTOMINO_COUNT * size;
}

static void solve(const FloorPlan *plan)
{
    if (plan->cell_count >= SLOW_TO_COUNT && !plan->first_only)
        fprintf(stderr,
                "note: counting the tilings of %d cells may take very long. To get one "
                "tiling, put the word first on a line above the drawing.\n",
                plan->cell_count);
    Instance instance = polyominoes_encode(plan);
    Tiling tiling = {plan, &instance, 0, cover_alloc(plan->cell_count, sizeof(int))};
    uint64_t count = links_search(&instance, keep_first, &tiling);
    printf("%" PRIu64 "\n", count);
    if (count > 0)
        print_tiling(&tiling);
    free(tiling.tile_of);
    instance_free(&instance);
}

int main(void)
{
    FloorPlan plan;
    InputError error;
    if (!plan_read(stdin, &plan, &error))
        return input_refuse(&error);
    if (area_allows_a_tiling(&plan)) {
        solve(&plan);
    } else {
        fprintf(stderr, "note: no set of %s covers exactly %d cells.\n",
                plan.pieces == PIECES_TROMINOES ? "trominoes" : "different pentominoes",
                plan.cell_count);
        puts("0");
    }
    plan_free(&plan);
    return EXIT_SUCCESS;
}
