#include "turtle/herd.h"

bool herd_has(const Herd *herd, Cell cell)
{
    return (herd->rows[cell.row] >> cell.column & 1) != 0;
}

void herd_add(Herd *herd, Cell cell)
{
    herd->rows[cell.row] |= (uint64_t)1 << cell.column;
}

Ground ground_of(const Maze *maze)
{
    Ground ground = {.rows = maze->rows};
    for (int row = 0; row < maze->rows; row++) {
        for (Cell cell = {row, 0}; cell.column < maze->columns; cell.column++) {
            if (maze_kind(maze, cell) == CELL_FLOOR)
                herd_add(&ground.floor, cell);
            for (Direction side = UP; side <= LEFT; side++)
                if (!maze_has_wall(maze, cell, side))
                    herd_add(&ground.open[side], cell);
        }
    }
    return ground;
}

int herd_count(const Ground *ground, const Herd *herd)
{
    int count = 0;
    for (int row = 0; row < ground->rows; row++)
        count += __builtin_popcountll(herd->rows[row]);
    return count;
}

// A row of cells moved toward `side`. Rows are visited in that direction, and `carried` hands
// each one on to the next.
static uint64_t slide(uint64_t cells, Direction side, uint64_t *carried)
{
    uint64_t arriving = side == RIGHT ? cells << 1 : side == LEFT ? cells >> 1 : *carried;
    *carried = cells;
    return arriving;
}

bool herd_push(const Ground *ground, Herd *herd, Direction command)
{
    uint64_t carried = 0, any = 0;
    for (int i = 0; i < ground->rows; i++) {
        int row = command == UP ? ground->rows - 1 - i : i;
        uint64_t cells = herd->rows[row], open = ground->open[command].rows[row];
        cells = (cells & ~open) | slide(cells & open, command, &carried);
        any |= herd->rows[row] = cells & ground->floor.rows[row];
    }
    return any != 0;
}

bool herd_pull(const Ground *ground, Herd *herd, Direction command)
{
    Direction back = direction_opposite(command);
    uint64_t carried = 0, any = 0;
    for (int i = 0; i < ground->rows; i++) {
        int row = back == UP ? ground->rows - 1 - i : i;
        uint64_t cells = herd->rows[row], open = ground->open[command].rows[row];
        cells = (cells & ~open) | (slide(cells, back, &carried) & open);
        any |= herd->rows[row] = cells & ground->floor.rows[row];
    }
    return any != 0;
}

int herd_time_to_clear(const Ground *ground, const Commands *commands)
{
    Herd herd = ground->floor;
    if (herd_count(ground, &herd) == 0)
        return 0;
    for (int i = 0; i < commands->count; i++)
        if (!herd_push(ground, &herd, commands->items[i]))
            return i + 1;
    return -1;
}

Herd herd_stranded(const Ground *ground, const Commands *commands)
{
    Herd herd = ground->floor;
    for (int i = commands->count - 1; i >= 0; i--)
        if (!herd_pull(ground, &herd, commands->items[i]))
            break;
    return herd;
}
