// The readers of mazes and of lists.
#include "unit_test.h"

#include "base/text.h"
#include "tests/expect.h"
#include "turtle/builder.h"
#include "turtle/problems.h"

#include <stdlib.h>
#include <string.h>

#define TOP "o---o---o\n"
#define CLEAN TOP "|   |   |\no   o   o\n|     G |\n" TOP

static void expect_clean(const char *text)
{
    Maze maze;
    InputError error;
    EXPECT(maze_parse(text, &maze, NULL, &error), "%s, in\n%s", error.message, text);
    char *drawing = maze_drawing(&maze);
    EXPECT(strcmp(drawing, CLEAN) == 0, "misread as\n%s", drawing);
    free(drawing);
}

static void expect_bad_maze(const char *text, long line, const char *cause)
{
    Maze maze;
    InputError error = {0};
    expect_refusal(text, maze_parse(text, &maze, NULL, &error), &error, line, cause);
}

static void a_maze_reads_the_same_however_it_is_saved(void)
{
    static const char *const changes[][2] = {
        {"\n", "\r\n"}, {"\n", "\r"},   {"\n", " \t\n"},           {"\n", "\n \n\n"},
        {"o", "+"},     {" G ", "G  "}, {"|   |   |", "| S |   |"}};
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        char *text = replace_all(CLEAN, changes[i][0], changes[i][1]);
        expect_clean(text);
        free(text);
    }
    expect_clean("\xEF\xBB\xBF\n" CLEAN);
    expect_clean("  o---o---o\n  |   |   |\n  o   o   o\n  |     G |\n  o---o---o");
}

static void sealed_cells_and_exits_are_told_apart(void)
{
    Maze maze =
        maze_of("o---o---o---o---o---o\n|       | G     | G |\no---o---o---o---o---o\n");
    static const CellKind due[] = {CELL_SEALED, CELL_SEALED, CELL_EXIT, CELL_FLOOR, CELL_EXIT};
    for (int column = 0; column < maze.columns; column++)
        EXPECT(maze_kind(&maze, (Cell){0, column}) == due[column], "column %d", column);
}

static void a_fault_gets_its_line_and_cause(void)
{
    expect_bad_maze("", 0, "empty");
    expect_bad_maze("My maze\n" CLEAN, 1, "top wall");
    expect_bad_maze("o---o--o\n", 1, "ragged");
    expect_bad_maze(TOP "\n| G    |\n" TOP, 3, "ragged");
    expect_bad_maze(TOP "| G      |\n" TOP, 2, "ragged");
    expect_bad_maze("o---o   o\n| G     |\n" TOP, 1, "gap in the outer wall");
    expect_bad_maze(TOP "  G     |\n" TOP, 2, "gap in the outer wall");
    expect_bad_maze(TOP "| G      \n" TOP, 2, "gap in the outer wall");
    expect_bad_maze(TOP "      G  \n" TOP, 2, "gap in the outer wall");
    expect_bad_maze(TOP "| G     |\no   o---o\n", 3, "gap in the outer wall");
    expect_bad_maze(TOP "| G     |\n", 2, "bottom wall");
    expect_bad_maze(TOP "| G     |\no-- o---o\n", 3, "three dashes");
    expect_bad_maze(TOP "| G     |\no-------o\n", 3, "post");
    expect_bad_maze(TOP TOP, 2, "row of cells");
    expect_bad_maze(TOP "| G   x |\n" TOP, 2, "character 7");
    expect_bad_maze(TOP "| G\t|\n" TOP, 2, "tabs");
    expect_bad_maze(TOP "| S     |\n" TOP, 3, "no exit");
    expect_bad_maze(CLEAN "RRD\n", 6, "only a maze");
}

static char *room(int rows, int columns)
{
    Text text = {0};
    for (int row = 0; row <= rows; row++) {
        text_repeat(&text, row == 0 || row == rows ? "o---" : "o   ", columns);
        text_add(&text, "o\n");
        if (row < rows)
            text_addf(&text, "| G%*s\n", 4 * columns - 2, "|");
    }
    return text_take(&text);
}

static void the_limit_is_64_by_64(void)
{
    char *largest = room(64, 64), *tall = room(65, 1), *wide = room(1, 65);
    Maze maze = maze_of(largest);
    EXPECT(maze_count(&maze, CELL_FLOOR) == 64 * 63, "%d", maze_count(&maze, CELL_FLOOR));
    expect_bad_maze(tall, 130, "limit of 64 rows");
    expect_bad_maze(wide, 1, "limit of 64 columns");
    free(largest);
    free(tall);
    free(wide);
}

static void a_list_is_letters_or_words(void)
{
    static const char *const good[] = {"URDL", "u r d l\r\n", "Up, RIGHT,down\n\n\tLeft,",
                                       "\xEF\xBB\xBFuprightDleft", "UR\302\240DL"};
    for (size_t i = 0; i < COUNT_OF(good); i++) {
        Commands list = commands_of(good[i]);
        char *letters = turtle_letters(&list);
        EXPECT(strcmp(letters, "URDL") == 0, "%s read as %s", good[i], letters);
        free(letters);
        commands_free(&list);
    }
    static const char *const bad[] = {"upp", "dow", "rig ht", "4 URDL", "U;R", "north"};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        Commands list = {0};
        InputError error;
        EXPECT(!commands_parse(input_lines(bad[i]), &list, &error), "%s is accepted", bad[i]);
        commands_free(&list);
    }
}

// Overwrites, drops or doubles a few bytes. The caller frees the result.
static char *damaged(const char *text, Random *random)
{
    static const char alphabet[] = "o+-|GS \n\r\tURDLup,#09\xEF\x1B";
    Text result = {0};
    int length = (int)strlen(text);
    for (int i = 0; i < length; i++) {
        int fate = random_below(random, 2 * length);
        if (fate == 0)
            text_add_bytes(&result, &alphabet[random_below(random, sizeof alphabet - 1)], 1);
        else if (fate != 1)
            text_add_bytes(&result, &text[i], 1);
        if (fate == 2)
            text_add_bytes(&result, &text[i], (size_t)random_below(random, length - i));
    }
    return text_take(&result);
}

static void a_damaged_maze_is_refused_or_sound(void)
{
    Random random = {1};
    int read = 0;
    for (int i = 0; i < 5000; i++) {
        char *drawing = maze_random((MazePlan){1 + i % 4, 1 + i % 5, i % 3, 1, i % 2}, &random);
        char *text = damaged(drawing, &random);
        Maze maze;
        InputError error = {0};
        if (maze_parse(text, &maze, NULL, &error)) {
            char *redrawn = maze_drawing(&maze);
            Maze again = maze_of(redrawn);
            EXPECT(memcmp(&maze, &again, sizeof maze) == 0, "not sound:\n%s", text);
            read++;
            free(redrawn);
        } else {
            EXPECT(error.message[0] != '\0', "no cause for:\n%s", text);
        }
        free(text);
        free(drawing);
    }
    EXPECT(read > 500 && read < 4500, "%d of the mazes were read", read);
}

static void a_damaged_answer_gets_a_verdict_and_a_picture(void)
{
    static const struct {
        const Problem *problem;
        char *input;
        const char *output;
    } samples[] = {{&turtle_walk_problem, CLEAN "D\n", "1,0 out\n1,0 out\npossible: 3 1\n"},
                   {&turtle_routes_problem, CLEAN, "0 0 DR\n0 1 down\n1 0 R\n"},
                   {&turtle_escape_problem, CLEAN, "down, R\n"}};
    Random random = {2};
    for (int i = 0; i < 3000; i++) {
        size_t which = (size_t)i % COUNT_OF(samples);
        Case test = {.input = samples[which].input};
        char *output = damaged(samples[which].output, &random);
        Judgement judgement = samples[which].problem->check(&test, output);
        bool intact = strcmp(output, samples[which].output) == 0;
        EXPECT(intact ? judgement.verdict == VERDICT_AC : judgement.verdict <= VERDICT_PE,
               "%s for %s", judgement.message, output);
        Picture *picture = samples[which].problem->draw(&test, output, i / 3 % 3);
        EXPECT(picture != NULL && picture->count > 0, "no picture for %s", output);
        picture_free(picture);
        free(output);
    }
}

const UnitTest unit_tests[] = {UNIT_TEST(a_maze_reads_the_same_however_it_is_saved),
                               UNIT_TEST(sealed_cells_and_exits_are_told_apart),
                               UNIT_TEST(a_fault_gets_its_line_and_cause),
                               UNIT_TEST(the_limit_is_64_by_64),
                               UNIT_TEST(a_list_is_letters_or_words),
                               UNIT_TEST(a_damaged_maze_is_refused_or_sound),
                               UNIT_TEST(a_damaged_answer_gets_a_verdict_and_a_picture),
                               {0}};
