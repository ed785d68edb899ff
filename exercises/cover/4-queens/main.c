// Ready-made: reads N, and prints your count of placements and then your board.
#include "queens.h"

#include <inttypes.h>
#include <stdlib.h>

static void print_board(const Board *board, int side)
{
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++)
            putchar(board->queen[row][column] ? 'Q' : '.');
        putchar('\n');
    }
}

int main(void)
{
    QueensInput input;
    InputError error;
    if (!queens_input_read(stdin, &input, &error))
        return input_refuse(&error);

    Board board = {0};
    uint64_t count = queens_solve(input, &board);
    printf("%" PRIu64 "\n", count);
    if (count > 0)
        print_board(&board, input.side);
    return EXIT_SUCCESS;
}
