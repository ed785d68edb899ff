// Sets of cells as bits. This file is optional: see shortest.h.
#include "shortest.h"

void board_init(Board *board, const Maze *maze)
{
    // solution: begin
    // stub: // TODO: set the bits of the floor and of its open sides, and copy the distances.
    // stub: (void)maze;
    // stub: *board = (Board){0};
    int cells = maze->rows * maze->columns;
    *board = (Board){.columns = maze->columns, .words = (cells + WORD_BITS - 1) / WORD_BITS};
    Distances distances;
    measure_distances(maze, &distances);
    for (int number = 0; number < cells; number++) {
        Cell cell = {number / maze->columns, number % maze->columns};
        if (maze_kind(maze, cell) != CELL_FLOOR)
            continue;
        Word bit = (Word)1 << number % WORD_BITS;
        board->floor[number / WORD_BITS] |= bit;
        for (Direction side = UP; side <= LEFT; side++)
            if (!maze_has_wall(maze, cell, side))
                board->open[side][number / WORD_BITS] |= bit;
        board->distance[number] = distances.at[cell.row][cell.column];
        if (board->distance[number] > board->farthest)
            board->farthest = board->distance[number];
    }
    // solution: end
}

// solution: begin
// By how much a step changes a cell's number, up or down: from 1 to WORD_BITS.
static int stride(const Board *board, Direction command)
{
    return command == LEFT || command == RIGHT ? 1 : board->columns;
}

static bool raises_numbers(Direction command)
{
    return command == RIGHT || command == DOWN;
}

// A word of a set whose bits all move up, with those that spill over from the word below. C
// does not define a shift by all 64 bits, so that one is made in two.
static Word raised(Word word, Word below, int bits)
{
    return word << (bits - 1) << 1 | below >> (WORD_BITS - bits);
}

static Word lowered(Word word, Word above, int bits)
{
    return word >> (bits - 1) >> 1 | above << (WORD_BITS - bits);
}

// solution: end
void board_forward(const Board *board, const Word *before, Direction command, Word *after)
{
    // solution: begin
    // stub: // TODO: shift the turtles that can move, and add those that bump.
    // stub: (void)board;
    // stub: (void)before;
    // stub: (void)command;
    // stub: (void)after;
    const Word *open = board->open[command];
    int bits = stride(board, command), words = board->words;
    Word previous = 0;
    if (raises_numbers(command)) {
        for (int i = 0; i < words; i++) {
            Word moving = before[i] & open[i], bumping = before[i] & ~open[i];
            after[i] = (raised(moving, previous, bits) & board->floor[i]) | bumping;
            previous = moving;
        }
    } else {
        for (int i = words - 1; i >= 0; i--) {
            Word moving = before[i] & open[i], bumping = before[i] & ~open[i];
            after[i] = (lowered(moving, previous, bits) & board->floor[i]) | bumping;
            previous = moving;
        }
    }
    // solution: end
}

void board_backward(const Board *board, const Word *after, Direction command, Word *before)
{
    // solution: begin
    // stub: // TODO: find the cells that step into the set, and those in it that bump.
    // stub: (void)board;
    // stub: (void)after;
    // stub: (void)command;
    // stub: (void)before;
    const Word *open = board->open[command];
    int bits = stride(board, command), words = board->words;
    Word previous = 0;
    if (raises_numbers(command)) {
        for (int i = words - 1; i >= 0; i--) {
            Word word = after[i];
            before[i] = (lowered(word, previous, bits) & open[i]) | (word & ~open[i]);
            previous = word;
        }
    } else {
        for (int i = 0; i < words; i++) {
            Word word = after[i];
            before[i] = (raised(word, previous, bits) & open[i]) | (word & ~open[i]);
            previous = word;
        }
    }
    // solution: end
}
