// Instead of replaying every order of shapes, this walks the printed floor and notes which
// shape won over which. The program is greedy if those notes never contradict each other.
#include "tromino/tiling/greedy.h"

#include <stdlib.h>

enum {
    SHAPES = 4,
    PASS = SHAPES, // Laying nothing counts as one more choice, for rules that lack a shape.
    CHOICES,
    TURNS = 8
};

// How the four shapes hang on the scan's place.
typedef enum {
    BY_FIRST_CELL,
    BY_FIRST_CELL_WINDING, // Every other row runs backward.
    BY_ELBOW,
    BY_BLOCK,
    ANCHORS
} Anchor;

static const int offsets[ANCHORS][SHAPES][3][2] = {
    {{{0, 0}, {0, 1}, {1, 0}},
     {{0, 0}, {0, 1}, {1, 1}},
     {{0, 0}, {1, 0}, {1, 1}},
     {{0, 0}, {1, 0}, {1, -1}}},
    {{{0, 0}, {0, 1}, {1, 0}},
     {{0, 0}, {0, 1}, {1, 1}},
     {{0, 0}, {1, 0}, {1, 1}},
     {{0, 0}, {1, 0}, {1, -1}}},
    {{{0, 0}, {0, 1}, {1, 0}},
     {{0, 0}, {0, -1}, {1, 0}},
     {{0, 0}, {0, 1}, {-1, 0}},
     {{0, 0}, {0, -1}, {-1, 0}}},
    {{{0, 0}, {0, 1}, {1, 0}},
     {{0, 0}, {0, 1}, {1, 1}},
     {{0, 0}, {1, 0}, {1, 1}},
     {{0, 1}, {1, 0}, {1, 1}}},
};

typedef struct {
    int turn; // Bits: rows backward, columns backward, columns before rows.
    Anchor anchor;
    unsigned beats[2]
                  [CHOICES]; // For forward and backward rows: the choices that each won over.
} Rule;

typedef struct {
    const TilingSample *sample;
    Rule *rule;
    bool *is_taken;
    int64_t number; // That of the tile which is laid next.
} Walk;

// The index of a cell as the scan sees it, or -1 outside the floor.
static int cell_at(const Walk *walk, int row, int column)
{
    int side = walk->sample->task.side, turn = walk->rule->turn;
    if (row < 0 || row >= side || column < 0 || column >= side)
        return -1;
    row = turn & 1 ? side - 1 - row : row;
    column = turn & 2 ? side - 1 - column : column;
    return turn & 4 ? column * side + row : row * side + column;
}

static bool fits(const Walk *walk, int row, int column, int direction, int shape, int *cells)
{
    for (int i = 0; i < 3; i++) {
        const int *offset = offsets[walk->rule->anchor][shape][i];
        cells[i] = cell_at(walk, row + offset[0], column + direction * offset[1]);
        if (cells[i] < 0 || walk->is_taken[cells[i]])
            return false;
    }
    return true;
}

// Sets the walk to expect the tile with the next number; false if there is none, or no L.
static bool expect_next(Walk *walk)
{
    const TilingFloor *floor = &walk->sample->floor;
    int64_t next = INT64_MAX;
    int count = 0;
    for (int cell = 0; cell < floor->side * floor->side; cell++) {
        int64_t number = floor->cells[cell];
        if (walk->is_taken[cell] || number <= walk->number || number > next)
            continue;
        count = number == next ? count + 1 : 1;
        next = number;
    }
    walk->number = next;
    return count == 3;
}

// The choice that the program made at one place. Those that fitted go to `fitting`, as bits.
static int choice_at(Walk *walk, int row, int column, int direction, unsigned *fitting)
{
    const int64_t *numbers = walk->sample->floor.cells;
    int chosen = PASS, tile[3];
    *fitting = 1U << PASS;
    for (int shape = 0; shape < SHAPES; shape++) {
        if (!fits(walk, row, column, direction, shape, tile))
            continue;
        *fitting |= 1U << shape;
        if (numbers[tile[0]] == walk->number && numbers[tile[1]] == walk->number &&
            numbers[tile[2]] == walk->number)
            chosen = shape;
    }
    if (chosen != PASS && fits(walk, row, column, direction, chosen, tile))
        for (int i = 0; i < 3; i++)
            walk->is_taken[tile[i]] = true;
    return chosen;
}

// Walks until the scan is stuck, and returns how many tiles it laid.
static int walk_floor(const TilingSample *sample, Rule *rule)
{
    int side = sample->task.side, laid = 0;
    Walk walk = {sample, rule, must_alloc((size_t)side * side, sizeof(bool)), 0};
    walk.is_taken[tiling_pillar(sample->task)] = true;
    bool goes_on = expect_next(&walk);
    for (int step = 0; step < side * side && goes_on; step++) {
        int row = step / side;
        int direction = rule->anchor == BY_FIRST_CELL_WINDING && row % 2 == 1 ? -1 : 1;
        int column = direction > 0 ? step % side : side - 1 - step % side;
        unsigned fitting;
        int chosen = choice_at(&walk, row, column, direction, &fitting);
        if (chosen == PASS && rule->anchor <= BY_FIRST_CELL_WINDING &&
            !walk.is_taken[cell_at(&walk, row, column)])
            break;
        rule->beats[direction < 0][chosen] |= fitting & ~(1U << chosen);
        if (chosen != PASS) {
            laid++;
            goes_on = expect_next(&walk);
        }
    }
    free(walk.is_taken);
    return laid;
}

// Whether the choices can be put in one order: some choice is always unbeaten by the rest.
static bool has_order(const unsigned *beats)
{
    unsigned left = (1U << CHOICES) - 1;
    for (int round = 0; round < CHOICES; round++) {
        unsigned beaten = 0;
        for (int choice = 0; choice < CHOICES; choice++)
            beaten |= left >> choice & 1 ? beats[choice] : 0;
        left &= beaten;
    }
    return left == 0;
}

int tiling_greedy_tiles(const TilingSample *const *samples, size_t count)
{
    int best = 0;
    for (int kind = 0; kind < TURNS * ANCHORS; kind++) {
        Rule rule = {.turn = kind % TURNS, .anchor = (Anchor)(kind / TURNS)};
        int laid = 0;
        bool is_steady = true;
        for (size_t i = 0; i < count && is_steady; i++) {
            int tiles = walk_floor(samples[i], &rule);
            laid += tiles;
            is_steady = tiles >= samples[i]->task.side / 4 - (samples[i]->task.k <= 3) &&
                        has_order(rule.beats[0]) && has_order(rule.beats[1]);
        }
        best = is_steady && laid > best ? laid : best;
    }
    return best;
}
