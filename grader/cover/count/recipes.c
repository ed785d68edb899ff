#include "cover/count/recipes.h"

#include "base/fatal.h"
#include "base/list.h"
#include "base/random.h"
#include "cover/count/tilings.h"
#include "cover/matrix_text.h"
#include "given/input.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_NUMBERS = 5,
    MOST_CELLS = 1000000,
    WIDEST_RANDOM = 32,
    LARGEST_BOX = 5,
    LARGEST_GRID = 625
};

typedef struct {
    const char *name;
    bool (*build)(Instance *instance, const int *numbers); // Numbers left out are 0.
    int required;
    int most[MOST_NUMBERS]; // The largest value of each number; 0 for those it does not take.
} Recipe;

static void add_items(Instance *instance, const char *prefix, int count, bool is_primary)
{
    for (int i = 1; i <= count; i++)
        (is_primary ? instance_add_primary : instance_add_secondary)(instance, "%s%d", prefix,
                                                                     i);
}

// The four corner diagonals have one square each, so they need no item.
static bool queens(Instance *instance, const int *numbers)
{
    int n = numbers[0];
    int diagonals = n > 1 ? 2 * n - 3 : 0;
    add_items(instance, "r", n, true);
    add_items(instance, "c", n, true);
    add_items(instance, "a", diagonals, false);
    add_items(instance, "b", diagonals, false);
    for (int square = 0; square < n * n; square++) {
        int row = square / n;
        int column = square % n;
        int items[4] = {row, n + column};
        int size = 2;
        int crossing[2] = {row + column - 1, row - column + n - 2};
        for (int way = 0; way < 2; way++)
            if (crossing[way] >= 0 && crossing[way] < diagonals)
                items[size++] = 2 * n + way * diagonals + crossing[way];
        instance_add_option(instance, items, size);
    }
    return true;
}

static bool tiling(Instance *instance, const int *numbers, int piece_size)
{
    TilingBoard board = {numbers[0], numbers[1], numbers[2]};
    if (board.hole >= board.rows || board.hole >= board.columns ||
        board.rows > MOST_CELLS / (piece_size == 5 ? 100 : 1) / board.columns)
        return false;
    cover_tiling_build(instance, board, piece_size);
    return true;
}

static bool dominoes(Instance *instance, const int *numbers)
{
    return tiling(instance, numbers, 2);
}

static bool trominoes(Instance *instance, const int *numbers)
{
    return tiling(instance, numbers, 3);
}

static bool pentominoes(Instance *instance, const int *numbers)
{
    return tiling(instance, numbers, 5);
}

static bool chain(Instance *instance, const int *numbers)
{
    Random random = {(uint64_t)numbers[1]};
    int *order = random_order(&random, numbers[0]);
    add_items(instance, "i", numbers[0], true);
    for (int i = 0; i + 1 < numbers[0]; i++)
        instance_add_option(instance, numbers[1] != 0 ? order + i : (int[]){i, i + 1}, 2);
    free(order);
    return true;
}

static bool partitions(Instance *instance, const int *numbers)
{
    add_items(instance, "", numbers[0], true);
    for (int subset = 1; subset < 1 << numbers[0]; subset++) {
        int items[CHAR_BIT * sizeof subset];
        int size = 0;
        for (int item = 0; item < numbers[0]; item++)
            if (subset >> item & 1)
                items[size++] = item;
        instance_add_option(instance, items, size);
    }
    return true;
}

// The items that it adds are the n values, and then the 2n slots.
static void add_langford(Instance *instance, int n)
{
    int values = instance->item_count, slots = values + n;
    add_items(instance, "", n, true);
    add_items(instance, "s", 2 * n, true);
    for (int value = 1; value <= n; value++)
        for (int slot = slots; slot + value + 1 < slots + 2 * n; slot++)
            instance_add_option(instance, (int[]){values + value - 1, slot, slot + value + 1},
                                3);
}

static bool langford(Instance *instance, const int *numbers)
{
    add_langford(instance, numbers[0]);
    return true;
}

static bool random_options(Instance *instance, const int *numbers)
{
    Random random = {(uint64_t)numbers[4]};
    add_items(instance, "p", numbers[0], true);
    add_items(instance, "s", numbers[1], false);
    int widest = numbers[3] < instance->item_count ? numbers[3] : instance->item_count;
    for (int option = 0; widest > 0 && option < numbers[2]; option++) {
        int items[WIDEST_RANDOM] = {random_below(&random, instance->primary_count)};
        int wanted = 1 + random_below(&random, widest);
        for (int size = 1; size < wanted;) {
            items[size] = random_below(&random, instance->item_count);
            int first = 0;
            while (items[first] != items[size])
                first++;
            size += first == size;
        }
        instance_add_option(instance, items, wanted);
    }
    return widest > 0;
}

// The full grid is the one whose rows are shifts of each other, with its digits renamed.
static bool sudoku(Instance *instance, const int *numbers)
{
    int box = numbers[0];
    int side = box * box;
    int cells = side * side;
    Random random = {(uint64_t)numbers[2]};
    int *digits = random_order(&random, side);
    int *rank = random_order(&random, cells);
    for (const char *kind = "prcb"; *kind != '\0'; kind++)
        for (int i = 0; i < cells; i++)
            instance_add_primary(instance, "%c%d,%d", *kind, i / side, i % side);
    for (int cell = 0; cell < cells; cell++) {
        int row = cell / side;
        int column = cell % side;
        int block = row / box * box + column / box;
        int clue = digits[(row % box * box + row / box + column) % side];
        for (int digit = 0; digit < side; digit++) {
            int items[] = {cell, cells + row * side + digit, 2 * cells + column * side + digit,
                           3 * cells + block * side + digit};
            if (rank[cell] < numbers[1] || digit == clue)
                instance_add_option(instance, items, 4);
        }
    }
    free(digits);
    free(rank);
    return numbers[1] <= cells;
}

static void add_copies(Instance *instance, int copies, const int *items, int size)
{
    for (int i = 0; i < copies; i++)
        instance_add_option(instance, items, size);
}

// Every option of "start" takes "key", and then "lock" has none left. Around these three stand
// items with two free options each, which a search must not be lured into.
static void lure(Instance *instance, int decoy_count, int starts, int keyed)
{
    add_items(instance, "d", decoy_count, true);
    int start = instance_add_primary(instance, "start");
    int lock = instance_add_primary(instance, "lock");
    int key = instance_add_primary(instance, "key");
    add_items(instance, "e", decoy_count, true);
    for (int item = 0; item < instance->item_count; item++) {
        if (item == start || item == lock) {
            add_copies(instance, item == start ? starts : 3, (int[]){item, key}, 2);
        } else if (item != key) {
            add_copies(instance, 2, &item, 1);
            add_copies(instance, keyed, (int[]){item, key}, 2);
        }
    }
}

static bool decoys(Instance *instance, const int *numbers)
{
    lure(instance, numbers[0], 1, 0);
    return true;
}

// "start" is tried twice. If lengths only fall, the decoys then look scarcer than "lock".
static bool stale(Instance *instance, const int *numbers)
{
    lure(instance, numbers[0], 2, 6);
    return true;
}

// Langford pairings with ballast that adds no cover, since the values need every slot. Each kind
// of ballast is cheap for one technique of cover/7 and costly without it: wide options for
// bitsets, options that die at the first move for the squeeze, and idle items for a fast choice.
static bool ballast(Instance *instance, const int *numbers)
{
    int n = numbers[0], secondary = numbers[1], doomed = numbers[2], idle = numbers[3];
    add_items(instance, "p", idle, true);
    add_langford(instance, n);
    add_items(instance, "x", secondary, false);

    int wide = idle + secondary;
    int *items = must_alloc((size_t)wide + (size_t)n, sizeof *items);
    for (int i = 0; i < wide; i++)
        items[i] = i < idle ? i : i + 3 * n;
    if (idle > 0)
        instance_add_option(instance, items, idle);
    for (int slot = 0; slot < 2 * n; slot++) {
        items[wide] = idle + n + slot;
        instance_add_option(instance, items, wide + 1);
    }
    for (int value = 0; value < n; value++)
        items[value] = idle + value;
    add_copies(instance, doomed, items, n);
    free(items);
    return true;
}

static const Recipe recipes[] = {
    {"queens", queens, 1, {1000}},
    {"dominoes", dominoes, 2, {MOST_CELLS, MOST_CELLS, MOST_CELLS}},
    {"trominoes", trominoes, 2, {MOST_CELLS, MOST_CELLS, MOST_CELLS}},
    {"pentominoes", pentominoes, 2, {MOST_CELLS, MOST_CELLS, MOST_CELLS}},
    {"chain", chain, 1, {INSTANCE_MAX_ITEMS, INT_MAX}},
    {"partitions", partitions, 1, {20}},
    {"langford", langford, 1, {1000}},
    {"ballast", ballast, 2, {100, 1000, 100000, 1000}},
    {"random", random_options, 5, {MOST_CELLS, MOST_CELLS, MOST_CELLS, WIDEST_RANDOM, INT_MAX}},
    {"sudoku", sudoku, 3, {LARGEST_BOX, LARGEST_GRID, INT_MAX}},
    {"decoys", decoys, 1, {1000}},
    {"stale", stale, 1, {1000}},
};

static bool follow(const Recipe *recipe, const List *words, Instance *instance)
{
    int numbers[MOST_NUMBERS] = {0};
    int count = (int)words->count - 1;
    if (count < recipe->required || count > MOST_NUMBERS)
        return false;
    for (int i = 0; i < count; i++) {
        long long value = 0;
        if (!input_number(input_word_of(words->items[i + 1]), 0, recipe->most[i], &value))
            return false;
        numbers[i] = (int)value;
    }
    return numbers[0] > 0 && recipe->build(instance, numbers);
}

bool cover_recipe_build(const char *recipe, Instance *instance)
{
    *instance = (Instance){0};
    List words = list_split(recipe, ' ');
    bool built = false;
    for (size_t i = 0; words.count > 0 && i < COUNT_OF(recipes); i++)
        if (strcmp(words.items[0], recipes[i].name) == 0)
            built = follow(&recipes[i], &words, instance);
    list_free(&words);
    if (!built)
        instance_free(instance);
    return built;
}

char *cover_recipe_text(const char *recipe)
{
    Instance instance;
    char *text = cover_recipe_build(recipe, &instance) ? matrix_text(&instance) : NULL;
    instance_free(&instance);
    return text;
}
