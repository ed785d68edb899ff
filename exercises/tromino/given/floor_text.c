#include "floor_text.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_QUOTE = 20,
    HEADER_NUMBERS = 3
};

static void advance(InputLine *line, size_t count)
{
    line->start += count;
    line->length -= count;
}

// The length of the separator that the line begins with, or 0.
static size_t separator_length(InputLine line)
{
    static const char no_break_space[] = "\xC2\xA0"; // Comes with text copied from a page.
    if (line.length >= 2 && memcmp(line.start, no_break_space, 2) == 0)
        return 2;
    return line.length > 0 && strchr(" \t,;|", line.start[0]) != NULL ? 1 : 0;
}

// Skips separators, and says whether a word follows them.
static bool has_word(InputLine *line)
{
    while (separator_length(*line) > 0)
        advance(line, separator_length(*line));
    return line->length > 0 && line->start[0] != '#';
}

static InputLine take_word(InputLine *line)
{
    InputLine word = {line->start, 0, line->number};
    while (line->length > 0 && line->start[0] != '#' && separator_length(*line) == 0) {
        advance(line, 1);
        word.length++;
    }
    return word;
}

static bool next_filled_line(InputLines *lines, InputLine *line)
{
    while (input_next_line(lines, line))
        if (has_word(line))
            return true;
    return false;
}

static bool refuse_word(InputLine word, const char *cause, InputError *error)
{
    int length = word.length < LONGEST_QUOTE ? (int)word.length : LONGEST_QUOTE;
    return input_fail(error, word.number, "\"%.*s%s\" %s", length, word.start,
                      word.length > LONGEST_QUOTE ? "..." : "", cause);
}

static bool to_number(InputLine word, int *number, InputError *error)
{
    char *end = NULL;
    long long value = strtoll(word.start, &end, 10);
    if (end != word.start + word.length)
        return refuse_word(word, "is not a whole number", error);
    if (value < -INT_MAX || value > INT_MAX)
        return refuse_word(word, "has too many digits", error);
    *number = (int)value;
    return true;
}

bool tromino_read_header(InputLines *lines, int max_k, Floor *floor, InputError *error)
{
    static const char *const names[HEADER_NUMBERS] = {"k", "r", "c"};
    int values[HEADER_NUMBERS] = {0};
    InputLine line = {0};
    for (int i = 0; i < HEADER_NUMBERS; i++) {
        if (!has_word(&line) && !next_filled_line(lines, &line))
            return input_fail(error, 0, "%s is missing; give three numbers k r c, as in 2 2 3",
                              names[i]);
        if (!to_number(take_word(&line), &values[i], error))
            return false;
        int limit = i == 0 ? max_k : 1 << values[0];
        if (values[i] < 1 || values[i] > limit)
            return input_fail(error, line.number, "%s is %d, but must be from 1 to %d",
                              names[i], values[i], limit);
    }
    if (has_word(&line))
        return refuse_word(take_word(&line), "follows k r c, where the line should end", error);
    tromino_clear(floor, 1 << values[0], (Cell){values[1] - 1, values[2] - 1});
    return true;
}

static bool read_row(InputLine line, int row, Floor *floor, InputError *error)
{
    int count = 0;
    for (; has_word(&line); count++) {
        InputLine word = take_word(&line);
        if (word.length == 1 && word.start[0] == '.')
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
