#include "sudoku_file.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_CAPACITY = 16,
    MOST_DIGITS_IN_A_TITLE = 20,
    MOST_NUMBERS_IN_A_TITLE = 6
};

// What one line holds, up to any comment.
typedef struct {
    unsigned char cells[SUDOKU_CELLS]; // The first 81.
    size_t cell_count;
    size_t number_count;  // Unbroken runs of cells.
    const char *stranger; // The first character that belongs in no grid, or null.
    bool has_word;        // Two different letters side by side. "x" or "xx" is no word.
    bool has_digit;
    bool has_rule; // A stretch of "---" or "===".
} Scan;

typedef struct {
    SudokuFile file;
    int capacity;
    Sudoku grid;    // The puzzle being read.
    int rows;       // How many of its rows are read.
    long grid_line; // Where it began.
} Reader;

static bool is_letter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (unsigned char)c > 0x7F;
}

static bool is_cell(char c)
{
    return c == '.' || (c >= '0' && c <= '9');
}

static Scan scan_line(InputLine line)
{
    Scan scan = {0};
    for (size_t i = 0; i < line.length; i++) {
        const char *at = line.start + i;
        if (*at == '#' || (*at == ':' && scan.cell_count == SUDOKU_CELLS))
            break;
        if (is_cell(*at)) {
            if (scan.cell_count < SUDOKU_CELLS)
                scan.cells[scan.cell_count] = *at == '.' ? SUDOKU_BLANK : *at - '0';
            scan.cell_count++;
            scan.number_count += !is_cell(at[1]);
            scan.has_digit |= *at != '.';
        } else if (strchr(" \t,;\"|-+*=", *at) == NULL && scan.stranger == NULL) {
            scan.stranger = at;
        }
        scan.has_word |= is_letter(at[0]) && is_letter(at[1]) && at[0] != at[1];
        scan.has_rule |= strncmp(at, "---", 3) == 0 || strncmp(at, "===", 3) == 0;
    }
    return scan;
}

// A damaged row or puzzle must not pass for a title, or it would be skipped in silence.
static bool is_title(const Scan *scan)
{
    return scan->has_word && scan->cell_count <= MOST_DIGITS_IN_A_TITLE &&
           scan->number_count <= MOST_NUMBERS_IN_A_TITLE && scan->cell_count != SUDOKU_SIDE;
}

// Some frames have dots for corners, as in ".-----.-----.".
static bool is_frame(const Scan *scan)
{
    if (scan->has_rule && !scan->has_digit && !scan->has_word)
        return scan->cell_count < SUDOKU_SIDE;
    return scan->cell_count == 0 && scan->stranger == NULL;
}

static bool keep_grid(Reader *reader, long line, InputError *error)
{
    SudokuFile *file = &reader->file;
    if (file->count == SUDOKU_MAX_PUZZLES)
        return input_fail(error, line, "the file is past the limit of %d puzzles",
                          SUDOKU_MAX_PUZZLES);
    if (file->count == reader->capacity) {
        reader->capacity = reader->capacity == 0 ? FIRST_CAPACITY : 2 * reader->capacity;
        Sudoku *larger = realloc(file->puzzles, reader->capacity * sizeof *larger);
        if (larger == NULL)
            return input_fail(error, line, "there is not enough memory for the puzzles");
        file->puzzles = larger;
    }
    file->puzzles[file->count++] = reader->grid;
    reader->rows = 0;
    return true;
}

static bool no_grid_is_open(const Reader *reader, InputError *error)
{
    return reader->rows == 0 ||
           input_fail(error, reader->grid_line,
                      "the grid that begins here has only %d of its 9 rows", reader->rows);
}

static bool refuse_stranger(InputLine line, const char *stranger, InputError *error)
{
    static const char advice[] = "a cell is a digit, with . or 0 for a blank";
    long column = stranger - line.start + 1;
    if ((unsigned char)*stranger > 0x7F)
        return input_fail(error, line.number, "column %ld is not ASCII; %s", column, advice);
    return input_fail(error, line.number, "column %ld has '%c'; %s", column, *stranger, advice);
}

static bool read_line(Reader *reader, InputLine line, InputError *error)
{
    Scan scan = scan_line(line);
    if (is_frame(&scan))
        return true;
    if (is_title(&scan))
        return no_grid_is_open(reader, error);
    if (scan.stranger != NULL)
        return refuse_stranger(line, scan.stranger, error);
    if (scan.cell_count == SUDOKU_CELLS) {
        memcpy(reader->grid.digit, scan.cells, SUDOKU_CELLS);
        return no_grid_is_open(reader, error) && keep_grid(reader, line.number, error);
    }
    if (scan.cell_count != SUDOKU_SIDE)
        return input_fail(error, line.number,
                          "a row has 9 cells and a puzzle has 81, but this line has %zu; "
                          "write . or 0 for each blank",
                          scan.cell_count);
    if (reader->rows == 0)
        reader->grid_line = line.number;
    memcpy(reader->grid.digit[reader->rows++], scan.cells, SUDOKU_SIDE);
    return reader->rows < SUDOKU_SIDE || keep_grid(reader, line.number, error);
}

bool sudoku_file_parse(const char *text, SudokuFile *file, InputError *error)
{
    Reader reader = {0};
    InputLines lines = input_lines(text);
    InputLine line;
    bool good = true;
    while (good && input_next_line(&lines, &line))
        good = read_line(&reader, line, error);
    good = good && no_grid_is_open(&reader, error);
    if (good && reader.file.count == 0)
        good = input_fail(error, 0, "there is no puzzle; give 81 cells, or nine rows of nine");
    if (!good)
        sudoku_file_free(&reader.file);
    *file = reader.file;
    return good;
}

bool sudoku_file_read(FILE *stream, SudokuFile *file, InputError *error)
{
    char *text = input_read_all(stream, SUDOKU_MAX_BYTES, error);
    bool good = text != NULL && sudoku_file_parse(text, file, error);
    free(text);
    return good;
}

void sudoku_file_free(SudokuFile *file)
{
    free(file->puzzles);
    *file = (SudokuFile){0};
}

void sudoku_to_line(const Sudoku *grid, char line[SUDOKU_CELLS + 1])
{
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        int digit = grid->digit[cell / SUDOKU_SIDE][cell % SUDOKU_SIDE];
        line[cell] = digit == SUDOKU_BLANK ? '.' : (char)('0' + digit);
    }
    line[SUDOKU_CELLS] = '\0';
}
