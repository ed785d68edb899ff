#include "tromino/tiling/step.h"

// Ways to find a cell's quadrant. They agree while the cell is inside the square.
enum {
    LOCATE_BY_MIDPOINT,
    LOCATE_BY_RANGE,
    LOCATE_BY_CLOSED_RANGE, // Its upper bounds are compared with <=.
    LOCATE_BY_OPEN_RANGE,   // Its lower bounds are compared with >.
    LOCATE_BY_MOVED_RANGE,  // All its bounds come from the midpoint.
    LOCATE_BY_CHILD_RANGE,  // Each half runs for its length from its own start.
    LOCATE_BY_DIVISION,
    LOCATE_BY_INDEX, // The two quotients are added up into the quadrant's number.
    LOCATE_BY_BIT,
    LOCATE_COUNT
};

enum {
    TIES_STAND,         // Separate ifs.
    TIES_FIRST_OR_LAST, // A chain of else-ifs.
    TIES_FIRST_OR_FIRST,
    TIES_LAST_OR_FIRST,
    TIES_COUNT
};

// What a coordinate loses with the corner, which is one more in arrays that start at 1.
static int corner_as_stored(const ModelStep *step, int corner)
{
    return corner + model_ask(step->style, ASK_FROM_ONE, 2);
}

static int halved_sum(const ModelStep *step, int corner)
{
    static const int roundings[] = {0, 1, -1};
    return (corner + step->square.size + roundings[model_ask(step->style, ASK_ROUNDING, 3)]) /
           2;
}

static int spoiled(const ModelStep *step, const ModelCells *right, int quadrant, int axis)
{
    int value = right->at[quadrant][axis], half = step->square.size / 2;
    int corner = step->square.corner[axis], hole = step->square.hole[axis];
    int is_far = model_half_of(quadrant, axis), child = corner + is_far * half;
    switch (step->bug->change) {
    case TO_ONE_MORE:
        return value + 1;
    case TO_ONE_LESS:
        return value - 1;
    case TO_HALVED_SUM:
        return value - (corner + half) + halved_sum(step, corner);
    case TO_LOCAL:
        return value - corner_as_stored(step, corner);
    case TO_CORNER_TWICE:
        return value + corner_as_stored(step, corner);
    case TO_CROSSED:
        return value - corner + step->square.corner[1 - axis];
    case TO_CHILD_LOCAL:
        return value - corner_as_stored(step, child);
    case TO_CHILD_TWICE:
        return value + child;
    case TO_OTHER_AXIS:
        return right->at[quadrant][1 - axis];
    case TO_BESIDE:
        return right->at[quadrant ^ 1][axis];
    case TO_ACROSS:
        return right->at[quadrant ^ 2][axis];
    case TO_OPPOSITE:
        return right->at[quadrant ^ 3][axis];
    case TO_OCCUPIED:
        return hole;
    case TO_SAME_OFFSET:
        return child + hole - corner;
    case TO_SAME_WRAPPED:
        return child + ((hole - corner) & (half - 1));
    case TO_PILLAR:
        return step->pillar[axis];
    case TO_CORNER:
        return corner;
    case TO_CHILD_CORNER:
        return child;
    case TO_CHILD_END:
        return child + half - 1;
    case TO_OWN_CENTER:
        return corner + half - 1 + is_far;
    case TO_SPARED_CENTER:
        return corner + half - 1 + model_half_of(step->occupied, axis);
    case TO_MIDPOINT:
        return corner + half;
    case TO_BEFORE_MIDDLE:
        return corner + half - 1;
    default:
        return -1;
    }
}

void model_apply_bug(const ModelStep *step, ModelUse use, unsigned quadrants, ModelCells *cells)
{

    unsigned halves = step->bug->halves & (use == USE_NEAR ? 1 : use == USE_FAR ? 2 : 3);
    ModelCells right = *cells;
    for (int quadrant = 0; quadrant < 4; quadrant++)
        for (int axis = 0; axis < 2 && (quadrants >> quadrant & 1); axis++)
            if (step->bug->axes >> axis & halves >> model_half_of(quadrant, axis) & 1)
                cells->at[quadrant][axis] = spoiled(step, &right, quadrant, axis);
}

// Whether the test for one half of an axis takes the cell.
static bool half_takes(const ModelStep *step, int axis, int is_far, int cell, int border)
{
    int half = step->square.size / 2, corner = step->square.corner[axis];
    if (border == corner + half && cell >= corner && cell < corner + 2 * half &&
        !(step->bug->uses & USE_BORDER))
        return (cell >= border) == is_far;
    int way = model_ask(step->style, ASK_LOCATING, LOCATE_COUNT);
    if (way == LOCATE_BY_DIVISION)
        return (cell - border + half) / half == is_far;
    if (way == LOCATE_BY_BIT)
        return ((cell - border + half) & half) == is_far * half;
    if (way == LOCATE_BY_CHILD_RANGE)
        return (unsigned)(cell - (is_far ? border : corner)) < (unsigned)half;
    if ((cell >= border) != is_far)
        return false;
    int low = way == LOCATE_BY_MOVED_RANGE ? border - half : corner;
    return way == LOCATE_BY_MIDPOINT ||
           (is_far ? cell < low + 2 * half + (way == LOCATE_BY_CLOSED_RANGE)
                   : cell >= low + (way == LOCATE_BY_OPEN_RANGE));
}

unsigned model_break_ties(const ModelStep *step, unsigned passing)
{
    unsigned first = passing & -passing, last = passing;
    if (passing != 0 && passing == first)
        return passing;
    while ((last & (last - 1)) != 0)
        last &= last - 1;
    switch (model_ask(step->style, ASK_TIES, TIES_COUNT)) {
    case TIES_FIRST_OR_LAST:
        return passing != 0 ? first : 8;
    case TIES_FIRST_OR_FIRST:
        return passing != 0 ? first : 1;
    case TIES_LAST_OR_FIRST:
        return passing != 0 ? last : 1;
    default:
        return passing;
    }
}

unsigned model_locate(const ModelStep *step)
{
    const ModelSquare *square = &step->square;
    int row = square->hole[0], column = square->hole[1];
    bool is_inside = (unsigned)(row - square->corner[0]) < (unsigned)square->size &&
                     (unsigned)(column - square->corner[1]) < (unsigned)square->size;
    if (is_inside && !(step->bug->uses & (USE_BORDER | USE_TESTED)))
        return 1U << step->occupied;

    ModelCells borders = model_cells(step, square->size / 2, 0);
    ModelCells tested = {{{row, column}, {row, column}, {row, column}, {row, column}}};
    model_spoil(step, USE_BORDER, 15, &borders);
    model_spoil(step, USE_TESTED, 15, &tested);
    if (model_ask(step->style, ASK_LOCATING, LOCATE_COUNT) == LOCATE_BY_INDEX) {
        int half = square->size / 2;
        int index = 2 * ((tested.at[0][0] - borders.at[0][0] + half) / half) +
                    (tested.at[0][1] - borders.at[0][1] + half) / half;
        return model_break_ties(step, index >= 0 && index < 4 ? 1U << index : 0);
    }
    unsigned passing = 0;
    for (int quadrant = 0; quadrant < 4; quadrant++) {
        bool passes = true;
        for (int axis = 0; axis < 2 && passes; axis++)
            passes = half_takes(step, axis, model_half_of(quadrant, axis),
                                tested.at[quadrant][axis], borders.at[quadrant][axis]);
        passing |= (unsigned)passes << quadrant;
    }
    return model_break_ties(step, passing);
}
