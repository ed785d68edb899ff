#include "queens_input.h"

#include <stdlib.h>

static bool read_word(InputLine word, QueensInput *input, InputError *error)
{
    if (input->side == 0) {
        long long side = 0;
        if (!input_number(word, 1, QUEENS_MAX_SIDE, &side))
            return input_fail(error, word.number,
                              "N must be a whole number from 1 to %d, not \"%s\"",
                              QUEENS_MAX_SIDE, input_quote(word).text);
        input->side = (int)side;
        return true;
    }
    if (input->reduced || !input_word_spells(word, "reduced"))
        return input_fail(error, word.number,
                          "\"%s\" is one word too many; only \"reduced\" may follow N",
                          input_quote(word).text);
    input->reduced = true;
    return true;
}

bool queens_input_parse(const char *text, QueensInput *input, InputError *error)
{
    *input = (QueensInput){0};
    InputLines lines = input_lines(text);
    for (InputLine line; input_next_line(&lines, &line);)
        for (InputLine word; input_next_word(&line, "", &word);)
            if (!read_word(word, input, error))
                return false;
    return input->side > 0 || input_fail(error, 0, "the input is empty; give N, such as 8");
}

bool queens_input_read(FILE *stream, QueensInput *input, InputError *error)
{
    char *text = input_read_all(stream, QUEENS_MAX_BYTES, error);
    bool good = text != NULL && queens_input_parse(text, input, error);
    free(text);
    return good;
}
