// One command for a whole set of cells, forward and backward. The contracts are in shortest.h,
// and the sets are explained in given/board.h.
#include "shortest.h"

// solution: begin
// Both ways, the result is the cells that bump under `command`, and the cells that the set
// reaches by a step toward `heading`.
static void move(const Board *board, const Word set[], Direction command, Direction heading,
                 Word result[])
{
    int words = board->words;
    for (int i = 0; i < words; i++)
        result[i] = set[i] & board->open[heading][i];
    board_slide(board, result, heading);
    for (int i = 0; i < words; i++)
        result[i] = (result[i] & board->floor[i]) | (set[i] & ~board->open[command][i]);
}

// solution: end
void move_forward(const Board *board, const Word before[], Direction command, Word after[])
{
    // solution: begin
    // stub: // TODO (step 5): slide the turtles that can move, and add those that bump.
    // stub: (void)board;
    // stub: (void)before;
    // stub: (void)command;
    // stub: (void)after;
    move(board, before, command, command, after);
    // solution: end
}

void move_backward(const Board *board, const Word after[], Direction command, Word before[])
{
    // solution: begin
    // stub: // TODO (step 7): find the cells that step into the set, or bump in it.
    // stub: (void)board;
    // stub: (void)after;
    // stub: (void)command;
    // stub: (void)before;
    // A gap is open both ways, so a step back from the set finds those that step into it.
    move(board, after, command, direction_opposite(command), before);
    // solution: end
}
