#include "board.h"

void board_init(Board *board, const Maze *maze)
{
    int words = (maze->rows * maze->columns + WORD_BITS - 1) / WORD_BITS;
    *board = (Board){.rows = maze->rows, .columns = maze->columns, .words = words};
    for (int row = 0; row < maze->rows; row++) {
        for (int column = 0; column < maze->columns; column++) {
            Cell cell = {row, column};
            bool is_inland[DIRECTION_COUNT] = {[UP] = row > 0,
                                               [RIGHT] = column + 1 < maze->columns,
                                               [DOWN] = row + 1 < maze->rows,
                                               [LEFT] = column > 0};
            if (maze_kind(maze, cell) == CELL_FLOOR)
                board_put(board, board->floor, cell);
            for (Direction side = UP; side <= LEFT; side++) {
                if (!maze_has_wall(maze, cell, side))
                    board_put(board, board->open[side], cell);
                if (is_inland[side])
                    board_put(board, board->inland[side], cell);
            }
        }
    }
}

bool board_has(const Board *board, const Word set[], Cell cell)
{
    int number = cell.row * board->columns + cell.column;
    return (set[number / WORD_BITS] >> number % WORD_BITS & 1) != 0;
}

void board_put(const Board *board, Word set[], Cell cell)
{
    int number = cell.row * board->columns + cell.column;
    set[number / WORD_BITS] |= (Word)1 << number % WORD_BITS;
}

static inline int count_bits(const Word set[], int words)
{
    int count = 0;
    for (int i = 0; i < words; i++)
        count += __builtin_popcountll(set[i]);
    return count;
}

#if defined(__x86_64__)
// The first of these processors had no instruction that counts bits, so compilers must be told
// that they may use it.
__attribute__((target("popcnt"))) static int count_bits_fast(const Word set[], int words)
{
    return count_bits(set, words);
}
#endif

int board_count(const Board *board, const Word set[])
{
#if defined(__x86_64__)
    if (__builtin_cpu_supports("popcnt"))
        return count_bits_fast(set, board->words);
#endif
    return count_bits(set, board->words);
}

// A step changes a cell's number by 1, or by the number of columns. The bits that a shift
// pushes out of one word spill into the next. C does not define a shift by all 64 bits, so each
// is made in two.
void board_slide(const Board *board, Word set[], Direction direction)
{
    const Word *inland = board->inland[direction];
    int bits = direction == LEFT || direction == RIGHT ? 1 : board->columns;
    Word spilled = 0;
    if (direction == RIGHT || direction == DOWN) {
        for (int i = 0, words = board->words; i < words; i++) {
            Word word = set[i] & inland[i];
            set[i] = word << (bits - 1) << 1 | spilled;
            spilled = word >> (WORD_BITS - bits);
        }
    } else {
        for (int i = board->words - 1; i >= 0; i--) {
            Word word = set[i] & inland[i];
            set[i] = word >> (bits - 1) >> 1 | spilled;
            spilled = word << (WORD_BITS - bits);
        }
    }
}

void board_print(const Board *board, const Word set[])
{
    for (int row = 0; row < board->rows; row++) {
        for (int column = 0; column < board->columns; column++)
            fputc(board_has(board, set, (Cell){row, column}) ? '*' : '.', stderr);
        fputc('\n', stderr);
    }
    fputc('\n', stderr);
}
