// New Sudoku inputs from old: disguised ones, and smaller ones.
#include "cover/sudoku/problem.h"

#include "base/text.h"

#include <stdlib.h>

enum {
    MOST_COPIES = 1000,
    FEW = 12 // So many puzzles or blanks are tried one by one.
};

static void add_line(Text *text, const Sudoku *puzzle)
{
    char line[SUDOKU_CELLS + 1];
    sudoku_to_line(puzzle, line);
    text_addf(text, "%s\n", line);
}

// An order of the rows, or of the columns, that keeps each box together.
static void shuffle_lines(int lines[SUDOKU_SIDE], Random *random)
{
    int bands[SUDOKU_BOX] = {0, 1, 2};
    random_shuffle(random, bands, SUDOKU_BOX);
    for (int i = 0; i < SUDOKU_SIDE; i++)
        lines[i] = bands[i / SUDOKU_BOX] * SUDOKU_BOX + i % SUDOKU_BOX;
    for (int first = 0; first < SUDOKU_SIDE; first += SUDOKU_BOX)
        random_shuffle(random, lines + first, SUDOKU_BOX);
}

// A puzzle that looks new, and has as many solutions.
static Sudoku disguised(const Sudoku *puzzle, Random *random)
{
    int rows[SUDOKU_SIDE], columns[SUDOKU_SIDE];
    int digits[] = {SUDOKU_BLANK, 1, 2, 3, 4, 5, 6, 7, 8, 9};
    shuffle_lines(rows, random);
    shuffle_lines(columns, random);
    random_shuffle(random, digits + 1, SUDOKU_SIDE);
    Sudoku copy;
    for (int row = 0; row < SUDOKU_SIDE; row++)
        for (int column = 0; column < SUDOKU_SIDE; column++)
            copy.digit[row][column] = digits[puzzle->digit[rows[row]][columns[column]]];
    return copy;
}

static char *disguises(const char *input, long copies, Random *random)
{
    SudokuFile file;
    InputError error;
    if (!sudoku_file_parse(input, &file, &error))
        return NULL;
    Text text = {0};
    for (long i = 0; i < copies * file.count; i++) {
        Sudoku copy = disguised(&file.puzzles[i % file.count], random);
        add_line(&text, &copy);
    }
    sudoku_file_free(&file);
    return text_take(&text);
}

char *sudoku_generate(const char *recipe)
{
    InputLine rest = input_word_of(recipe), word;
    long long copies = 0;
    if (!input_next_word(&rest, "", &word) || !input_word_is(word, "copies") ||
        !input_next_word(&rest, "", &word) || !input_number(word, 1, MOST_COPIES, &copies))
        return NULL;
    char *lines = replace_all(rest.start, " ", "\n");
    char *input = disguises(lines, (long)copies, &(Random){(uint64_t)copies});
    free(lines);
    return input;
}

static bool has_proper_puzzle(const SudokuFile *file)
{
    for (int i = 0; i < file->count; i++)
        if (sudoku_search(&file->puzzles[i]).found.count == 1)
            return true;
    return false;
}

// "No solution" and "many solutions" are as true of a disguise as of its model. Only a grid
// is new, so a test that has none to print gets a puzzle with one.
Case sudoku_vary(const Case *model, Random *random)
{
    static const char proper[] =
        "006300720000902046001076930260008370109003000700005009098010004007580210002030007";
    SudokuFile file;
    InputError error;
    if (!sudoku_file_parse(model->input, &file, &error))
        fatal("a Sudoku among the judge tests is malformed");
    char *puzzles = format("%s\n%s", model->input, has_proper_puzzle(&file) ? "" : proper);
    Case varied = {.input = disguises(puzzles, 1, random)};
    free(puzzles);
    sudoku_file_free(&file);
    return varied;
}

static void offer(const Sudoku *puzzles, int count, List *smaller)
{
    Text text = {0};
    for (int i = 0; i < count; i++)
        add_line(&text, &puzzles[i]);
    list_adopt(smaller, text_take(&text));
}

// Fills runs of blanks from a solution: all of them, then halves, quarters and so on.
static void offer_fuller(const Sudoku *puzzle, List *smaller)
{
    SudokuSearch search = sudoku_search(puzzle);
    int blanks[SUDOKU_CELLS], count = 0;
    Sudoku agreed = *puzzle; // Filled wherever two solutions agree.
    bool is_fuller = false;
    for (int cell = 0; cell < SUDOKU_CELLS && search.found.count > 0; cell++) {
        if (SUDOKU_AT(puzzle, cell) != SUDOKU_BLANK)
            continue;
        blanks[count++] = cell;
        if (SUDOKU_AT(&search.solutions[0], cell) == SUDOKU_AT(&search.solutions[1], cell)) {
            SUDOKU_AT(&agreed, cell) = SUDOKU_AT(&search.solutions[0], cell);
            is_fuller = true;
        }
    }
    for (int run = count; run > 0 && count / run <= FEW; run /= 2) {
        for (int first = 0; first < count; first += run) {
            Sudoku fuller = *puzzle;
            for (int i = first; i < first + run && i < count; i++)
                SUDOKU_AT(&fuller, blanks[i]) = SUDOKU_AT(&search.solutions[0], blanks[i]);
            offer(&fuller, 1, smaller);
        }
        if (run == count && is_fuller)
            offer(&agreed, 1, smaller);
    }
}

void sudoku_propose(const char *input, List *smaller)
{
    SudokuFile file;
    InputError error;
    if (!sudoku_file_parse(input, &file, &error))
        return;
    if (file.count == 1) {
        offer_fuller(&file.puzzles[0], smaller);
    } else {
        for (int i = 0; i < file.count && i < FEW; i++)
            offer(&file.puzzles[i], 1, smaller);
        int half = file.count / 2;
        if (file.count > 2) {
            offer(file.puzzles, half, smaller);
            offer(file.puzzles + half, file.count - half, smaller);
        }
    }
    sudoku_file_free(&file);
}
