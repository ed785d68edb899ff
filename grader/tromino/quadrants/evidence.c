#include "tromino/quadrants/evidence.h"

#include "tromino/quadrants/line.h"

#include <stdlib.h>

enum {
    MOST_CALLS = 512,
    MOST_FORMULAS = 16
};

// One printed line: the arguments of the three functions, and what they returned.
typedef struct {
    QuadrantLine square; // Its cell is the pillar.
    QuadrantLine said;
    const Trial *trial;
} Call;

typedef struct {
    Call calls[MOST_CALLS];
    size_t count;
} Calls;

typedef enum {
    FUNCTION_OF,
    FUNCTION_SQUARE,
    FUNCTION_CENTER,
    FUNCTION_COUNT
} Function;

// What one formula gives for one call. A list of them begins with the right one.
typedef struct {
    QuadrantSlip slip;
    long long value;
} Formula;

typedef struct {
    Formula items[MOST_FORMULAS];
} Formulas;

static void record(Calls *calls, const Trial *trial)
{
    TilingTask task;
    if (trial == NULL || tiling_task_parse(trial->test.input, &task).verdict != VERDICT_AC)
        return;
    const char *rest = trial->output;
    Call call = {.square = quadrant_whole(task), .trial = trial};
    // After a wrong line the calls are still evidence, as long as the square is a fair one.
    while (calls->count < MOST_CALLS && call.square.side >= 2 && call.square.side % 2 == 0 &&
           call.square.corner[AXIS_ROW] >= 0 && call.square.corner[AXIS_COLUMN] >= 0 &&
           quadrant_line_read(&rest, "center", &call.said).verdict == VERDICT_AC &&
           call.said.quadrant >= 0) {
        calls->calls[calls->count++] = call;
        call.square.side = call.said.side;
        call.square.corner[AXIS_ROW] = call.said.corner[AXIS_ROW];
        call.square.corner[AXIS_COLUMN] = call.said.corner[AXIS_COLUMN];
    }
}

static Calls *gather(Probe *probe)
{
    // Every quadrant follows every other, and pillars lie on both sides of the borders.
    static const char *const inputs[] = {
        "2 1 1\n",  "2 1 4\n",  "2 4 1\n",   "2 3 3\n",   "2 3 2\n",  "2 2 2\n",
        "3 1 8\n",  "3 8 1\n",  "3 8 8\n",   "3 3 7\n",   "3 7 3\n",  "3 6 7\n",
        "4 2 11\n", "4 11 2\n", "4 14 10\n", "4 10 15\n", "4 7 13\n", "4 13 7\n"};
    Calls *calls = must_alloc(1, sizeof *calls);
    record(calls, probe_smallest(probe));
    for (size_t i = 0; i < COUNT_OF(inputs); i++)
        record(calls, probe_ask(probe, inputs[i]));
    for (size_t i = 0; i < probe_test_count(probe); i++)
        record(calls, probe_test(probe, BUILD_PLAIN, i));
    return calls;
}

// For quadrant_of(): whether the pillar is in the second half along the axis.
static Formulas half_formulas(const QuadrantLine *square, Axis axis)
{
    long long at = square->cell[axis], start = square->corner[axis], half = square->side / 2;
    long long other_at = square->cell[!axis], other_start = square->corner[!axis];
    return (Formulas){{
        {SLIP_NONE, at >= start + half},
        {SLIP_MIDPOINT, at > start + half},
        {SLIP_MIDPOINT, at >= start + half - 1},
        {SLIP_ORIGIN, at >= half}, // (start + side) / 2 gives the same on every quadrant.
        {SLIP_VARIABLE, at >= other_start + half},
        {SLIP_VARIABLE, other_at >= start + half},
        {SLIP_VARIABLE, other_at >= other_start + half},
        {SLIP_INVERTED, at < start + half},
    }};
}

// For the two other functions: a coordinate of the corner, or of the center cell.
static Formulas cell_formulas(const Call *call, Function function, Axis axis)
{
    long long start = call->square.corner[axis], side = call->square.side, half = side / 2;
    int second = quadrant_half(call->said.quadrant, axis);
    bool is_corner = function == FUNCTION_SQUARE;
    long long offset = is_corner ? second * half : half - 1 + second;
    return (Formulas){{
        {SLIP_NONE, start + offset},
        {SLIP_MIDPOINT, start + offset + 1},
        {SLIP_MIDPOINT, start + offset - 1},
        {SLIP_MIDPOINT, (start + side) / 2 + offset - half},
        {SLIP_ORIGIN, offset},
        {SLIP_VARIABLE, call->square.corner[!axis] + offset},
        {SLIP_VARIABLE, start + (is_corner ? !second * half : offset)},
        {SLIP_MIDPOINT, start + (is_corner ? second * side : offset)},
        {SLIP_OWN_MIDDLE, start + (is_corner ? offset : second * half)},
        {SLIP_OWN_MIDDLE, start + (is_corner ? offset : second * half + half / 2)},
    }};
}

static long long returned(const Call *call, Function function, Axis axis)
{
    if (function == FUNCTION_OF)
        return quadrant_half(call->said.quadrant, axis);
    return function == FUNCTION_SQUARE ? call->said.corner[axis] : call->said.cell[axis];
}

static Formulas formulas(const Call *call, Function function, Axis axis)
{
    return function == FUNCTION_OF ? half_formulas(&call->square, axis)
                                   : cell_formulas(call, function, axis);
}

static bool is_fair(const Call *call, Function function)
{
    return function != FUNCTION_OF || quadrant_holds(&call->square, call->square.cell);
}

static bool is_wrong(const Call *call, Function function, Axis axis)
{
    return is_fair(call, function) &&
           returned(call, function, axis) != formulas(call, function, axis).items[0].value;
}

// Code may have a branch for each quadrant. To find a quadrant, it may have one for each half
// along the other axis.
static int branch_of(const Call *call, Function function, Axis axis)
{
    if (function != FUNCTION_OF)
        return call->said.quadrant;
    return quadrant_half(quadrant_holding(&call->square, call->square.cell), !axis);
}

// The first call that goes wrong in one branch, if the slip alone explains that branch.
static const Call *explain(const Calls *calls, Function function, Axis axis, int branch,
                           QuadrantSlip slip)
{
    const Call *first = NULL;
    bool refuted[MOST_FORMULAS] = {false};
    for (const Call *call = calls->calls; call < calls->calls + calls->count; call++) {
        if (!is_fair(call, function) || branch_of(call, function, axis) != branch)
            continue;
        Formulas all = formulas(call, function, axis);
        for (int i = 0; i < MOST_FORMULAS; i++)
            refuted[i] |= all.items[i].value != returned(call, function, axis);
        if (first == NULL && is_wrong(call, function, axis))
            first = call;
    }
    if (first == NULL)
        return NULL;
    Formulas all = formulas(first, function, axis);
    bool fits = false;
    for (int i = 1; i < MOST_FORMULAS && all.items[i].slip != SLIP_NONE; i++) {
        if (!refuted[i] && all.items[i].slip != slip)
            return NULL;
        fits |= !refuted[i];
    }
    return fits ? first : NULL;
}

// The first wrong call, if the function is right once rows and columns change places in its
// quadrant, or else in the cell that it returns.
static const Call *explain_by_mirror(const Calls *calls, Function function)
{
    const Call *first = NULL;
    bool by_quadrant = true, by_cell = function != FUNCTION_OF, by_argument = !by_cell;
    for (const Call *call = calls->calls; call < calls->calls + calls->count; call++) {
        Call mirrored = *call, crossed = *call;
        mirrored.said.quadrant = quadrant_mirror(call->said.quadrant);
        for (int axis = 0; axis < AXIS_COUNT && is_fair(call, function); axis++) {
            crossed.square.cell[axis] = call->square.cell[!axis];
            by_quadrant &= !is_wrong(&mirrored, function, axis);
            by_cell &= returned(call, function, !axis) ==
                       formulas(call, function, axis).items[0].value;
            by_argument &= returned(call, function, axis) ==
                           formulas(&crossed, function, axis).items[0].value;
            if (first == NULL && is_wrong(call, function, axis))
                first = call;
        }
    }
    return by_quadrant || by_cell || by_argument ? first : NULL;
}

// The first call with a wrong side, unless the function only hands its square back.
static const Call *explain_by_side(const Calls *calls)
{
    const Call *first = NULL;
    bool moves = false;
    for (const Call *call = calls->calls; call < calls->calls + calls->count; call++) {
        moves |= !quadrant_same_cell(call->said.corner, call->square.corner);
        if (first == NULL && call->said.side != call->square.side / 2)
            first = call;
    }
    return moves ? first : NULL;
}

// A function that ignores its quadrant or its cell is not yet written, and makes no slip.
static bool is_unwritten(const Calls *calls, Function function)
{
    for (const Call *call = calls->calls; call < calls->calls + calls->count; call++)
        for (int axis = 0; axis < AXIS_COUNT; axis++)
            if (returned(call, function, axis) !=
                (function == FUNCTION_OF ? 0 : call->square.corner[axis]))
                return false;
    return true;
}

static const Call *find_slip(const Calls *calls, Function function, QuadrantSlip slip)
{
    if (slip == SLIP_SIDE)
        return function == FUNCTION_SQUARE ? explain_by_side(calls) : NULL;
    if (is_unwritten(calls, function))
        return NULL;
    const Call *mirrored = explain_by_mirror(calls, function);
    if (slip == SLIP_SWAPPED || mirrored != NULL)
        return slip == SLIP_SWAPPED ? mirrored : NULL;
    const Call *first = NULL;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        for (int branch = 0; branch < 4; branch++) {
            const Call *call = explain(calls, function, axis, branch, slip);
            if (call != NULL && (first == NULL || call < first))
                first = call;
        }
    }
    return first;
}

const char *quadrants_proves(Probe *probe, QuadrantSlip slip, Finding *finding)
{
    static const char *const names[FUNCTION_COUNT] = {"quadrant_of", "quadrant_square",
                                                      "center_cell"};
    Calls *calls = gather(probe);
    const char *name = NULL;
    for (int function = 0; function < FUNCTION_COUNT && name == NULL; function++) {
        const Call *call = find_slip(calls, function, slip);
        if (call != NULL) {
            finding->trial = call->trial;
            name = names[function];
        }
    }
    free(calls);
    return name;
}
