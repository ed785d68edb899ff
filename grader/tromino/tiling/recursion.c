// A fault is plainest on the smallest floors that have it: all that lies below them works, so
// what is wrong is the work of the first call, or of the four that it makes.
#include "tromino/tiling/recursion.h"

#include "tromino/tiling/repair.h"

#include <stdlib.h>

// Sets of quadrants.
enum {
    TOP_LEFT = 1,
    TOP_RIGHT = 2,
    BOTTOM_LEFT = 4,
    BOTTOM_RIGHT = 8,
    ALL_QUADRANTS = 15
};

enum {
    LARGEST_K = 3
};

// What the floors of one size show.
typedef struct {
    bool is_unread;     // Some output holds no floor.
    bool strays;        // Some number is not within the four center cells of one square.
    bool skips_numbers; // Some floor lacks a number below its largest: a tile was laid over.
    bool is_broken;     // Some floor is more than a tiling with one tile damaged.
    bool is_misdrawn;   // Some quadrant is wrong, and is not simply bare.
    bool is_turned;     // Some floor shows a first tile that is wrong.
    unsigned held;      // The quadrants that go wrong when they hold the pillar.
    unsigned others;    // Those that go wrong when they do not.
    unsigned gaps;      // Those in which a cell stays bare.
    unsigned bare;      // Those that get no tile of their own.
} Survey;

static int quadrant_at(int side, int cell)
{
    return cell / side / (side / 2) * 2 + cell % side / (side / 2);
}

static int center_cell(int side, int quadrant)
{
    return (side / 2 - 1 + quadrant / 2) * side + side / 2 - 1 + quadrant % 2;
}

// A later tile may hide a cell of the first. But only the first can join two center cells, and
// only its absence can leave one bare.
static bool first_tile_is_wrong(const TilingSample *sample)
{
    const int64_t *cells = sample->floor.cells;
    int side = sample->task.side, held = quadrant_at(side, tiling_pillar(sample->task));
    bool reaches = false, leaves_bare = false, is_laid = false;
    for (int one = 0; one < 4; one++) {
        int64_t number = cells[center_cell(side, one)];
        leaves_bare |= one != held && number == 0;
        for (int other = 0; other < one; other++) {
            bool joins = number > 0 && number == cells[center_cell(side, other)];
            is_laid |= joins;
            reaches |= joins && (one == held || other == held);
        }
    }
    return reaches || (is_laid && leaves_bare);
}

static bool meet_at_a_center(int side, int one, int other)
{
    for (int size = 2; size <= side; size *= 2) {
        int top = one / side / size * size + size / 2 - 1;
        int left = one % side / size * size + size / 2 - 1;
        unsigned offsets = (unsigned)(one / side - top) | (unsigned)(one % side - left) |
                           (unsigned)(other / side - top) | (unsigned)(other % side - left);
        if (offsets <= 1)
            return true;
    }
    return false;
}

static void survey_numbers(Survey *survey, const TilingFloor *floor, int pillar)
{
    int64_t least = INT64_MAX, largest = 0, count = 0;
    for (int cell = 0; cell < floor->side * floor->side; cell++) {
        int64_t number = floor->cells[cell];
        if (cell == pillar || number <= 0)
            continue;
        bool is_new = true;
        for (int other = 0; other < cell; other++) {
            bool is_same = other != pillar && floor->cells[other] == number;
            is_new &= !is_same;
            survey->strays |= is_same && !meet_at_a_center(floor->side, cell, other);
        }
        count += is_new;
        least = number < least ? number : least;
        largest = number > largest ? number : largest;
    }
    survey->skips_numbers |= count > 0 && largest - least >= count;
}

// Whether the cell's tile in the @p model stands on the floor, with a number of its own.
static bool is_intact(const TilingFloor *floor, const TilingFloor *model, int cell)
{
    for (int other = 0; other < floor->side * floor->side; other++)
        if (model->cells[other] != 0 && (floor->cells[other] == floor->cells[cell]) !=
                                            (model->cells[other] == model->cells[cell]))
            return false;
    return floor->cells[cell] > 0;
}

static void survey_quadrants(Survey *survey, const TilingSample *sample)
{
    const TilingFloor *floor = &sample->floor;
    TilingFloor model = tiling_by_induction(sample->task);
    unsigned held = 1U << quadrant_at(floor->side, tiling_pillar(sample->task));
    unsigned wrong = 0, tiled = 0;
    for (int cell = 0; cell < floor->side * floor->side; cell++) {
        // The model numbers the pillar 0, and the first tile 1.
        if (model.cells[cell] <= 1)
            continue;
        unsigned quadrant = 1U << quadrant_at(floor->side, cell);
        wrong |= is_intact(floor, &model, cell) ? 0 : quadrant;
        *(floor->cells[cell] > 0 ? &tiled : &survey->gaps) |= quadrant;
    }
    survey->held |= wrong & held;
    survey->others |= wrong & ~held;
    survey->bare |= wrong & ~tiled;
    survey->is_misdrawn |= (wrong & tiled) != 0;
    tiling_floor_free(&model);
}

static void survey_floor(Survey *survey, const TilingSample *sample)
{
    TilingTask task = sample->task;
    survey_numbers(survey, &sample->floor, tiling_pillar(task));
    survey_quadrants(survey, sample);
    survey->is_turned |= first_tile_is_wrong(sample);
    int total = task.side * task.side, bare = 0;
    for (int cell = 0; cell < total; cell++) {
        if (cell == tiling_pillar(task))
            continue;
        survey->is_unread |= sample->floor.cells[cell] == TILING_SYMBOL;
        bare += sample->floor.cells[cell] <= 0;
    }
    survey->is_broken |= bare > 1 || tiling_count_tiles(&sample->floor) < total / 3 - 1;
}

// Every pillar at k = 2; and at k = 3, one in each quadrant of each quadrant.
static Survey survey_size(Probe *probe, int k)
{
    static const int lines[][4] = {{1, 2, 3, 4}, {2, 4, 5, 7}};
    Survey survey = {0};
    for (int i = 0; i < 16 && !survey.is_unread; i++) {
        const TilingSample *sample =
            tiling_sample(probe, tiling_task(k, lines[k - 2][i / 4], lines[k - 2][i % 4]));
        survey.is_unread = !sample->is_read;
        if (sample->is_read)
            survey_floor(&survey, sample);
    }
    return survey;
}

static bool is_one(unsigned quadrants)
{
    return quadrants != 0 && (quadrants & (quadrants - 1)) == 0;
}

// Whether it has the bottom-right quadrant and one beside that, and spares the top-left. A row
// that stands for a column would spare the bottom-right one too.
static bool is_away_from_origin(unsigned quadrants)
{
    return !(quadrants & TOP_LEFT) && (quadrants & BOTTOM_RIGHT) && !is_one(quadrants);
}

// Whether the other three quadrants are seen to stay as they are when the pillar moves from the
// floor's corner to this cell. They do if the first call puts both in one quadrant.
static bool leaves_others_alone(Probe *probe, int k, int row, int column)
{
    int side = 1 << k;
    const TilingSample *moved = tiling_sample(probe, tiling_task(k, row, column));
    const TilingSample *corner = tiling_sample(
        probe, tiling_task(k, row > side / 2 ? side : 1, column > side / 2 ? side : 1));
    bool leaves = moved->is_read && corner->is_read;
    for (int cell = 0; cell < side * side && leaves; cell++)
        leaves = quadrant_at(side, cell) == quadrant_at(side, tiling_pillar(moved->task)) ||
                 moved->floor.cells[cell] == corner->floor.cells[cell];
    return leaves;
}

static bool borders_hold(Probe *probe)
{
    for (int cell = 0; cell < 16; cell++)
        if (!leaves_others_alone(probe, 2, cell / 4 + 1, cell % 4 + 1))
            return false;
    return true;
}

static bool only_borders_fail(Probe *probe)
{
    return leaves_others_alone(probe, 3, 2, 2) && leaves_others_alone(probe, 3, 3, 6) &&
           leaves_others_alone(probe, 3, 6, 3) && leaves_others_alone(probe, 3, 7, 7);
}

static TilingPattern pattern_of_quadrants(const Survey *survey, int k)
{
    unsigned wrong = survey->held | survey->others;
    if (survey->strays)
        return PATTERN_NONE;
    // Calls that all go to one square leave the others bare too, but lay tile over tile.
    if (k == 2 && !survey->is_misdrawn && (is_one(survey->bare) || !survey->skips_numbers))
        return PATTERN_BARE;
    if (survey->bare != 0 || (k > 2 && survey->gaps != 0 && (wrong & TOP_LEFT)))
        return is_away_from_origin(survey->gaps) && survey->skips_numbers ? PATTERN_ORIGIN
                                                                          : PATTERN_NONE;
    if (is_away_from_origin(wrong) && (survey->held & BOTTOM_RIGHT))
        return PATTERN_ORIGIN;
    if (survey->held == 0 && survey->others == ALL_QUADRANTS)
        return PATTERN_ALL_FREE;
    if (survey->held == ALL_QUADRANTS && survey->others == 0)
        return PATTERN_ONE_CALL;
    // At k = 3 a quadrant's own tests may be at fault, and those fail with the pillar too.
    return is_one(wrong) && (k == 2 || survey->held == 0) ? PATTERN_ONE_CALL : PATTERN_NONE;
}

// What the four floors of side 2 show.
typedef struct {
    bool are_right;
    bool cover_pillar;
    bool lay_more; // Their numbers tell of later tiles, which may hide a first that is right.
} Smallest;

static Smallest survey_smallest(Probe *probe)
{
    Smallest smallest = {.are_right = true};
    for (int cell = 0; cell < 4; cell++) {
        const TilingSample *sample =
            tiling_sample(probe, tiling_task(1, cell / 2 + 1, cell % 2 + 1));
        const int64_t *cells = sample->floor.cells;
        smallest.are_right &= sample->is_sound && !(sample->slips & SLIP_TILE_ZERO);
        for (int other = 0; other < 4 && sample->is_read && cells[cell] > 2; other++)
            smallest.lay_more |= cells[other] > 0 && cells[other] != cells[cell];
        smallest.cover_pillar |=
            sample->is_read && cells[cell] > 0 &&
            (cells[cell] == cells[cell ^ 1] || cells[cell] == cells[cell ^ 2]);
    }
    smallest.are_right &= !smallest.cover_pillar;
    return smallest;
}

// A fault of the numbering can pass for one of the calls at k = 2, but not at k = 3.
static bool strays_later(Probe *probe)
{
    const TilingSample *sample =
        tiling_sample(probe, tiling_small_floor(TILING_SMALL_FLOORS - 1));
    Survey survey = {0};
    if (sample->is_read)
        survey_numbers(&survey, &sample->floor, tiling_pillar(sample->task));
    return survey.strays;
}

static TilingPattern find_pattern(Probe *probe)
{
    Smallest smallest = survey_smallest(probe);
    Survey survey = survey_size(probe, 2);
    // A sound tiling around some other cell comes from a misplaced pillar.
    if (survey.is_unread || smallest.lay_more || (!smallest.are_right && !survey.is_broken))
        return PATTERN_NONE;
    if (survey.is_turned || !smallest.are_right) {
        if (!borders_hold(probe))
            return only_borders_fail(probe) ? PATTERN_BORDER : PATTERN_NONE;
        return (survey.is_turned || smallest.cover_pillar) && !survey.strays ? PATTERN_TURNED
                                                                             : PATTERN_NONE;
    }
    int k = (survey.held | survey.others) != 0 ? 2 : LARGEST_K;
    if (k > 2)
        survey = survey_size(probe, k);
    if (survey.is_unread || survey.is_turned || (survey.held | survey.others) == 0)
        return PATTERN_NONE;
    TilingPattern pattern = pattern_of_quadrants(&survey, k);
    return pattern == PATTERN_ALL_FREE && strays_later(probe) ? PATTERN_NONE : pattern;
}

static void *make_pattern(Probe *probe)
{
    TilingPattern *pattern = must_alloc(1, sizeof *pattern);
    *pattern = find_pattern(probe);
    return pattern;
}

TilingPattern tiling_pattern(Probe *probe)
{
    // A mistake that is proved by a repair leaves nothing to explain.
    if (probe_smallest(probe) == NULL || probe_named(probe, "greedy") ||
        probe_named(probe, "base-too-early") || probe_named(probe, "input-unread") ||
        probe_named(probe, "uninitialized") || tiling_proves(probe, SLIP_TILE_ZERO) != NULL ||
        (tiling_first_failing_k(probe) > LARGEST_K && tiling_small_floors_are_sound(probe)))
        return PATTERN_NONE;
    return *(const TilingPattern *)probe_memo(probe, make_pattern, free);
}
