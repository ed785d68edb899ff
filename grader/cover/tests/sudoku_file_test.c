// Every layout of one puzzle reads the same, and damage is refused by line and cause.
#include "cover/given/sudoku_file.h"

#include "base/random.h"
#include "base/text.h"
#include "tests/expect.h"
#include "unit_test.h"

#include <stdlib.h>
#include <string.h>

#define PUZZLE                                                                                 \
    "1.3.5.7.9.5.7.9.2.7.9.2.4.6.3.5.7.9.5.7.9.2.4.9.2.4.6.3.5.7.9.2.7.9.2.4.........."
#define ROW "1.3.5.7.9\n"

// How a grid is written: what comes before it, between its parts, and after each row.
typedef struct {
    const char *top, *left, *between_cells, *between_boxes, *right, *between_bands, *blank;
} Layout;

static const Layout layouts[] = {
    {"", "", "", "", "", "", "."},
    {"# rated 9.9\n", "", "", "", "", "", "0"},
    {"", "", " ", " ", " ", "", "0"},
    {"Grid 01\n", "", "", "", "\n", "", "0"},
    {"Задача 1\n", "", "", "", " # a row\n", "\n", "."},
    {"\xEF\xBB\xBF", "", ",", ",", "\r\n", "", "0"},
    {"", "", ", ", ", ", ",\r", "", "0"},
    {"\n\n", "\t", "\t", "\t", "  \n\n", "", "."},
    {"", "", " ", " |", "\n", "------+------+------\n", "."},
    {"*-----------*\n", " |", "", "|", "|\n", " |---+---+---|\n", "."},
    {".-------.-------.-------.\n", "| ", " ", " | ", " |\n", ":-------+-------+-------:\n",
     "."},
};

static char *written(const Layout *layout)
{
    Text text = {0};
    text_add(&text, layout->top);
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        text_add(&text, cell == 27 || cell == 54 ? layout->between_bands : "");
        text_add(&text, cell % 9 == 0   ? layout->left
                        : cell % 3 == 0 ? layout->between_boxes
                                        : layout->between_cells);
        text_addf(&text, "%c", PUZZLE[cell] == '.' ? layout->blank[0] : PUZZLE[cell]);
        text_add(&text, cell % 9 == 8 ? layout->right : "");
    }
    return text_take(&text);
}

static void expect_puzzles(const char *text, int count)
{
    SudokuFile file;
    InputError error;
    EXPECT(sudoku_file_parse(text, &file, &error), "%s\nis refused: %s", text, error.message);
    EXPECT(file.count == count, "%s\nholds %d puzzles, not %d", text, file.count, count);
    for (int i = 0; i < count; i++) {
        char line[SUDOKU_CELLS + 1];
        sudoku_to_line(&file.puzzles[i], line);
        EXPECT(strcmp(line, PUZZLE) == 0, "%s\nreads as %s", text, line);
    }
    sudoku_file_free(&file);
}

static void check_refusal(const char *text, long line, const char *cause)
{
    SudokuFile file;
    InputError error;
    expect_refusal(text, sudoku_file_parse(text, &file, &error), &error, line, cause);
}

static void every_layout_gives_the_same_puzzle(void)
{
    for (size_t i = 0; i < COUNT_OF(layouts); i++) {
        char *text = written(&layouts[i]);
        char *mixed = format("%s\n" PUZZLE ":1:123\n" PUZZLE ":0", text);
        expect_puzzles(text, 1);
        expect_puzzles(mixed, 3);
        free(text);
        free(mixed);
    }
}

static void damage_gets_its_line_and_cause(void)
{
    check_refusal("", 0, "no puzzle");
    check_refusal("# nothing\nGrid 01\n", 0, "no puzzle");
    check_refusal(PUZZLE "\n" PUZZLE "1\n", 2, "has 82");
    check_refusal(ROW "1.3.5.7.\n", 2, "has 8");
    check_refusal("\n" ROW ROW, 2, "only 2 of its 9 rows");
    check_refusal("Grid 01\n" ROW "Grid 02\n" ROW, 2, "only 1 of its 9 rows");
    check_refusal(ROW PUZZLE, 1, "only 1 of its 9 rows");
    check_refusal("xx3x5x7x9\n", 1, "column 1 has 'x'");
    check_refusal("ab" PUZZLE, 1, "column 1 has 'a'");
    check_refusal("NaN,0,3,0,5,0,7,0,9\n", 1, "column 1 has 'N'");
    check_refusal("1.3\xC2\xA0.5.7.9\n", 1, "column 4 is not ASCII");
}

static void one_puzzle_past_the_limit_is_refused(void)
{
    Text text = {0};
    text_repeat(&text, PUZZLE "\n", SUDOKU_MAX_PUZZLES + 1);
    check_refusal(text.data, SUDOKU_MAX_PUZZLES + 1, "past the limit");
    free(text.data);
}

static void random_damage_gives_digits_or_a_cause(void)
{
    static const char noise[] = "0159.#:|-+*, \t\r\nxG\xEF\x01";
    Random random = {46};
    for (int round = 0; round < 5000; round++) {
        char *text = written(&layouts[round % COUNT_OF(layouts)]);
        int length = (int)strlen(text);
        for (int changes = 1 + random_below(&random, 3); changes > 0; changes--)
            text[random_below(&random, length)] = noise[random_below(&random, sizeof noise)];
        SudokuFile file;
        InputError error = {0};
        if (sudoku_file_parse(text, &file, &error)) {
            char line[SUDOKU_CELLS + 1];
            sudoku_to_line(&file.puzzles[0], line);
            EXPECT(file.count == 1 && strspn(line, ".123456789") == SUDOKU_CELLS,
                   "%s\nreads as %s", text, line);
        } else {
            EXPECT(error.message[0] != '\0' && file.puzzles == NULL, "%s\nhas no cause", text);
        }
        sudoku_file_free(&file);
        free(text);
    }
}

const UnitTest unit_tests[] = {
    UNIT_TEST(every_layout_gives_the_same_puzzle),
    UNIT_TEST(damage_gets_its_line_and_cause),
    UNIT_TEST(one_puzzle_past_the_limit_is_refused),
    UNIT_TEST(random_damage_gives_digits_or_a_cause),
    {0},
};
