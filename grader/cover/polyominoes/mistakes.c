// The mistakes of tiling. A floor shaped like one piece has one tiling, so its count tells how
// often the program lists that piece in that pose.
#include "cover/polyominoes/answer.h"
#include "cover/polyominoes/floors.h"
#include "cover/polyominoes/problem.h"
#include "unit/evidence.h"

#include <stdlib.h>

enum {
    UNKNOWN = -1,
    MARGIN = 4, // So much room that no error at the drawing's edge can matter.
    FACE_UP = 0x0F,
    FACE_DOWN = 0xF0,
    ALL_POSES = FACE_UP | FACE_DOWN
};

// A run that ended well and printed an answer; otherwise its count is UNKNOWN.
typedef struct {
    long long count;
    bool uses_piece_twice;
    const Trial *trial;
} Sample;

static Sample ask(Probe *probe, const char *floor)
{
    Sample sample = {.count = UNKNOWN, .trial = probe_ask(probe, floor)};
    FloorPlan plan;
    InputError error;
    if (!trial_answered(sample.trial) || !plan_parse(floor, &plan, &error))
        return sample;
    PolyominoAnswer answer;
    if (polyomino_answer_read(&plan, sample.trial->output, &answer).verdict == VERDICT_AC) {
        PolyominoFault fault = polyomino_fault(&plan, answer.tiles);
        sample.uses_piece_twice = fault.twin != 0;
        if (answer.count == 0 || fault.judgement.verdict == VERDICT_AC || fault.twin != 0)
            sample.count = (long long)answer.count;
    }
    free(answer.tiles);
    plan_free(&plan);
    return sample;
}

static const Shape *pentomino(char name)
{
    const Shape *piece = pentominoes;
    while (piece->name != name)
        piece++;
    return piece;
}

static Sample ask_pose(Probe *probe, const Shape *piece, int pose, int margin)
{
    char *floor = polyomino_piece_floor(piece, pose, margin);
    Sample sample = ask(probe, floor);
    free(floor);
    return sample;
}

// The poses of a piece that the program can lay, as bits; or UNKNOWN.
static int poses_laid(Probe *probe, const Shape *piece, int margin)
{
    int poses = 0;
    for (int pose = 0; pose < SHAPE_MAX_ORIENTATIONS; pose++) {
        Sample sample = ask_pose(probe, piece, pose, margin);
        if (sample.count == UNKNOWN)
            return UNKNOWN;
        poses |= (sample.count > 0) << pose;
    }
    return poses;
}

// Has the report show the first pose that is not among these, if that one fails without margin.
static bool show_missed(Probe *probe, Finding *finding, const Shape *piece, int poses)
{
    int pose = 0;
    while ((poses >> pose & 1) != 0)
        pose++;
    Sample sample = ask_pose(probe, piece, pose, 0);
    finding->trial = sample.count == 0 ? sample.trial : NULL;
    return true;
}

static bool poses_repeat(Probe *probe, Finding *finding)
{
    // The P has no symmetry. If it is counted twice as well, the cause is another.
    if (ask_pose(probe, pentomino('P'), 0, MARGIN).count != 1)
        return false;
    const Shape *symmetric[] = {&l_tromino,     pentomino('X'), pentomino('I'),
                                pentomino('T'), pentomino('Z'), pentomino('W')};
    for (size_t i = 0; i < COUNT_OF(symmetric); i++) {
        Sample sample = ask_pose(probe, symmetric[i], 0, 0);
        if (sample.count < 2 || sample.count > SHAPE_MAX_ORIENTATIONS)
            continue;
        finding->trial = sample.trial;
        return finding_say(
            finding,
            "The one tiling of this floor is counted %lld times. The piece %c is symmetric, "
            "so some of its turns and flips are the same shape, and you keep each as an "
            "option. Compare normal forms, slid and sorted, and keep one.",
            sample.count, symmetric[i]->name);
    }
    return false;
}

const Mistake polyomino_duplicate_orientations = {
    .id = "duplicate-orientations",
    .problems = PROBLEMS(&cover_polyominoes),
    .rank = 10,
    .message = "A symmetric piece is listed more than once in the same orientation, so each "
               "tiling with it is counted more than once.",
    .lesson = "cover/5-polyominoes",
    .section = "The same shape twice",
    .detect = poses_repeat,
};

// The poses that are laid of both the F and the P, which have eight each; or UNKNOWN if the
// two differ. What is lost alike for both is lost in the turning, and not for its shape.
static int common_poses(Probe *probe)
{
    int poses = poses_laid(probe, pentomino('F'), MARGIN);
    if (poses == UNKNOWN || poses == 0 || poses == ALL_POSES)
        return poses;
    return poses == poses_laid(probe, pentomino('P'), MARGIN) ? poses : UNKNOWN;
}

static bool never_flips(Probe *probe, Finding *finding)
{
    int poses = common_poses(probe);
    return (poses == FACE_UP || poses == FACE_DOWN) &&
           show_missed(probe, finding, pentomino('F'), poses);
}

const Mistake polyomino_reflections_missing = {
    .id = "reflections-missing",
    .problems = PROBLEMS(&cover_polyominoes),
    .rank = 20,
    .message = "You lay each piece on one face only, and miss every tiling that needs its "
               "mirror image. No number of turns makes a flip: it negates one coordinate, and "
               "only one.",
    .lesson = "cover/5-polyominoes",
    .section = "Turning and flipping",
    .detect = never_flips,
};

static bool skips_turns(Probe *probe, Finding *finding)
{
    int poses = common_poses(probe);
    return poses > 0 && poses != ALL_POSES && poses != FACE_UP && poses != FACE_DOWN &&
           show_missed(probe, finding, pentomino('F'), poses);
}

const Mistake polyomino_rotations_missing = {
    .id = "rotations-missing",
    .problems = PROBLEMS(&cover_polyominoes),
    .rank = 30,
    .message = "You lay a piece in some of its four turns only, and miss the tilings that need "
               "the others. Check that your turn is a quarter of a circle, and that each face "
               "gets all four.",
    .lesson = "cover/5-polyominoes",
    .section = "Turning and flipping",
    .detect = skips_turns,
};

static int poses_with_a_corner(const Shape *piece)
{
    int poses = 0;
    for (int pose = 0; pose < SHAPE_MAX_ORIENTATIONS; pose++)
        poses |= (int)(polyomino_pose(piece, pose) & 1) << pose;
    return poses;
}

static bool corner_needs_floor(Probe *probe, Finding *finding)
{
    const Shape *f = pentomino('F'), *p = pentomino('P');
    return poses_laid(probe, f, MARGIN) == poses_with_a_corner(f) &&
           poses_laid(probe, p, MARGIN) == poses_with_a_corner(p) &&
           show_missed(probe, finding, p, poses_with_a_corner(p));
}

const Mistake polyomino_corner_on_hole = {
    .id = "corner-on-hole",
    .problems = PROBLEMS(&cover_polyominoes),
    .rank = 40,
    .message = "You miss a placement when the top left corner of the piece's rectangle is not "
               "on the floor. That corner need not be a cell of the piece, so try it on the "
               "gaps as well.",
    .lesson = "cover/5-polyominoes",
    .section = "Laying a piece everywhere",
    .detect = corner_needs_floor,
};

static bool needs_a_margin(Probe *probe, Finding *finding)
{
    if (common_poses(probe) != ALL_POSES)
        return false;
    int poses = poses_laid(probe, pentomino('F'), 0);
    return poses != UNKNOWN && poses != ALL_POSES &&
           show_missed(probe, finding, pentomino('F'), poses);
}

const Mistake polyomino_edge_placements_missed = {
    .id = "edge-placements-missed",
    .problems = PROBLEMS(&cover_polyominoes),
    .rank = 50,
    .message = "You find this tiling when the drawing has a margin of dots, and miss it "
               "without. Placements at the edge are lost: check where your loops begin and "
               "end, and that each shape is slid to row 0 and column 0.",
    .lesson = "cover/5-polyominoes",
    .section = "Laying a piece everywhere",
    .detect = needs_a_margin,
};

static bool pieces_repeat(Probe *probe, Finding *finding)
{
    // The second floor catches a program that has an item for each orientation.
    static const char *const floors[] = {"pentominoes\n##..##.\n##..##.\n#...#..\n",
                                         "pentominoes\n##..###\n##...##\n#......\n"};
    for (size_t i = 0; i < COUNT_OF(floors); i++) {
        Sample sample = ask(probe, floors[i]);
        if (sample.count > 0 && sample.uses_piece_twice)
            return finding_show(finding, sample.trial);
    }
    return false;
}

const Mistake polyomino_piece_item_missing = {
    .id = "piece-item-missing",
    .problems = PROBLEMS(&cover_polyominoes),
    .rank = 60,
    .message = "You also count tilings that use a pentomino twice. Each piece needs one item "
               "of its own, which is in all of its options, whichever way it lies.",
    .lesson = "cover/5-polyominoes",
    .section = "An item for each piece",
    .detect = pieces_repeat,
};

static bool needs_every_piece(Probe *probe, Finding *finding)
{
    static const char all_twelve_apart[] = "pentominoes\n"
                                           ".##.#.#...#.##.###.#.#.#...#....#...#.##..\n"
                                           "##..#.#...#.##..#..###.#...##..###.##..#..\n"
                                           ".#..#.#..##.#...#......###..##..#...#..##.\n"
                                           "....#.##.#..........................#.....\n"
                                           "....#.....................................\n";
    Sample one = ask_pose(probe, pentomino('P'), 0, 0);
    finding->trial = one.trial;
    return one.count == 0 && common_poses(probe) == 0 && ask(probe, all_twelve_apart).count > 0;
}

const Mistake polyomino_secondary_as_primary = {
    .id = "secondary-as-primary",
    .problems = PROBLEMS(&cover_polyominoes),
    .rank = 70,
    .message =
        "Your pieces' items are primary, so the search insists on all twelve, and misses "
        "every tiling of a floor under 60 cells. A piece is used at most once.",
    .lesson = "cover/5-polyominoes",
    .section = "An item for each piece",
    .detect = needs_every_piece,
};

static bool has_one_tromino(Probe *probe, Finding *finding)
{
    Sample two = ask(probe, "trominoes\n#..#.\n##.##\n");
    finding->trial = two.trial;
    return two.count == 0 && ask(probe, "trominoes\n#....\n##...\n").count > 0 &&
           ask(probe, "trominoes\n...#.\n...##\n").count > 0;
}

const Mistake polyomino_tromino_used_once = {
    .id = "tromino-used-once",
    .problems = PROBLEMS(&cover_polyominoes),
    .rank = 80,
    .message =
        "You can lay either of these trominoes, but never both, and so miss every tiling "
        "with more than one. The supply of trominoes is endless: their options hold "
        "cells, and no item for the piece.",
    .lesson = "cover/5-polyominoes",
    .section = "An item for each piece",
    .detect = has_one_tromino,
};
