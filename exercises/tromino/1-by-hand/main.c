// Ready-made. Reads floors, each `k r c` and then its rows, and prints `valid` or `invalid`
// for each, as your tiling_is_valid() decides.
#include "../given/floor_text.h"
#include "valid.h"

#include <stdlib.h>

static bool judge_floors(InputLines lines, InputError *error)
{
    static Floor floor; // Too large for the stack.
    do {
        if (!tromino_read_header(&lines, MAX_CHECKED_K, &floor, error) ||
            !tromino_read_rows(&lines, &floor, error))
            return false;
        puts(tiling_is_valid(&floor) ? "valid" : "invalid");
    } while (tromino_next_line(lines) != 0);
    return true;
}

int main(void)
{
    InputError error;
    char *text = input_read_all(stdin, MAX_FLOOR_TEXT, &error);
    bool judged = text != NULL && judge_floors(input_lines(text), &error);
    free(text);
    return judged ? EXIT_SUCCESS : input_refuse(&error);
}
