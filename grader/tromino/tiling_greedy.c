// Instead of replaying every order of shapes, this walks the printed floor and notes which
// shape won over which. The program is greedy if those notes never contradict each other.
#include "tromino/tiling_greedy.h"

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
    int64_t last_number;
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

static bool is_next_tile(const Walk *walk, const int *cells)
{
    const int64_t *numbers = walk->sample->floor.cells;
    int64_t number = numbers[cells[0]];
    return number > walk->last_number && numbers[cells[1]] == number &&
           numbers[cells[2]] == number;
}

// Notes the choice made at one place, and returns the choices that fitted, as bits.
static unsigned visit(Walk *walk, int row, int column, int direction, int *chosen)
{
    unsigned fitting = 0;
    int tile[3];
    *chosen = PASS;
    for (int shape = 0; shape < SHAPES; shape++) {
        if (fits(walk, row, column, direction, shape, tile)) {
            fitting |= 1U << shape;
            *chosen = is_next_tile(walk, tile) ? shape : *chosen;
        }
    }
    if (*chosen != PASS && fits(walk, row, column, direction, *chosen, tile)) {
        walk->last_number = walk->sample->floor.cells[tile[0]];
        for (int i = 0; i < 3; i++)
            walk->is_taken[tile[i]] = true;
    }
    walk->rule->beats[direction < 0][*chosen] |= (fitting | 1U << PASS) & ~(1U << *chosen);
    return fitting;
}

// Walks until the scan is stuck, and returns how many tiles it laid.
static int walk_floor(const TilingSample *sample, Rule *rule)
{
    int side = sample->task.side, laid = 0;
    Walk walk = {sample, rule, must_alloc((size_t)side * side, sizeof(bool)), 0};
    walk.is_taken[tiling_pillar(sample->task)] = true;
    int64_t greatest = 0;
    for (int cell = 0; cell < side * side; cell++)
        if (!walk.is_taken[cell] && sample->floor.cells[cell] > greatest)
            greatest = sample->floor.cells[cell];
    for (int step = 0; step < side * side; step++) {
        int row = step / side, chosen;
        int direction = rule->anchor == BY_FIRST_CELL_WINDING && row % 2 == 1 ? -1 : 1;
        int column = direction > 0 ? step % side : side - 1 - step % side;
        bool is_free = !walk.is_taken[cell_at(&walk, row, column)];
        unsigned fitting = visit(&walk, row, column, direction, &chosen);
        laid += chosen != PASS;
        bool is_stuck = is_free && chosen == PASS;
        if (is_stuck && (walk.last_number == greatest ||
                         (fitting == 0 && rule->anchor <= BY_FIRST_CELL_WINDING)))
            break;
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
            is_steady = tiles >= samples[i]->task.side / 4 && has_order(rule.beats[0]) &&
                        has_order(rule.beats[1]);
        }
        best = is_steady && laid > best ? laid : best;
    }
    return best;
}
