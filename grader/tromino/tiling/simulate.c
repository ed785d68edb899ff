// The simulated recursion. step.c computes the values that it uses.
#include "tromino/tiling/step.h"

#include <string.h>

enum {
    FIND_PASSED,
    FIND_IN_SQUARE,
    FIND_IN_EACH_QUADRANT,
    FIND_COUNT
};

enum {
    BASE_LIKE_ANY_SQUARE,
    BASE_ALL_BUT_HOLE,
    BASE_ALL_FREE,
    BASE_BY_MIDPOINT,
    BASE_COUNT
};

enum {
    FRAME_FLOOR,
    FRAME_SQUARE,
    FRAME_SQUARE_MODULO,
    FRAME_COUNT
};

enum {
    OVERHANG_UNSEEN,
    OVERHANG_IN_NEXT_ROW, // The floor is one flat array.
    OVERHANG_WRAPS,       // Python's negative indices.
    OVERHANG_COUNT
};

// What a cell holds, as far as the program can tell.
enum {
    CELL_FREE,
    CELL_BASE_TILE,
    CELL_TAKEN
};

enum {
    PASSING_USES = USE_CENTER | USE_KEPT | USE_HEIR,
    MOVING_USES = USE_NEAR | USE_FAR | USE_PAINT | USE_BASE_PAINT,
    ORDER_COUNT = 8,
    ORDER_BY_LEVEL = ORDER_COUNT - 1
};

typedef struct {
    const ModelBug *bug;
    ModelStyle *style;
    const ModelTarget *target;
    ModelRun *run;
    int side, pillar[2], finding, order;
    int last_found[2];
    int spare_tiles; // How many more may leave no trace in the target.
    bool has_failed;
    ModelSquare waiting[MODEL_MAX_TILES];
    int waiting_count;
    unsigned char cells[MODEL_MAX_CELLS];
} Simulation;

// Where a cell outside the floor lands, or -1 if it is out of sight.
static int index_of_stray(Simulation *sim, int row, int column)
{
    int side = sim->side;
    sim->run->has_strayed = true;
    int flat = row * side + column;
    bool may_flatten = flat >= 0 && flat < side * side;
    bool may_wrap = row >= -side && row < side && column >= -side && column < side;
    if (!may_flatten && !may_wrap)
        return -1;
    int overhang = model_ask(sim->style, ASK_OVERHANG, OVERHANG_COUNT);
    if (overhang == OVERHANG_WRAPS && may_wrap)
        return (row + side) % side * side + (column + side) % side;
    return overhang == OVERHANG_IN_NEXT_ROW && may_flatten ? flat : -1;
}

static inline int index_of(Simulation *sim, int row, int column)
{
    unsigned side = (unsigned)sim->side;
    return (unsigned)row < side && (unsigned)column < side ? row * sim->side + column
                                                           : index_of_stray(sim, row, column);
}

// Settles a cell that `tile` wants and one of its callers' tiles has. Painting before the calls
// and overwriting favours the later one, as does painting free cells after them. Returns whether
// `tile` gets the cell. Where tiles leave their squares, the order may be mixed; then both keep it.
static bool wins_cell(Simulation *sim, const ModelTile *tile, int cell)
{
    if (sim->cells[cell] == CELL_FREE)
        return true;
    for (int above = tile->parent; above >= 0; above = sim->run->tiles[above].parent) {
        ModelTile *older = &sim->run->tiles[above];
        for (int i = 0; i < older->count; i++) {
            if (older->cells[i] != cell)
                continue;
            if ((sim->bug->uses & MOVING_USES) && model_ask(sim->style, ASK_MIXED, 2) == 1)
                return true;
            if (model_ask(sim->style, ASK_WINNER, 2) == 1)
                return false;
            older->cells[i] = older->cells[--older->count];
        }
    }
    return true;
}

static void compare_with_target(Simulation *sim, const ModelTile *tile)
{
    bool may_show = false;
    for (int i = 0; i < tile->count; i++) {
        sim->has_failed |=
            sim->target->is_bare[tile->cells[i]] && tile->cells[i] != sim->run->erased;
        may_show = may_show || model_whole_group(sim->target, tile, i) != 0;
    }
    sim->has_failed |= !may_show && --sim->spare_tiles < 0;
}

static void lay(Simulation *sim, const ModelStep *step, const ModelCells *cells,
                unsigned quadrants, int content)
{
    ModelRun *run = sim->run;
    ModelTile *tile = &run->tiles[run->tile_count++];
    tile->count = 0;
    tile->parent = step->square.parent;
    if (run->tile_count == 1 && (sim->bug->uses & USE_ZERO))
        return;
    for (int quadrant = 0; quadrant < 4; quadrant++) {
        const int *at = cells->at[quadrant];
        int cell = quadrants >> quadrant & 1 ? index_of(sim, at[0], at[1]) : -1;
        for (int i = 0; i < tile->count; i++)
            cell = tile->cells[i] == cell ? -1 : cell;
        if (cell < 0 || !wins_cell(sim, tile, cell))
            continue;

        tile->cells[tile->count++] = (short)cell;
        if (sim->cells[cell] < content)
            sim->cells[cell] = (unsigned char)content;
    }
    if (sim->target != NULL)
        compare_with_target(sim, tile);
}

// Looks for a taken cell from `start` up to `end`, and leaves it in `found`.
static bool scan(Simulation *sim, const int *start, const int *end, int *found)
{
    bool is_found = false;
    for (int row = start[0]; row < end[0]; row++) {
        for (int column = start[1]; column < end[1]; column++) {
            bool is_inside = row >= 0 && row < sim->side && column >= 0 && column < sim->side;
            sim->run->has_strayed |= !is_inside;
            if (!is_inside || sim->cells[row * sim->side + column] == CELL_FREE)
                continue;
            if (is_found && model_ask(sim->style, ASK_LAST, 2) == 0)
                return true;
            found[0] = row;
            found[1] = column;
            if (sim->finding == FIND_IN_EACH_QUADRANT)
                return true;
            is_found = true;
        }
    }
    return is_found;
}

static void aim(ModelStep *step)
{
    const ModelSquare *square = &step->square;
    step->occupied = 2 * (square->hole[0] >= square->corner[0] + square->size / 2) +
                     (square->hole[1] >= square->corner[1] + square->size / 2);
}

static unsigned scan_quadrants(Simulation *sim, ModelStep *step)
{
    int half = step->square.size / 2;
    ModelCells starts = model_cells(step, 0, half), ends = model_cells(step, half, half);
    model_spoil(step, USE_SCAN_START, 15, &starts);
    model_spoil(step, USE_SCAN_END, 15, &ends);
    unsigned taken = 0;
    for (int quadrant = 3; quadrant >= 0; quadrant--)
        if (scan(sim, starts.at[quadrant], ends.at[quadrant], step->square.hole))
            taken |= 1U << quadrant;
    aim(step);
    return taken;
}

static void scan_square(Simulation *sim, ModelStep *step)
{
    ModelCells starts = model_cells(step, 0, 0), ends = model_cells(step, step->square.size, 0);
    ModelCells found = starts;
    model_spoil(step, USE_SCAN_START, 1, &starts);
    model_spoil(step, USE_SCAN_END, 1, &ends);
    if (scan(sim, starts.at[0], ends.at[0], found.at[0])) {
        // A scan by offsets finds the right offset of the wrong square.
        for (int axis = 0; axis < 2; axis++)
            if ((sim->bug->uses & USE_SCAN_END) && !(sim->bug->uses & USE_SCAN_FOUND))
                found.at[0][axis] += step->square.corner[axis] - starts.at[0][axis];
        if (!(sim->bug->uses & USE_SCAN_START))
            model_spoil(step, USE_SCAN_FOUND, 1, &found);
    } else {
        int fallback = model_ask(sim->style, ASK_NOT_FOUND, 3);
        for (int axis = 0; axis < 2 && fallback > 0; axis++)
            found.at[0][axis] = fallback == 1 ? -1 : sim->last_found[axis];
    }
    memcpy(sim->last_found, found.at[0], sizeof sim->last_found);
    memcpy(step->square.hole, found.at[0], sizeof step->square.hole);
    aim(step);
}

static void lay_base(Simulation *sim, const ModelStep *step, int base)
{
    ModelCells painted = model_cells(step, 0, 1), tested = painted;
    model_spoil(step, USE_BASE_PAINT, 15, &painted);
    model_spoil(step, USE_BASE_TEST, 15, &tested);
    unsigned quadrants = 0;
    for (int quadrant = 0; quadrant < 4; quadrant++) {
        const int *at = tested.at[quadrant];
        bool is_spared = quadrant == step->occupied;
        if (base == BASE_ALL_BUT_HOLE)
            is_spared = at[0] == step->square.hole[0] && at[1] == step->square.hole[1];
        if (base == BASE_ALL_FREE) {
            int cell = index_of(sim, at[0], at[1]);
            is_spared = cell >= 0 && sim->cells[cell] == CELL_TAKEN;
        }
        quadrants |= (unsigned)!is_spared << quadrant;
    }
    lay(sim, step, &painted, quadrants, CELL_BASE_TILE);
}

// The quadrants that a bug in the choice of sides puts for `quadrants`.
static unsigned resided(const ModelStep *step, ModelUse use, unsigned quadrants)
{
    if (!(step->bug->uses & use))
        return quadrants;
    unsigned result = 0;
    for (int quadrant = 0; quadrant < 4; quadrant++)
        if (quadrants >> quadrant & 1)
            result |= step->bug->spared >> 4 * quadrant & 15;
    return result;
}

// A program that measures the hole from the square's corner moves it with a wrong corner.
static void reframe(Simulation *sim, ModelSquare *child, const int *right_corner)
{
    for (int axis = 0; axis < 2; axis++) {
        int offset = child->hole[axis] - right_corner[axis];
        bool is_moved = child->corner[axis] != right_corner[axis];
        bool is_stray = (offset < 0 || offset >= child->size) &&
                        (sim->bug->uses & (USE_BORDER | USE_TESTED | USE_HEIR));
        int frame = is_moved || is_stray ? model_ask(sim->style, ASK_FRAME, FRAME_COUNT) : 0;
        if (frame == FRAME_SQUARE_MODULO)
            offset &= child->size - 1;
        if (frame != FRAME_FLOOR)
            child->hole[axis] = child->corner[axis] + offset;
    }
}

static void call_quadrants(Simulation *sim, const ModelStep *step, unsigned heirs)
{
    static const char orders[ORDER_COUNT][4] = {{0, 1, 2, 3}, {3, 2, 1, 0}, {0, 2, 1, 3},
                                                {0, 1, 3, 2}, {1, 0, 2, 3}, {0, 2, 3, 1},
                                                {3, 1, 2, 0}, {3, 2, 1, 0}};
    int half = step->square.size / 2;
    ModelCells right = model_cells(step, 0, half), corners = right;
    ModelCells holes = model_cells(step, half - 1, 1);
    for (int quadrant = 0; quadrant < 4; quadrant++)
        if (heirs >> quadrant & 1)
            memcpy(holes.at[quadrant], step->square.hole, sizeof step->square.hole);
    ModelCells kept = holes;
    model_spoil(step, USE_CENTER, ~heirs, &holes);
    model_spoil(step, USE_KEPT, heirs, &kept);
    model_spoil(step, USE_NEAR, 15, &corners);
    model_spoil(step, USE_FAR, 15, &corners);
    unsigned skipped = model_spoiled_quadrants(step, USE_CALL);
    for (int i = 3; i >= 0; i--) {
        int quadrant = (unsigned char)orders[sim->order][i];
        const int *hole = (heirs >> quadrant & 1 ? &kept : &holes)->at[quadrant];
        const int *corner = corners.at[quadrant];
        ModelSquare child = {
            {corner[0], corner[1]}, {hole[0], hole[1]}, half, sim->run->tile_count - 1};
        if (sim->finding == FIND_PASSED)
            reframe(sim, &child, right.at[quadrant]);
        if (!(skipped >> quadrant & 1))
            sim->waiting[sim->waiting_count++] = child;
    }
}

static void visit(Simulation *sim, ModelSquare square)
{
    ModelStep step = {sim->bug, sim->style, sim->pillar, square, 0};
    sim->style->calls++;
    int base = square.size == 2 ? model_ask(sim->style, ASK_BASE, BASE_COUNT) : 0;
    bool by_quadrant = sim->finding == FIND_IN_EACH_QUADRANT;
    unsigned holders = 0;
    if (sim->finding == FIND_PASSED || base == BASE_ALL_FREE)
        aim(&step);
    else if (by_quadrant)
        holders = scan_quadrants(sim, &step);
    else
        scan_square(sim, &step);
    if (base != BASE_LIKE_ANY_SQUARE) {
        lay_base(sim, &step, base);
        return;
    }
    holders = by_quadrant ? model_break_ties(&step, holders) : model_locate(&step);
    ModelCells centers = model_cells(&step, square.size / 2 - 1, 1);
    model_spoil(&step, USE_PAINT, 15, &centers);
    lay(sim, &step, &centers, ~resided(&step, USE_SPARED, holders), CELL_TAKEN);
    if (square.size >= 4 && !sim->has_failed)
        call_quadrants(sim, &step, resided(&step, USE_HEIR, holders));
}

static bool is_earlier_by_level(const ModelSquare *one, const ModelSquare *other)
{
    if (one->size != other->size)
        return one->size > other->size;
    int axis = one->corner[0] == other->corner[0];
    return one->corner[axis] < other->corner[axis];
}

static ModelSquare take_next(Simulation *sim)
{
    ModelSquare *last = &sim->waiting[--sim->waiting_count], *next = last;
    for (ModelSquare *at = sim->waiting; sim->order == ORDER_BY_LEVEL && at < last; at++)
        next = is_earlier_by_level(at, next) ? at : next;
    ModelSquare square = *next;
    *next = *last;
    return square;
}

// Settles how the hole is found, and the order of calls where that can show.
static void choose_outline(Simulation *sim)
{
    unsigned uses = sim->bug->uses;
    sim->finding = FIND_PASSED;
    if (uses & USE_ANY_SCAN)
        sim->finding = 1 + model_ask(sim->style, ASK_FINDING, FIND_COUNT - 1);
    else if (!(uses & PASSING_USES) || ((uses & USE_PAINT) && (uses & (USE_BORDER | USE_FAR))))
        sim->finding = model_ask(sim->style, ASK_FINDING, FIND_COUNT);
    bool leaves_square = uses & (USE_ANY_SCAN | MOVING_USES);

    sim->order = sim->finding != FIND_PASSED && leaves_square
                     ? model_ask(sim->style, ASK_ORDER, ORDER_COUNT)
                     : 0;
}

static ModelSquare first_square(Simulation *sim, TilingTask task)
{
    int row = task.row, column = task.column;
    int size = sim->bug->uses & USE_SIZE ? task.k : task.side;
    ModelStep step = {sim->bug, sim->style, sim->pillar, {{0, 0}, {row, column}, size, -1}, 0};
    ModelCells start = {{{row, column}}}, mark = start;
    model_spoil(&step, USE_START, 1, &start);
    model_spoil(&step, USE_MARK, 1, &mark);
    sim->run->erased = index_of(sim, mark.at[0][0], mark.at[0][1]);
    int taken = index_of(sim, start.at[0][0], start.at[0][1]);
    if (taken >= 0)
        sim->cells[taken] = CELL_TAKEN;
    return (ModelSquare){{0, 0}, {start.at[0][0], start.at[0][1]}, size, -1};
}

bool model_run(const ModelBug *bug, ModelStyle *style, TilingTask task,
               const ModelTarget *target, ModelRun *run)
{
    Simulation sim; // Its arrays are large, and only the part in use is cleared.
    memset(&sim, 0, offsetof(Simulation, waiting));
    memset(sim.cells, CELL_FREE, (size_t)task.side * task.side);
    sim.bug = bug;
    sim.style = style;
    sim.target = target;
    sim.spare_tiles = target != NULL ? task.side * task.side / 3 - target->group_count : 0;
    sim.run = run;
    sim.side = task.side;
    sim.pillar[0] = task.row;
    sim.pillar[1] = task.column;
    run->tile_count = 0;
    style->used = 0;
    run->has_strayed = false;
    choose_outline(&sim);
    sim.waiting[0] = first_square(&sim, task);
    sim.waiting_count = sim.waiting[0].size > 1;
    while (sim.waiting_count > 0 && !sim.has_failed)
        visit(&sim, take_next(&sim));
    return !sim.has_failed;
}
