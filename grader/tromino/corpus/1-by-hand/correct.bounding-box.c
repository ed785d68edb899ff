#include "valid.h"

static int spread(int x, int y, int z)
{
    int low = x, high = x;
    if (y < low)
        low = y;
    if (z < low)
        low = z;
    if (y > high)
        high = y;
    if (z > high)
        high = z;
    return high - low;
}

static int same(Cell p, Cell q)
{
    return p.row == q.row && p.column == q.column;
}

bool is_tromino(Cell a, Cell b, Cell c)
{
    if (same(a, b) || same(b, c) || same(a, c))
        return false;
    int h = spread(a.row, b.row, c.row), w = spread(a.column, b.column, c.column);
    return h == 1 && w == 1;
}

bool tile_is_valid(const Floor *f, int number)
{
    Cell at[3];
    int n = 0;
    for (int i = 0; i < f->side * f->side; i++) {
        if (f->number[i / f->side][i % f->side] == number) {
            if (n < 3)
                at[n] = (Cell){i / f->side, i % f->side};
            n++;
        }
    }
    if (n != 3)
        return false;
    return is_tromino(at[0], at[1], at[2]);
}

bool tiling_is_valid(const Floor *f)
{
    if (f->number[f->pillar.row][f->pillar.column] != 0)
        return false;
    int zeros = 0;
    bool ok = true;
    for (int r = 0; r < f->side; r++) {
        for (int c = 0; c < f->side; c++) {
            int x = f->number[r][c];
            if (x < 0)
                return false;
            if (x == 0)
                zeros++;
            else
                ok = ok && tile_is_valid(f, x);
        }
    }
    return ok && zeros == 1;
}
