// The three checkers, and their pictures.
#include "unit_test.h"

#include "base/text.h"
#include "tests/expect.h"
#include "turtle/builder.h"
#include "turtle/problems.h"

#include <stdlib.h>
#include <string.h>

#define NOOK "o---o---o---o\n|           |\no   o   o---o\n|         G |\no---o---o---o\n"
#define ROUTES "0 1 DR\n0 2 LDR\n1 0 RR\n1 1 R\n"

static void expect_drawn(char *input, const char *output, DrawPurpose purpose, const char *part)
{
    Picture *picture = turtle_escape_problem.draw(&(Case){.input = input}, output, purpose);
    char *text = picture_text(picture, false);
    EXPECT(strstr(text, part) != NULL, "no \"%s\" in\n%s", part, text);
    free(text);
    picture_free(picture);
}

static bool saves_one_by_one(const Maze *maze, const Commands *list)
{
    for (int row = 0; row < maze->rows; row++)
        for (Cell cell = {row, 0}; cell.column < maze->columns; cell.column++)
            if (maze_kind(maze, turtle_walk(maze, cell, list)) == CELL_FLOOR)
                return false;
    return true;
}

static void a_list_is_accepted_just_when_every_turtle_gets_out(void)
{
    Random random = {3};
    int working = 0;
    for (int i = 0; i < 600; i++) {
        MazePlan plan = {1 + i % 4, 1 + i % 5, i % 3, 1 + i % 2, i % 7 == 0};
        if (i % 10 == 0)
            plan = (MazePlan){i % 20 == 0 ? 64 : 2, i % 20 == 0 ? 2 : 64, 40, 40, 0};
        char *drawing = maze_random(plan, &random);
        Maze maze = maze_of(drawing);
        Commands list = {0};
        for (int left = random_below(&random, 120); left > 0; left--)
            commands_add(&list, random_below(&random, DIRECTION_COUNT));
        char *letters = turtle_letters(&list);
        bool works = saves_one_by_one(&maze, &list);
        expect_verdict(&turtle_escape_problem, drawing, letters,
                       works ? VERDICT_AC : VERDICT_WA, "");
        Ground ground = ground_of(&maze);
        EXPECT((herd_time_to_clear(&ground, &list) >= 0) == works, "%s in\n%s", letters,
               drawing);
        working += works;
        free(letters);
        commands_free(&list);
        free(drawing);
    }
    EXPECT(working > 100 && working < 500, "%d of the lists work", working);
}

static void length_counts_commands_up_to_the_limit(void)
{
    Case test = {.input = NOOK};
    EXPECT(turtle_escape_problem.check(&test, "left, down, right, right\n").length == 4,
           "words");
    Text list = {0};
    text_repeat(&list, "LDRR", COMMAND_LIMIT / 4);
    expect_verdict(&turtle_escape_problem, NOOK, list.data, VERDICT_AC, "");
    text_add(&list, "U");
    expect_verdict(&turtle_escape_problem, NOOK, list.data, VERDICT_WA, "limit of 1000000");
    free(list.data);
}

static void a_wrong_list_is_explained(void)
{
    const Problem *problem = &turtle_escape_problem;
    expect_verdict(problem, NOOK, "RDRLULDRLULDRLURRRLLRL", VERDICT_WA, "2 of the 5 starts");
    expect_verdict(problem, NOOK, "U", VERDICT_WA, "your list, U,");
    expect_verdict(problem, NOOK, "U", VERDICT_WA, "from every start");
    expect_verdict(problem, NOOK, "", VERDICT_WA, "no commands");
    expect_verdict(problem, NOOK, "\nAnswer: LDRR", VERDICT_PE, "Line 2");
    expect_verdict(problem, "o---o\n| G |\no---o\n", "", VERDICT_AC, "");
    expect_verdict(problem, "o---o\n|   |\no---o\n", "", VERDICT_BAD_INPUT, "no exit");
}

static void any_shortest_routes_are_accepted(void)
{
    const Problem *problem = &turtle_routes_problem;
    expect_verdict(problem, NOOK, "0 0 RDR\n" ROUTES, VERDICT_AC, "");
    expect_verdict(problem, NOOK, ROUTES "\r\n 0 0 down, right, right", VERDICT_AC, "");
    expect_verdict(problem, NOOK, ROUTES, VERDICT_WA, "no line for the cell (0, 0)");
    expect_verdict(problem, NOOK, ROUTES "0 0 UDRR", VERDICT_WA, "has length 3");
    expect_verdict(problem, NOOK, ROUTES "0 0 DRRR", VERDICT_WA, "has length 3");
    expect_verdict(problem, NOOK, ROUTES "0 0 RRD", VERDICT_WA, "ends at (0, 2)");
    expect_verdict(problem, NOOK, ROUTES "1 1 R", VERDICT_WA, "second one");
    expect_verdict(problem, NOOK, ROUTES "2 0 R", VERDICT_WA, "no turtle can start");
    expect_verdict(problem, NOOK, "RDR", VERDICT_PE, "a row, a column and a route");
}

static void a_walk_is_checked_word_by_word(void)
{
    const Problem *problem = &turtle_walk_problem;
#define ENDS "0,1 0,2 0,2\n1,1 out out\n"
    expect_verdict(problem, NOOK "R", ENDS "possible: 5 3", VERDICT_AC, "");
    expect_verdict(problem, NOOK "R", ENDS "possible: 5 4", VERDICT_WA, "after command 1");
    expect_verdict(problem, NOOK "R", ENDS "possible: 6 3", VERDICT_WA, "at the start");
    expect_verdict(problem, NOOK "R", ENDS "possible: 5", VERDICT_PE, "stops");
    expect_verdict(problem, NOOK "R", ENDS "possible: 5 3 3", VERDICT_PE, "goes on");
    expect_verdict(problem, NOOK "D", ENDS "possible: 5 3", VERDICT_WA, "starts at (0, 0)");
}

static void a_failure_shows_start_path_and_end(void)
{
    expect_drawn(NOOK, "RDRLUL", DRAW_FAILURE, "│[E]← S ↔   │");
}

static void every_failure_of_a_walk_shows_the_list(void)
{
    static const char *const outputs[] = {"0,0", "0,1 0,2 0,2 1,1 out 1,1",
                                          ENDS "possible: 5 4"};
    for (size_t i = 0; i < COUNT_OF(outputs); i++) {
        Picture *picture =
            turtle_walk_problem.draw(&(Case){.input = NOOK "R"}, outputs[i], DRAW_FAILURE);
        EXPECT(strstr(picture->legend, "obeys R") != NULL ||
                   strstr(picture->legend, "list is R") != NULL,
               "for %s: %s", outputs[i], picture->legend);
        picture_free(picture);
    }
}

static void any_valid_list_is_drawn_in_rounds(void)
{
    expect_drawn(NOOK, "RDRLDR", DRAW_TERMINAL, "1. RDR: 1");
    expect_drawn(NOOK, "RDRLDR", DRAW_TERMINAL, "2. LDR: 0");
    expect_drawn(NOOK, "UUUULLDRRUU", DRAW_TERMINAL, "out after 9 of the 11");
}

static void shrinking_comes_to_an_end(void)
{
    // Taking the last proposal each time is the slowest way down.
    char *drawing = maze_from_recipe("7x6 seed=1 loops=3 exits=2 sealed=1");
    for (int steps = 0;; steps++) {
        List smaller = {0};
        turtle_propose_mazes(drawing, &smaller);
        free(drawing);
        if (smaller.count == 0)
            break;
        drawing = must_copy(smaller.items[smaller.count - 1]);
        list_free(&smaller);
        EXPECT(steps < 100, "still at\n%s", drawing);
    }
}

const UnitTest unit_tests[] = {UNIT_TEST(a_list_is_accepted_just_when_every_turtle_gets_out),
                               UNIT_TEST(length_counts_commands_up_to_the_limit),
                               UNIT_TEST(a_wrong_list_is_explained),
                               UNIT_TEST(any_shortest_routes_are_accepted),
                               UNIT_TEST(a_walk_is_checked_word_by_word),
                               UNIT_TEST(a_failure_shows_start_path_and_end),
                               UNIT_TEST(every_failure_of_a_walk_shows_the_list),
                               UNIT_TEST(any_valid_list_is_drawn_in_rounds),
                               UNIT_TEST(shrinking_comes_to_an_end),
                               {0}};
