#include "queens_input.h"

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_QUOTE = 30
};

static bool read_word(InputLine word, QueensInput *input, InputError *error)
{
    static const char reduced[] = "reduced";
    int shown = word.length < LONGEST_QUOTE ? (int)word.length : LONGEST_QUOTE;
    if (input->side == 0) {
        char *end = NULL;
        long side = strtol(word.start, &end, 10);
        if (end != word.start + word.length || side < 1 || side > QUEENS_MAX_SIDE)
            return input_fail(error, word.number,
                              "N must be a whole number from 1 to %d, not \"%.*s\"",
                              QUEENS_MAX_SIDE, shown, word.start);
        input->side = (int)side;
        return true;
    }
    if (input->reduced || word.length != strlen(reduced) ||
        memcmp(word.start, reduced, word.length) != 0)
        return input_fail(error, word.number,
                          "\"%.*s\" is one word too many; only \"reduced\" may follow N", shown,
                          word.start);
    input->reduced = true;
    return true;
}

bool queens_input_parse(const char *text, QueensInput *input, InputError *error)
{
    *input = (QueensInput){0};
    InputLines lines = input_lines(text);
    InputLine line;
    while (input_next_line(&lines, &line)) {
        const char *at = line.start + strspn(line.start, " \t");
        while (at < line.start + line.length) {
            InputLine word = {at, strcspn(at, " \t\r\n"), line.number};
            if (!read_word(word, input, error))
                return false;
            at += word.length + strspn(at + word.length, " \t");
        }
    }
    return input->side > 0 || input_fail(error, 0, "the input is empty; give N, such as 8");
}

bool queens_input_read(FILE *stream, QueensInput *input, InputError *error)
{
    char *text = input_read_all(stream, QUEENS_MAX_BYTES, error);
    bool good = text != NULL && queens_input_parse(text, input, error);
    free(text);
    return good;
}
