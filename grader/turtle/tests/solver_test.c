// The reference of turtle/4-shortest, against methods that share no code with it.
#include "unit_test.h"

#include "turtle/4-shortest/shortest.h"
#include "turtle/builder.h"
#include "turtle/escape/par.h"
#include "turtle/problems.h"

#include <stdlib.h>
#include <string.h>

static Maze maze_from(const char *recipe)
{
    char *drawing = maze_from_recipe(recipe);
    Maze maze = maze_of(drawing);
    free(drawing);
    return maze;
}

// Frees the list, and gives its length.
static int working_length(const Maze *maze, Commands *list)
{
    Ground ground = ground_of(maze);
    int length = list->count;
    EXPECT(herd_time_to_clear(&ground, list) >= 0, "a list of %d fails", length);
    commands_free(list);
    return length;
}

static int solved_length(const Maze *maze, Proof *proof)
{
    Commands list = {0};
    *proof = shortest_list(maze, &list);
    return working_length(maze, &list);
}

static unsigned moved(const Maze *maze, unsigned set, Direction command)
{
    unsigned after = 0;
    for (int number = 0; set >> number != 0; number++) {
        Cell cell = {number / maze->columns, number % maze->columns};
        Cell next = turtle_step(maze, cell, command);
        if ((set >> number & 1) != 0 && maze_kind(maze, next) == CELL_FLOOR)
            after |= 1U << (next.row * maze->columns + next.column);
    }
    return after;
}

// Breadth-first search over subsets, with no pruning.
static int plain_optimum(const Maze *maze)
{
    size_t sets = (size_t)1 << (maze->rows * maze->columns);
    unsigned *queue = must_alloc(sets, sizeof *queue);
    unsigned char *wave = must_alloc(sets, 1);
    for (int number = 0; number < maze->rows * maze->columns; number++)
        if (maze_kind(maze, (Cell){number / maze->columns, number % maze->columns}) ==
            CELL_FLOOR)
            queue[0] |= 1U << number;
    wave[queue[0]] = 1;
    for (size_t front = 0, back = 1; wave[0] == 0; front++) {
        for (Direction command = UP; command <= LEFT; command++) {
            unsigned next = moved(maze, queue[front], command);
            if (wave[next] == 0) {
                wave[next] = wave[queue[front]] + 1;
                queue[back++] = next;
            }
        }
    }
    int optimum = wave[0] - 1;
    free(queue);
    free(wave);
    return optimum;
}

static void small_mazes_get_the_optimum_of_plain_search(void)
{
    Random random = {4};
    for (int i = 0; i < 150; i++) {
        MazePlan plan = {1 + random_below(&random, 4), 1 + random_below(&random, 5), i % 4,
                         1 + i % 5 / 4, i % 7 == 0};
        char *drawing = maze_random(plan, &random);
        Maze maze = maze_of(drawing);
        Proof proof;
        int due = plain_optimum(&maze), length = solved_length(&maze, &proof);
        EXPECT(length == due && proof.outcome == PROOF_COMPLETE, "%d, not %d, in\n%s", length,
               due, drawing);

        // The beam mostly finds the optimum, which would hide a proof that prunes too much.
        Commands list = {0};
        escape(&maze, &list);
        for (int padding = i % 2; padding > 0; padding--)
            commands_add(&list, UP);
        prove_shortest(&maze, STATE_BUDGET, &list);
        length = working_length(&maze, &list);
        EXPECT(length == due, "the proof alone gives %d, not %d, in\n%s", length, due, drawing);
        free(drawing);
    }
}

static void mazes_of_8_by_8_are_proved(void)
{
    Random random = {5};
    static const int loops[] = {0, 0, 0, 3, 6, 6, 12, 99};
    for (size_t i = 0; i < COUNT_OF(loops); i++) {
        char *drawing = maze_random((MazePlan){8, 8, loops[i], loops[i] < 99, 0}, &random);
        Maze maze = maze_of(drawing);
        Proof proof;
        solved_length(&maze, &proof);
        EXPECT(proof.outcome == PROOF_COMPLETE, "not proved:\n%s", drawing);
        free(drawing);
    }
}

static void a_proof_past_its_budget_claims_nothing(void)
{
    Maze maze = maze_from("8x8 seed=2 loops=6 exits=1");
    Commands list = {0};
    escape(&maze, &list);
    int before = list.count;
    Proof proof = prove_shortest(&maze, STATE_BUDGET, &list);
    EXPECT(proof.outcome == PROOF_OVER_BUDGET && proof.states == STATE_BUDGET, "%d states",
           proof.states);
    EXPECT(working_length(&maze, &list) == before, "the list changed");
}

static void a_room_with_a_corner_exit_takes_two_sweeps(void)
{
    static const char *const rooms[] = {"2x2 loops=9999", "9x9 loops=9999", "64x64 loops=9999"};
    for (size_t i = 0; i < COUNT_OF(rooms); i++) {
        Maze maze = maze_from(rooms[i]);
        memset(maze.kinds, CELL_FLOOR, sizeof maze.kinds);
        maze.kinds[0][maze.columns - 1] = CELL_EXIT;
        Proof proof;
        int length = solved_length(&maze, &proof);
        EXPECT(length == 2 * (maze.rows - 1) && proof.outcome == PROOF_COMPLETE, "%s: %d",
               rooms[i], length);
    }
}

static void each_beam_works_on_every_shape(void)
{
    static const char *const shapes[] = {"3x64 loops=20 exits=3", "64x3 loops=20 sealed=4",
                                         "5x63 loops=60 exits=9", "13x13 loops=20"};
    static const BeamPlan plans[] = {{GROW_BACKWARD, 50, COST_CELLS},
                                     {GROW_BACKWARD, 50, COST_FAR},
                                     {GROW_FORWARD, 50, COST_CELLS},
                                     {GROW_FORWARD, 50, COST_FAR},
                                     {GROW_FORWARD, 50, COST_GUIDED}};
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        Maze maze = maze_from(shapes[i]);
        for (size_t j = 0; j < COUNT_OF(plans); j++) {
            Commands list = {0};
            escape(&maze, &list);
            int greedy = list.count;
            // Any one narrow beam may be unlucky in its ties, which each width breaks anew.
            for (BeamPlan plan = plans[j]; plan.width <= plans[j].width + 2; plan.width++)
                beam_search(&maze, plan, &list);
            int length = working_length(&maze, &list);
            // A forward beam may find nothing, and must then leave the list alone.
            bool may_fail = plans[j].growth == GROW_FORWARD && plans[j].costing != COST_GUIDED;
            EXPECT(may_fail ? length <= greedy : length < greedy,
                   "%s, plan %zu: %d, and greedy %d", shapes[i], j, length, greedy);
        }
    }
}

static void a_private_test_is_new_and_within_reach(void)
{
    Random random = {6};
    Case model = {.input = maze_from_recipe("16x16 seed=5 loops=25"), .best = 73};
    Case varied = turtle_escape_problem.vary(&model, &random);
    Maze original = maze_of(model.input), maze = maze_of(varied.input);
    EXPECT(strcmp(varied.input, model.input) != 0, "it is the public maze");
    EXPECT(maze_inner_walls(&maze) == maze_inner_walls(&original), "it has other loops");
    Proof proof;
    int length = solved_length(&maze, &proof);
    EXPECT(length <= varied.best && varied.best <= 1.2 * length, "%d against %g", length,
           varied.best);
    EXPECT(turtle_par(&maze, PAR_FORWARD, 1000, length - 1) < 0, "a forward beam beats %d",
           length);
    free(model.input);
    free(varied.input);
}

const UnitTest unit_tests[] = {UNIT_TEST(small_mazes_get_the_optimum_of_plain_search),
                               UNIT_TEST(mazes_of_8_by_8_are_proved),
                               UNIT_TEST(a_proof_past_its_budget_claims_nothing),
                               UNIT_TEST(a_room_with_a_corner_exit_takes_two_sweeps),
                               UNIT_TEST(each_beam_works_on_every_shape),
                               UNIT_TEST(a_private_test_is_new_and_within_reach),
                               {0}};
