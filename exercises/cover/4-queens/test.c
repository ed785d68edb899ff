#include "queens.h"

#include "unit_test.h"

#include <stdlib.h>

static bool share_an_item(const Instance *instance, int one, int other)
{
    Option a = instance_option(instance, one), b = instance_option(instance, other);
    for (int i = 0; i < a.size; i++)
        for (int j = 0; j < b.size; j++)
            if (a.items[i] == b.items[j])
                return true;
    return false;
}

// Squares are numbered as their options are.
static bool attack(int side, int one, int other)
{
    int rows = abs(one / side - other / side), columns = abs(one % side - other % side);
    return rows == 0 || columns == 0 || rows == columns;
}

// The lesson's example: talks a and b, and one projector x and one microphone y.
static Instance two_talks(void)
{
    Instance talks = {0};
    int a = instance_add_primary(&talks, "a"), b = instance_add_primary(&talks, "b");
    int x = instance_add_secondary(&talks, "x"), y = instance_add_secondary(&talks, "y");
    instance_add_option(&talks, (int[]){a, x}, 2);
    instance_add_option(&talks, (int[]){a}, 1);
    instance_add_option(&talks, (int[]){b, x}, 2);
    instance_add_option(&talks, (int[]){b, y}, 2);
    return talks;
}

static Instance board_of(int side)
{
    Instance instance = queens_encode(side);
    EXPECT(instance.option_count == side * side,
           "queens_encode(%d) made %d options, but the board has %d squares", side,
           instance.option_count, side * side);
    return instance;
}

static void the_reduction_keeps_the_items_and_the_options(void)
{
    Instance talks = two_talks(), reduced = reduce_to_primary(&talks);
    EXPECT(reduced.item_count == 4 && reduced.primary_count == 4,
           "a b | x y should become 4 primary items, but became %d primary and %d secondary",
           reduced.primary_count, reduced.item_count - reduced.primary_count);
    EXPECT(reduced.option_count >= 4, "the 4 options of the lesson's example became %d",
           reduced.option_count);
    for (int number = 0; number < talks.option_count; number++) {
        Option due = instance_option(&talks, number), got = instance_option(&reduced, number);
        bool same = due.size == got.size;
        for (int i = 0; same && i < due.size; i++)
            same = due.items[i] == got.items[i];
        EXPECT(same, "option %d changed; copy the old options first, as they are", number);
    }
    instance_free(&talks);
    instance_free(&reduced);
}

static void the_reduction_keeps_the_number_of_covers(void)
{
    Instance talks = two_talks(), reduced = reduce_to_primary(&talks);
    EXPECT(reduced.option_count == 6,
           "4 options and 2 secondary items should give 6 options, but gave %d",
           reduced.option_count);
    uint64_t covers = links_search(&reduced, NULL, NULL);
    EXPECT(covers == 3, "the lesson's example has 3 covers, but once reduced it has %d",
           (int)covers);
    instance_free(&talks);
    instance_free(&reduced);
}

static void squares_share_an_item_just_when_they_attack(void)
{
    for (int side = 1; side <= 8; side++) {
        Instance instance = board_of(side);
        for (int one = 0; one < side * side; one++)
            for (int other = one + 1; other < side * side; other++)
                EXPECT(share_an_item(&instance, one, other) == attack(side, one, other),
                       "with N = %d, queens at (%d, %d) and (%d, %d), counted from 0, %s", side,
                       one / side, one % side, other / side, other % side,
                       attack(side, one, other)
                           ? "attack each other, but their options share no item"
                           : "are at peace, but their options share an item");
        instance_free(&instance);
    }
}

static void only_rows_and_columns_are_primary(void)
{
    for (int side = 1; side <= QUEENS_MAX_SIDE; side++) {
        Instance instance = board_of(side);
        EXPECT(instance.primary_count == 2 * side,
               "queens_encode(%d) made %d primary items, but %d lines need a queen", side,
               instance.primary_count, 2 * side);
        instance_free(&instance);
    }
}

static void each_diagonal_of_two_or_more_squares_is_secondary(void)
{
    for (int side = 1; side <= QUEENS_MAX_SIDE; side++) {
        Instance instance = board_of(side);
        int due = side == 1 ? 0 : 4 * side - 6;
        int got = instance.item_count - instance.primary_count;
        EXPECT(got == due,
               "queens_encode(%d) made %d secondary items, but the board has %d diagonals of "
               "two or more squares%s",
               side, got, due,
               got == 4 * side - 2 ? ". A corner's diagonal of one square gets no item" : "");
        instance_free(&instance);
    }
}

static void six_queens_have_four_placements_both_ways(void)
{
    enum {
        SIDE = 6
    };
    for (int reduced = 0; reduced <= 1; reduced++) {
        const char *way = reduced ? "6 reduced" : "6";
        Board board = {0};
        uint64_t count = queens_solve((QueensInput){SIDE, reduced}, &board);
        EXPECT(count == 4, "for \"%s\" queens_solve returned %d, not 4", way, (int)count);
        for (int row = SIDE; row < QUEENS_MAX_SIDE; row++)
            for (int column = 0; column < SIDE; column++)
                EXPECT(
                    !board.queen[row][column],
                    "for \"%s\" there is a queen in row %d, below the board. Option %d is no "
                    "square: a cover of the reduced instance has slack options too",
                    way, row, row * SIDE + column);
        int squares[SIDE * SIDE], queens = 0;
        for (int square = 0; square < SIDE * SIDE; square++)
            if (board.queen[square / SIDE][square % SIDE])
                squares[queens++] = square;
        EXPECT(queens == SIDE, "for \"%s\" the board has %d queens, not 6", way, queens);
        for (int i = 0; i < queens; i++)
            for (int j = 0; j < i; j++)
                EXPECT(!attack(SIDE, squares[i], squares[j]),
                       "for \"%s\" the queens in rows %d and %d, counted from 0, attack", way,
                       squares[j] / SIDE, squares[i] / SIDE);
    }
}

const UnitTest unit_tests[] = {
    UNIT_TEST(squares_share_an_item_just_when_they_attack),
    UNIT_TEST(only_rows_and_columns_are_primary),
    UNIT_TEST(each_diagonal_of_two_or_more_squares_is_secondary),
    UNIT_TEST(the_reduction_keeps_the_items_and_the_options),
    UNIT_TEST(the_reduction_keeps_the_number_of_covers),
    UNIT_TEST(six_queens_have_four_placements_both_ways),
    {0},
};
