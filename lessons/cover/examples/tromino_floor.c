// Prints the DLX file for tiling a square floor with L-trominoes.
// Usage: tromino_floor SIDE [ROW COLUMN], where the last two place a pillar, counted from 1.
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    MAX_SIDE = 1024
};

typedef struct {
    int row;
    int column;
} Cell;

// A number from 1 to `most`, or else 0.
static int read_number(const char *word, int most)
{
    char *end;
    long number = strtol(word, &end, 10);
    return *end == '\0' && number >= 1 && number <= most ? (int)number : 0;
}

static bool same_cell(Cell a, Cell b)
{
    return a.row == b.row && a.column == b.column;
}

// An L is a 2 by 2 square less one of its four cells.
static void print_option(Cell corner, int left_out, Cell pillar)
{
    Cell cells[3];
    for (int i = 0; i < 3; i++) {
        int place = i < left_out ? i : i + 1;
        cells[i] = (Cell){corner.row + place / 2, corner.column + place % 2};
        if (same_cell(cells[i], pillar))
            return;
    }
    for (int i = 0; i < 3; i++)
        printf("%d,%d%c", cells[i].row, cells[i].column, i < 2 ? ' ' : '\n');
}

int main(int argc, char **argv)
{
    int side = argc == 2 || argc == 4 ? read_number(argv[1], MAX_SIDE) : 0;
    Cell pillar = {0, 0};
    if (argc == 4)
        pillar = (Cell){read_number(argv[2], side), read_number(argv[3], side)};
    if (side < 2 || (argc == 4 && (pillar.row == 0 || pillar.column == 0))) {
        fprintf(stderr, "Usage: tromino_floor SIDE [ROW COLUMN], with a side from 2 to %d\n",
                MAX_SIDE);
        return EXIT_FAILURE;
    }
    for (int row = 1; row <= side; row++)
        for (int column = 1; column <= side; column++)
            if (!same_cell((Cell){row, column}, pillar))
                printf("%d,%d ", row, column);
    printf("\n");
    for (int row = 1; row < side; row++)
        for (int column = 1; column < side; column++)
            for (int left_out = 0; left_out < 4; left_out++)
                print_option((Cell){row, column}, left_out, pillar);
    return EXIT_SUCCESS;
}
