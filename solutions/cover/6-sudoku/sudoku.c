// Sudoku as exact cover: a move is an option, and its items are the demands that it meets.
#include "sudoku.h"

// solution: begin
// stub: // TODO: your own types and helpers go here.
// The four kinds of demand. There are 9 x 9 of each.
typedef enum {
    CELL_IS_FILLED,
    ROW_HAS_DIGIT,
    COLUMN_HAS_DIGIT,
    BOX_HAS_DIGIT,
    DEMAND_KINDS
} Demand;

// Both indices run from 0 to 8.
static int item_of(Demand kind, int major, int minor)
{
    return ((int)kind * SUDOKU_SIDE + major) * SUDOKU_SIDE + minor;
}

// Adds the items in the order of item_of().
static void add_items(Instance *instance)
{
    static const char letters[DEMAND_KINDS] = {'p', 'r', 'c', 'b'};
    for (int kind = 0; kind < DEMAND_KINDS; kind++)
        for (int major = 1; major <= SUDOKU_SIDE; major++)
            for (int minor = 1; minor <= SUDOKU_SIDE; minor++)
                instance_add_primary(instance, "%c%d%d", letters[kind], major, minor);
}

// Returns the option's number.
static int add_move(Instance *instance, Move move)
{
    int box = move.row / SUDOKU_BOX * SUDOKU_BOX + move.column / SUDOKU_BOX;
    int items[] = {
        item_of(CELL_IS_FILLED, move.row, move.column),
        item_of(ROW_HAS_DIGIT, move.row, move.digit - 1),
        item_of(COLUMN_HAS_DIGIT, move.column, move.digit - 1),
        item_of(BOX_HAS_DIGIT, box, move.digit - 1),
    };
    return instance_add_option(instance, items, (int)(sizeof items / sizeof items[0]));
}

// What the search has found so far.
typedef struct {
    const Move *moves;
    Sudoku *solution;
    int found;
} Tally;

static bool keep_until_second(void *context, const int *options, int count)
{
    Tally *tally = context;
    for (int i = 0; i < count; i++) {
        Move move = tally->moves[options[i]];
        tally->solution->digit[move.row][move.column] = (unsigned char)move.digit;
    }
    tally->found++;
    return tally->found < 2; // A second solution settles the matter.
}
// solution: end

Instance sudoku_encode(const Sudoku *puzzle, Move moves[SUDOKU_MAX_MOVES])
{
    Instance instance = {0};
    // solution: begin
    // stub: // TODO: add the items, and an option for each move that the puzzle allows.
    // stub: (void)puzzle;
    // stub: (void)moves;
    add_items(&instance);
    for (int row = 0; row < SUDOKU_SIDE; row++) {
        for (int column = 0; column < SUDOKU_SIDE; column++) {
            int given = puzzle->digit[row][column];
            for (int digit = 1; digit <= SUDOKU_SIDE; digit++) {
                Move move = {row, column, digit};
                if (given == SUDOKU_BLANK || given == digit)
                    moves[add_move(&instance, move)] = move;
            }
        }
    }
    // solution: end
    return instance;
}

Solutions sudoku_solve(const Sudoku *puzzle, Sudoku *solution)
{
    // solution: begin
    // stub: // TODO: encode, and search with links_search() for as long as it takes to know.
    // stub: (void)puzzle;
    // stub: (void)solution;
    // stub: return SOLUTIONS_NONE;
    Move moves[SUDOKU_MAX_MOVES];
    Instance instance = sudoku_encode(puzzle, moves);
    Tally tally = {.moves = moves, .solution = solution};
    links_search(&instance, keep_until_second, &tally);
    instance_free(&instance);
    if (tally.found == 0)
        return SOLUTIONS_NONE;
    return tally.found == 1 ? SOLUTIONS_ONE : SOLUTIONS_MANY;
    // solution: end
}
