#include "small_maze.h"

// The cells of the floor that come before `cell` in reading order.
static int place_of(const Board *board, Cell cell)
{
    int place = 0;
    for (int number = 0; number < cell.row * board->columns + cell.column; number++)
        place += (int)(board->floor[number / WORD_BITS] >> number % WORD_BITS & 1);
    return place;
}

static int place_after(const SmallMaze *small, const Board *board, Cell cell, Direction command)
{
    if (board_has(board, board->open[command], cell)) {
        cell.row += (command == DOWN) - (command == UP);
        cell.column += (command == RIGHT) - (command == LEFT);
    }
    return board_has(board, board->floor, cell) ? place_of(board, cell) : small->out;
}

bool small_maze_init(SmallMaze *small, const Maze *maze)
{
    *small = (SmallMaze){.out = maze_count(maze, CELL_FLOOR)};
    if (small->out > WORD_BITS)
        return false;
    Board board;
    board_init(&board, maze);
    for (int row = 0, place = 0; row < maze->rows; row++) {
        for (Cell cell = {row, 0}; cell.column < maze->columns; cell.column++) {
            if (maze_kind(maze, cell) != CELL_FLOOR)
                continue;
            for (Direction command = UP; command <= LEFT; command++)
                small->next[place][command] = place_after(small, &board, cell, command);
            small->floor |= (Word)1 << place++;
        }
    }
    for (Direction command = UP; command <= LEFT; command++)
        small->next[small->out][command] = small->out;
    return true;
}

// `rest & (rest - 1)` is `rest` without its lowest 1, and __builtin_ctzll() is that bit's
// number.
Word small_maze_step(const SmallMaze *small, Word crowd, Direction command)
{
    Word after = 0;
    for (Word rest = crowd; rest != 0; rest &= rest - 1) {
        int place = small->next[__builtin_ctzll(rest)][command];
        if (place != small->out)
            after |= (Word)1 << place;
    }
    return after;
}

int small_maze_places(Word crowd, int places[WORD_BITS])
{
    int count = 0;
    for (Word rest = crowd; rest != 0; rest &= rest - 1)
        places[count++] = __builtin_ctzll(rest);
    return count;
}
