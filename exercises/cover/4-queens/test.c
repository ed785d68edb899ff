// The tests of queens.c and reduce.c. Rows and columns count from 0.
#include "../given/test_helpers.h"
#include "queens.h"

#include <stdlib.h>

enum {
    SIDE = 6,        // The board that is solved. It has four placements.
    LARGEST_SIDE = 8 // Of the boards whose every placement is tried.
};

// The line on which queens on two squares attack each other, or null. Squares are numbered as
// their options are.
static const char *common_line(int side, int one, int other)
{
    int rows = one / side - other / side, columns = one % side - other % side;
    if (rows == 0 || columns == 0)
        return rows == 0 ? "row" : "column";
    if (abs(rows) != abs(columns))
        return NULL;
    return rows == columns ? "falling diagonal" : "rising diagonal";
}

// The lesson's example: talks a and b, and one projector x and one microphone y.
#define TWO_TALKS "a b | x y\na x\na\nb x\nb y\n"

static Instance board_of(int side)
{
    Instance instance = queens_encode(side);
    EXPECT(instance.option_count == side * side,
           "queens_encode(%d) made %d options, and should make %d. Each square needs one "
           "option, which holds all its items.",
           side, instance.option_count, side * side);
    return instance;
}

static void the_reduction_keeps_the_items_and_the_options(void)
{
    Instance talks = parse(TWO_TALKS), reduced = reduce_to_primary(&talks);
    EXPECT(reduced.item_count == 4 && reduced.primary_count == 4,
           "The items a b | x y should become 4 primary items, but became %d primary and %d "
           "secondary. All item_count of them must be primary.",
           reduced.primary_count, reduced.item_count - reduced.primary_count);
    EXPECT(reduced.option_count >= 4,
           "The 4 options of the lesson's example became %d. Are they all copied?",
           reduced.option_count);
    for (int number = 0; number < talks.option_count; number++) {
        Option due = instance_option(&talks, number), got = instance_option(&reduced, number);
        EXPECT(due.size == got.size &&
                   memcmp(due.items, got.items, (size_t)due.size * sizeof(int)) == 0,
               "Option %d changed. The old options must come first, as they are, and the slack "
               "options after them.",
               number);
    }
    instance_free(&talks);
    instance_free(&reduced);
}

static void the_reduction_keeps_the_number_of_covers(void)
{
    Instance talks = parse(TWO_TALKS), reduced = reduce_to_primary(&talks);
    EXPECT(
        reduced.option_count == 6,
        "The lesson's 4 options and 2 secondary items should give 6 options, but gave %d. Each "
        "item from primary_count up gets one slack option of its own, and no other item does.",
        reduced.option_count);
    for (int number = 4; number < 6; number++) {
        Option slack = instance_option(&reduced, number);
        EXPECT(slack.size == 1,
               "Option %d of the reduced example has %d items. A slack option holds just one.",
               number, slack.size);
        EXPECT(slack.items[0] >= 2,
               "Option %d of the reduced example holds item %d, which was primary. The "
               "secondary items are numbered from primary_count up.",
               number, slack.items[0]);
    }
    EXPECT(shared_item(&reduced, 4, 5) < 0,
           "Both slack options of the reduced example hold the same item. Each secondary item "
           "needs its own.");
    instance_free(&talks);
    instance_free(&reduced);
}

static void expect_pair(const Instance *instance, int side, int one, int other)
{
    const char *line = common_line(side, one, other);
    int item = shared_item(instance, one, other);
    if ((line != NULL) == (item >= 0))
        return;
    Words pair = {""};
    say(&pair, "With N = %d, queens at (%d, %d) and (%d, %d), counted from 0,", side,
        one / side, one % side, other / side, other % side);
    EXPECT(line == NULL,
           "%s are on one %s, but their options share no item. Is there an item that stands "
           "for what they compete for, and does the size that you pass include it?",
           pair.text, line);
    EXPECT(item < 0,
           "%s are at peace, but both their options hold item %d (%s). Could two different "
           "things have been given the same item?",
           pair.text, item, instance->names[item]);
}

static void squares_share_an_item_just_when_they_attack(void)
{
    for (int side = 1; side <= LARGEST_SIDE; side++) {
        Instance instance = board_of(side);
        for (int one = 0; one < side * side; one++)
            for (int other = one + 1; other < side * side; other++)
                expect_pair(&instance, side, one, other);
        instance_free(&instance);
    }
}

static Words squares_named(int side, const int *squares, int count)
{
    Words words = {""};
    for (int i = 0; i < count; i++)
        say(&words, " (%d, %d)", squares[i] / side, squares[i] % side);
    return words;
}

// Tries every way to add peaceful queens to the rows from `row` on.
static void expect_covers(const Instance *instance, int side, int *squares, int row)
{
    for (int item = 0; row == side && item < instance->item_count; item++) {
        int times = times_held(instance, squares, side, item);
        EXPECT(times == 1 || (times == 0 && item >= instance->primary_count),
               "With N = %d, the queens at%s are at peace, but their options are no cover: "
               "%d of them hold item %d (%s).%s",
               side, squares_named(side, squares, side).text, times, item,
               instance->names[item],
               times == 0 ? " That item is primary. Must every placement use it?" : "");
    }
    for (int column = 0; row < side && column < side; column++) {
        squares[row] = row * side + column;
        bool is_safe = true;
        for (int above = 0; above < row; above++)
            is_safe = is_safe && common_line(side, squares[above], squares[row]) == NULL;
        if (is_safe)
            expect_covers(instance, side, squares, row + 1);
    }
}

static void every_placement_is_a_cover(void)
{
    for (int side = 1; side <= QUEENS_MAX_SIDE; side++) {
        Instance instance = board_of(side);
        int squares[LARGEST_SIDE];
        if (side <= LARGEST_SIDE)
            expect_covers(&instance, side, squares, 0);
        instance_free(&instance);
    }
}

static bool expect_peace(void *context, const int *squares, int count)
{
    int side = *(const int *)context;
    EXPECT(count == side,
           "With N = %d, your instance has a cover of %d queens:%s. Which of your items "
           "insists on one more?",
           side, count, count > 0 ? squares_named(side, squares, count).text : " none");
    for (int i = 0; i < count; i++)
        for (int j = 0; j < i; j++)
            EXPECT(common_line(side, squares[i], squares[j]) == NULL,
                   "With N = %d, the queens at%s are a cover, but two of them are on one %s.",
                   side, squares_named(side, squares, count).text,
                   common_line(side, squares[i], squares[j]));
    return true;
}

static void every_cover_is_a_placement(void)
{
    for (int side = 1; side <= LARGEST_SIDE; side++) {
        Instance instance = board_of(side);
        links_search(&instance, expect_peace, &side);
        for (int square = 0; square < side * side; square++)
            EXPECT(holds_a_primary(&instance, square),
                   "With N = %d, the option of the square (%d, %d) holds no primary item, so "
                   "no search would choose it.",
                   side, square / side, square % side);
        instance_free(&instance);
    }
}

static const char *count_fault(uint64_t count)
{
    if (count == 1 || count == 2)
        return "Does your visitor return false? That stops the search. It must return true "
               "every time, also when the board is filled already.";
    return "Is the search's own count returned?";
}

static const char *board_fault(int queens)
{
    if (queens == 0)
        return "Is your visitor passed to links_search, with the address of its own struct as "
               "the context? And does that struct point at `board`, not hold a copy of it?";
    if (queens > SIDE)
        return "The queens of several placements may be on one board. Fill it from the first "
               "cover only.";
    return "The queens are options[0] to options[count - 1]. Option o is in row o / side and "
           "column o % side.";
}

static void expect_placement(const char *way, const Board *board)
{
    int squares[SIDE * SIDE], queens = 0;
    for (int row = 0; row < QUEENS_MAX_SIDE; row++) {
        for (int column = 0; column < QUEENS_MAX_SIDE; column++) {
            if (!board->queen[row][column])
                continue;
            EXPECT(row < SIDE && column < SIDE,
                   "For \"%s\" there is a queen at (%d, %d), off the board. %s", way, row,
                   column,
                   same(way, "6") ? "Option o is in row o / side and column o % side. Is the "
                                    "context really the struct that the visitor takes it for?"
                                  : "A cover of the reduced instance has slack options too. "
                                    "Are the numbers from side * side up skipped?");
            squares[queens++] = row * SIDE + column;
        }
    }
    EXPECT(queens == SIDE, "For \"%s\" the board has %d queens, not 6. %s", way, queens,
           board_fault(queens));
    for (int i = 0; i < queens; i++)
        for (int j = 0; j < i; j++)
            EXPECT(common_line(SIDE, squares[i], squares[j]) == NULL,
                   "For \"%s\" the count is right, but the queens at (%d, %d) and (%d, %d) "
                   "attack each other. %s",
                   way, squares[j] / SIDE, squares[j] % SIDE, squares[i] / SIDE,
                   squares[i] % SIDE, board_fault(queens));
}

// How often links_search was given an instance with secondary items, and one with none.
static int direct_searches, reduced_searches;

static void note_search(const Instance *searched)
{
    if (searched->primary_count < searched->item_count)
        direct_searches++;
    else
        reduced_searches++;
}

// A search of the student's own is not seen, and so is not judged.
static void expect_searched(bool reduced)
{
    if (reduced)
        EXPECT(reduced_searches > 0 || direct_searches == 0,
               "For \"6 reduced\" the answer is right, but the instance that links_search got "
               "still has secondary items. The reduction leaves its argument as it is. Is the "
               "instance that it returns the one searched?");
    else
        EXPECT(direct_searches > 0 || reduced_searches == 0,
               "For \"6\" the answer is right, but the instance that links_search got has no "
               "secondary items. Is it reduced even when input.reduced is false?");
}

static void six_queens_have_four_placements_both_ways(void)
{
    Instance encoded = queens_encode(SIDE);
    bool has_secondary = encoded.primary_count < encoded.item_count;
    instance_free(&encoded);
    queens_watcher = note_search;
    for (int reduced = 0; reduced <= 1; reduced++) {
        const char *way = reduced ? "6 reduced" : "6";
        Board board = {0};
        direct_searches = reduced_searches = 0;
        uint64_t count = queens_solve((QueensInput){SIDE, reduced}, &board);
        EXPECT(count == 4, "For \"%s\" queens_solve returned %d, not 4. %s", way, (int)count,
               reduced ? "Search the instance that reduce_to_primary returns, and free it only "
                         "afterwards."
                       : count_fault(count));
        expect_placement(way, &board);
        if (has_secondary)
            expect_searched(reduced);
    }
}

const UnitTest unit_tests[] = {
    UNIT_TEST(squares_share_an_item_just_when_they_attack),
    UNIT_TEST(every_placement_is_a_cover),
    UNIT_TEST(every_cover_is_a_placement),
    UNIT_TEST(the_reduction_keeps_the_items_and_the_options),
    UNIT_TEST(the_reduction_keeps_the_number_of_covers),
    UNIT_TEST(six_queens_have_four_placements_both_ways),
    {0},
};
