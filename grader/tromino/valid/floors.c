// Tilings come from a random search, so that they are not all alike. It is quick on blocks of
// up to 8 x 8, and larger floors are first cut into those.
#include "tromino/valid/floors.h"

#include <stdlib.h>
#include <string.h>

enum {
    BLOCK_SIDE = 8,
    SEARCH_STEPS = 400,
    ATTEMPTS = 40,
    PILLAR = -1, // Until the floor is finished, when 0 still means free.
    LARGE_STEP = 1400000
};

typedef struct {
    int row, column;
} Step;

typedef struct {
    Step steps[3];
} Shape;

// A square part of the floor.
typedef struct {
    int top, left, side;
} Block;

typedef struct {
    TilingFloor floor;
    Random *random;
    int tiles;        // The last number used.
    int steps;        // What is left for the search.
    const Shape *odd; // A piece that is no L, and is still to be placed.
    Step odd_place;   // It goes in the block that holds this cell.
} Builder;

// Each begins with its first cell in row order.
static const Shape ells[] = {{{{0, 0}, {0, 1}, {1, 0}}},
                             {{{0, 0}, {0, 1}, {1, 1}}},
                             {{{0, 0}, {1, 0}, {1, 1}}},
                             {{{0, 0}, {1, 0}, {1, -1}}}};
static const Shape straight[] = {{{{0, 0}, {0, 1}, {0, 2}}}, {{{0, 0}, {1, 0}, {2, 0}}}};
static const Shape diagonal[] = {{{{0, 0}, {0, 1}, {1, 2}}},  {{{0, 0}, {1, 1}, {2, 1}}},
                                 {{{0, 0}, {0, 2}, {1, 1}}},  {{{0, 0}, {1, 1}, {2, 0}}},
                                 {{{0, 0}, {1, 0}, {2, -1}}}, {{{0, 0}, {1, 1}, {2, 2}}}};
static const Shape apart[] = {{{{0, 0}, {0, 1}, {2, 0}}}, {{{0, 0}, {1, 0}, {1, 2}}},
                              {{{0, 0}, {0, 2}, {2, 0}}}, {{{0, 0}, {0, 1}, {0, 3}}},
                              {{{0, 0}, {2, 2}, {3, 2}}}, {{{0, 0}, {0, 1}, {3, 3}}}};

TestFloorKind test_floor_kind(const char *name)
{
    static const char *const names[FLOOR_KINDS] = {
        "valid",       "large", "straight", "diagonal", "apart", "shared",    "short",
        "large-short", "bare",  "negative", "covered",  "moved", "transposed"};
    int kind = 0;
    while (kind < FLOOR_KINDS && strcmp(names[kind], name) != 0)
        kind++;
    return kind;
}

static int64_t *cell_at(Builder *builder, int row, int column)
{
    return &builder->floor.cells[row * builder->floor.side + column];
}

static bool holds(Block block, int row, int column)
{
    return row >= block.top && row < block.top + block.side && column >= block.left &&
           column < block.left + block.side;
}

static bool fits(Builder *builder, Block block, const Shape *shape, Step at)
{
    for (int i = 0; i < 3; i++) {
        int row = at.row + shape->steps[i].row, column = at.column + shape->steps[i].column;
        if (!holds(block, row, column) || *cell_at(builder, row, column) != 0)
            return false;
    }
    return true;
}

static void paint(Builder *builder, const Shape *shape, Step at, int number)
{
    for (int i = 0; i < 3; i++)
        *cell_at(builder, at.row + shape->steps[i].row, at.column + shape->steps[i].column) =
            number;
}

static Step place_in(Block block, int index)
{
    return (Step){block.top + index / block.side, block.left + index % block.side};
}

// Lays the shape, or none if it is null, and tiles the rest. A failure leaves no trace.
static bool search(Builder *builder, Block block, const Shape *shape, Step at)
{
    if (builder->steps-- <= 0 || (shape != NULL && !fits(builder, block, shape, at)))
        return false;
    if (shape != NULL)
        paint(builder, shape, at, ++builder->tiles);
    int index = 0, total = block.side * block.side;
    while (index < total &&
           *cell_at(builder, place_in(block, index).row, place_in(block, index).column) != 0)
        index++;
    if (index == total)
        return true;
    int order[] = {0, 1, 2, 3};
    random_shuffle(builder->random, order, 4);
    for (int i = 0; i < 4; i++)
        if (search(builder, block, &ells[order[i]], place_in(block, index)))
            return true;
    if (shape != NULL) {
        paint(builder, shape, at, 0);
        builder->tiles--;
    }
    return false;
}

static bool fill(Builder *builder, Block block, Step occupied)
{
    if (block.side <= BLOCK_SIDE) {
        bool is_odd = holds(block, builder->odd_place.row, builder->odd_place.column);
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            builder->steps = SEARCH_STEPS;
            Step at = place_in(block, random_below(builder->random, block.side * block.side));
            if (search(builder, block, is_odd ? builder->odd : NULL, at))
                return true;
        }
        return false;
    }
    int half = block.side / 2, number = ++builder->tiles;
    for (int part = 0; part < 4; part++) {
        Block quadrant = {block.top + part / 2 * half, block.left + part % 2 * half, half};
        Step inner = occupied;
        if (!holds(quadrant, occupied.row, occupied.column)) {
            inner = (Step){block.top + half - 1 + part / 2, block.left + half - 1 + part % 2};
            *cell_at(builder, inner.row, inner.column) = number;
        }
        if (!fill(builder, quadrant, inner))
            return false;
    }
    return true;
}

static const Shape *odd_shape(TestFloorKind kind, Random *random)
{
    if (kind == FLOOR_STRAIGHT)
        return &straight[random_below(random, COUNT_OF(straight))];
    if (kind == FLOOR_DIAGONAL)
        return &diagonal[random_below(random, COUNT_OF(diagonal))];
    return kind == FLOOR_APART ? &apart[random_below(random, COUNT_OF(apart))] : NULL;
}

// Covers a floor with pieces numbered from 1 in a random order. Returns how many, or 0.
static int cover(TestFloor *test_floor, TestFloorKind kind, Random *random)
{
    int side = test_floor->task.side, total = side * side;
    Block whole = {0, 0, side};
    Builder builder = {.floor = test_floor->floor, .random = random};
    builder.odd = odd_shape(kind, random);
    builder.odd_place = place_in(whole, random_below(random, total));
    Step pillar = place_in(whole, random_below(random, total));
    test_floor->task.row = pillar.row;
    test_floor->task.column = pillar.column;
    memset(builder.floor.cells, 0, total * sizeof *builder.floor.cells);
    *cell_at(&builder, pillar.row, pillar.column) = PILLAR;
    if ((kind == FLOOR_TRANSPOSED && pillar.row == pillar.column) ||
        !fill(&builder, whole, pillar))
        return 0;

    int *numbers = random_order(random, builder.tiles);
    for (int64_t *cell = builder.floor.cells; cell < builder.floor.cells + total; cell++)
        *cell = *cell == PILLAR ? 0 : numbers[*cell - 1] + 1;
    free(numbers);
    return builder.tiles;
}

// Gives the first few cells of a tile another number.
static void renumber(TilingFloor *floor, int from, int to, int cells)
{
    for (int cell = 0; cell < floor->side * floor->side; cell++)
        if (floor->cells[cell] == from && cells-- > 0)
            floor->cells[cell] = to;
}

// The last tile is as good as a random one, because the numbers are shuffled.
static void damage(TestFloor *test_floor, TestFloorKind kind, int last, Random *random)
{
    TilingTask *task = &test_floor->task;
    int total = task->side * task->side, pillar = tiling_pillar(*task);
    if (kind == FLOOR_SHARED) {
        renumber(&test_floor->floor, last, 1 + random_below(random, last - 1), 3);
    } else if (kind == FLOOR_SHORT || kind == FLOOR_LARGE_SHORT) {
        renumber(&test_floor->floor, last, last + 1, 1 + random_below(random, 2));
    } else if (kind == FLOOR_BARE || kind == FLOOR_NEGATIVE) {
        renumber(&test_floor->floor, last, kind == FLOOR_BARE ? 0 : -last, 3);
    } else if (kind == FLOOR_COVERED) {
        test_floor->floor.cells[pillar] = last + 1;
    } else if (kind == FLOOR_MOVED) {
        pillar = (pillar + 1 + random_below(random, total - 1)) % total;
    } else if (kind == FLOOR_TRANSPOSED) {
        pillar = task->column * task->side + task->row;
    }
    task->row = pillar / task->side;
    task->column = pillar % task->side;
    if (kind == FLOOR_LARGE || kind == FLOOR_LARGE_SHORT) {
        int step = LARGE_STEP - random_below(random, LARGE_STEP / 2);
        for (int cell = 0; cell < total; cell++)
            test_floor->floor.cells[cell] *= step;
    }
}

TestFloor test_floor_make(TestFloorKind kind, int k, Random *random)
{
    if (k < 2 && kind >= FLOOR_STRAIGHT && kind <= FLOOR_SHARED)
        k = 2;
    TestFloor test_floor = {{.k = k, .side = 1 << k}, tiling_floor_new(1 << k)};
    int tiles = 0;
    while (tiles == 0)
        tiles = cover(&test_floor, kind, random);
    damage(&test_floor, kind, tiles, random);
    return test_floor;
}

void test_floor_write(const TestFloor *test_floor, Text *text)
{
    TilingTask task = test_floor->task;
    text_addf(text, "%d %d %d\n", task.k, task.row + 1, task.column + 1);
    for (int cell = 0; cell < task.side * task.side; cell++)
        text_addf(text, "%lld%c", (long long)test_floor->floor.cells[cell],
                  (cell + 1) % task.side == 0 ? '\n' : ' ');
}

void test_floor_add(Text *text, TestFloorKind kind, int k, Random *random)
{
    TestFloor test_floor = test_floor_make(kind, k, random);
    test_floor_write(&test_floor, text);
    tiling_floor_free(&test_floor.floor);
}
