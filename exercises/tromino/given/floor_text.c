#include "floor_text.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    HEADER_NUMBERS = 3
};

static bool next_word(InputLine *line, InputLine *word)
{
    return input_next_word(line, ",;|", word);
}

// Takes the next line that has a word, without its comment.
static bool next_filled_line(InputLines *lines, InputLine *line)
{
    while (input_next_line(lines, line)) {
        const char *comment = memchr(line->start, '#', line->length);
        if (comment != NULL)
            line->length = (size_t)(comment - line->start);
        InputLine rest = *line, word;
        if (next_word(&rest, &word))
            return true;
    }
    return false;
}

static bool refuse_word(InputLine word, const char *cause, InputError *error)
{
    return input_fail(error, word.number, "\"%s\" %s", input_quote(word).text, cause);
}

static bool to_number(InputLine word, int *number, InputError *error)
{
    long long value = 0;
    if (input_number(word, -INT_MAX, INT_MAX, &value)) {
        *number = (int)value;
        return true;
    }
    bool all_digits = strspn(word.start, "0123456789") == word.length;
    return refuse_word(word, all_digits ? "has too many digits" : "is not a whole number",
                       error);
}

bool tromino_read_header(InputLines *lines, int max_k, Floor *floor, InputError *error)
{
    static const char *const names[HEADER_NUMBERS] = {"k", "r", "c"};
    int values[HEADER_NUMBERS] = {0};
    InputLine line = input_word_of(""), word;
    for (int i = 0; i < HEADER_NUMBERS; i++) {
        while (!next_word(&line, &word))
            if (!next_filled_line(lines, &line))
                return input_fail(
                    error, 0, "%s is missing; give three numbers k r c, as in 2 2 3", names[i]);
        if (!to_number(word, &values[i], error))
            return false;
        int limit = i == 0 ? max_k : 1 << values[0];
        if (values[i] < 1 || values[i] > limit)
            return input_fail(error, line.number, "%s is %d, but must be from 1 to %d",
                              names[i], values[i], limit);
    }
    if (next_word(&line, &word))
        return refuse_word(word, "follows k r c, where the line should end", error);
    tromino_clear(floor, 1 << values[0], (Cell){values[1] - 1, values[2] - 1});
    return true;
}

static bool read_row(InputLine line, int row, Floor *floor, InputError *error)
{
    int count = 0;
    for (InputLine word; next_word(&line, &word); count++) {
        if (input_word_is(word, "."))
            return input_fail(error, line.number,
                              "row %d, column %d is still a dot; give it a tile's number",
                              row + 1, count + 1);
        int number = 0;
        if (!to_number(word, &number, error))
            return false;
        if (count < floor->side)
            floor->number[row][count] = number;
    }
    if (count != floor->side)
        return input_fail(error, line.number,
                          "row %d needs %d numbers with spaces between them, and has %d",
                          row + 1, floor->side, count);
    return true;
}

bool tromino_read_rows(InputLines *lines, Floor *floor, InputError *error)
{
    for (int row = 0; row < floor->side; row++) {
        InputLine line;
        if (!next_filled_line(lines, &line))
            return input_fail(error, 0, "the floor needs %d rows, and has %d", floor->side,
                              row);
        if (!read_row(line, row, floor, error))
            return false;
    }
    return true;
}

long tromino_next_line(InputLines lines)
{
    InputLine line;
    return next_filled_line(&lines, &line) ? line.number : 0;
}

static bool is_at_end(InputLines lines, const char *last, InputError *error)
{
    long line = tromino_next_line(lines);
    return line == 0 || input_fail(error, line, "nothing may follow %s", last);
}

bool tromino_read_floor(FILE *stream, Floor *floor, InputError *error)
{
    char *text = input_read_all(stream, MAX_FLOOR_TEXT, error);
    if (text == NULL)
        return false;
    InputLines lines = input_lines(text);
    bool read =
        tromino_read_header(&lines, MAX_K, floor, error) && is_at_end(lines, "k r c", error);
    free(text);
    return read;
}

bool tromino_read_tiling(FILE *stream, Floor *floor, InputError *error)
{
    char *text = input_read_all(stream, MAX_FLOOR_TEXT, error);
    if (text == NULL)
        return false;
    InputLines lines = input_lines(text);
    bool read = tromino_read_rows(&lines, floor, error) &&
                is_at_end(lines, "the floor's last row", error);
    free(text);
    return read;
}
