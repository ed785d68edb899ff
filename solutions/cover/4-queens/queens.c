// N queens as exact cover: a queen on a square is an option.
#include "queens.h"

// solution: begin
// stub: // TODO: your own types and helpers go here.
enum {
    MAX_DIAGONALS = 2 * QUEENS_MAX_SIDE - 1, // In each direction.
    LINES_PER_SQUARE = 4,
    NO_ITEM = -1
};

// The item of each line of the board.
typedef struct {
    int row[QUEENS_MAX_SIDE];
    int column[QUEENS_MAX_SIDE];
    int rising[MAX_DIAGONALS];  // By row + column.
    int falling[MAX_DIAGONALS]; // By row - column + side - 1.
} Lines;

// The first and the last diagonal are single corner squares, which cannot hold two queens.
static void add_diagonals(Instance *instance, const char *name, int side, int *items)
{
    int last = 2 * side - 2;
    items[0] = items[last] = NO_ITEM;
    for (int i = 1; i < last; i++)
        items[i] = instance_add_secondary(instance, "%s%d", name, i);
}

static void add_square(Instance *instance, const Lines *lines, int side, int row, int column)
{
    int items[LINES_PER_SQUARE] = {lines->row[row], lines->column[column]};
    int size = 2;
    int rising = lines->rising[row + column];
    int falling = lines->falling[row - column + side - 1];
    if (rising != NO_ITEM)
        items[size++] = rising;
    if (falling != NO_ITEM)
        items[size++] = falling;
    instance_add_option(instance, items, size);
}

// Where the first placement goes.
typedef struct {
    int side;
    Board *board;
    bool is_filled;
} Keeper;

static bool keep_first(void *context, const int *options, int count)
{
    Keeper *keeper = context;
    int side = keeper->side;
    for (int i = 0; i < count && !keeper->is_filled; i++)
        if (options[i] < side * side) // Any later option is slack, and no queen.
            keeper->board->queen[options[i] / side][options[i] % side] = true;
    keeper->is_filled = true;
    return true;
}
// solution: end

Instance queens_encode(int side)
{
    Instance instance = {0};
    // solution: begin
    // stub: // TODO: add your items, and then an option for each square.
    // stub: (void)side;
    Lines lines = {0};
    for (int i = 0; i < side; i++) {
        lines.row[i] = instance_add_primary(&instance, "r%d", i);
        lines.column[i] = instance_add_primary(&instance, "c%d", i);
    }
    add_diagonals(&instance, "a", side, lines.rising);
    add_diagonals(&instance, "b", side, lines.falling);
    for (int row = 0; row < side; row++)
        for (int column = 0; column < side; column++)
            add_square(&instance, &lines, side, row, column);
    // solution: end
    return instance;
}

uint64_t queens_solve(QueensInput input, Board *board)
{
    // solution: begin
    // stub: // TODO: encode, reduce if asked to, and search with links_search().
    // stub: (void)input;
    // stub: (void)board;
    // stub: return 0;
    Instance instance = queens_encode(input.side);
    if (input.reduced) {
        Instance reduced = reduce_to_primary(&instance);
        instance_free(&instance);
        instance = reduced;
    }
    Keeper keeper = {.side = input.side, .board = board};
    uint64_t count = links_search(&instance, keep_first, &keeper);
    instance_free(&instance);
    return count;
    // solution: end
}
