// Proved when inputs that differ in one number give the same tiling.
#include "tromino/tiling/evidence.h"
#include "tromino/tiling/unset.h"

#include <string.h>

static bool is_same_floor(const TilingFloor *one, const TilingFloor *other)
{
    return memcmp(one->cells, other->cells, (size_t)one->side * one->side * sizeof(int64_t)) ==
           0;
}

static bool is_some_tiling(const TilingFloor *floor)
{
    return tiling_count_tiles(floor) >= floor->side * floor->side / 3 - 1;
}

// Whether two inputs give one and the same tiling, of whatever size.
static bool look_alike(const Trial *one, const Trial *other)
{
    bool are_alike = false;
    for (int side = 2; side <= TILING_MAX_SIDE && one != NULL && other != NULL && !are_alike;
         side *= 2) {
        if (strlen(one->output) < (size_t)side * side)
            break;
        TilingFloor first = tiling_floor_new(side), second = tiling_floor_new(side);
        unsigned slips;
        are_alike = tiling_read_leniently(&first, one->output, 0, &slips) &&
                    tiling_read_leniently(&second, other->output, 0, &slips) &&
                    is_same_floor(&first, &second) && is_some_tiling(&first) &&
                    (side > 2 || !(slips & SLIP_EXTRA_TEXT));
        tiling_floor_free(&first);
        tiling_floor_free(&second);
    }
    return are_alike;
}

static bool ignores(Probe *probe, BuildKind build, TilingTask one, TilingTask other)
{
    const TilingSample *first = tiling_sample_of(probe, build, one),
                       *second = tiling_sample_of(probe, build, other);
    return !(first->is_sound && second->is_sound) && look_alike(first->trial, second->trial);
}

static const char *ignored_part(Probe *probe, BuildKind build)
{
    bool k = ignores(probe, build, tiling_task(2, 2, 3), tiling_task(3, 2, 3));
    bool r = ignores(probe, build, tiling_task(2, 1, 2), tiling_task(2, 3, 2)) &&
             ignores(probe, build, tiling_task(3, 2, 7), tiling_task(3, 7, 7));
    bool c = ignores(probe, build, tiling_task(2, 3, 1), tiling_task(2, 3, 4)) &&
             ignores(probe, build, tiling_task(3, 5, 4), tiling_task(3, 5, 7));
    static const char *const parts[] = {NULL, "c",      "r",      "r or c",
                                        "k",  "k or c", "k or r", "k, r or c"};
    return parts[4 * k + 2 * r + c];
}

static bool detect(Probe *probe, Finding *finding)
{
    if (probe_smallest(probe) == NULL || tiling_small_floors_are_sound(probe))
        return false;
    const char *part = ignored_part(probe, BUILD_PLAIN);
    // A variable that is never read holds garbage, which may change from run to run.
    if (part == NULL && tiling_unset_suspect(probe) != NULL)
        part = ignored_part(probe, BUILD_ZEROED);
    return part != NULL &&
           finding_say(
               finding,
               "The floor stays the same when %s changes. Check that all three numbers are "
               "read, and that nothing later undoes their effect.",
               part);
}

const Mistake tiling_input_unread = {
    .id = "input-unread",
    .problems = PROBLEMS(&tromino_tiling),
    .rank = 10,
    .message = "Part of the input makes no difference to the output. Check that all three "
               "numbers are read, and that nothing later undoes their effect.",
    .lesson = "tromino/5-judge",
    .section = "Reading the input",
    .detect = detect,
    .basis = BASIS_PROOF,
};
