// The checker of the full problem: valid tilings pass in any form, and damaged ones never do.
#include "base/random.h"
#include "base/text.h"
#include "tests/expect.h"
#include "tromino/tiling/check.h"
#include "tromino/tiling/draw.h"
#include "tromino/tiling/problem.h"
#include "tromino/tiling/reading.h"
#include "tromino/tiling/repair.h"
#include "unit_test.h"

#include <stdlib.h>
#include <string.h>

enum {
    ROUNDS = 400
};

static const char sample[] = "2 2 3 3\n2 1 0 3\n4 1 1 5\n4 4 5 5\n";

static void expect(const char *input, const char *output, Verdict verdict, const char *words)
{
    expect_verdict(&tromino_tiling, input, output, verdict, words);
}

static TilingTask random_task(Random *random, int least_k, int most_k)
{
    int k = least_k + random_below(random, most_k - least_k + 1), side = 1 << k;
    int row = random_below(random, side);
    return (TilingTask){k, side, row, random_below(random, side)};
}

// Prints each tile's number between `prefix` and `suffix`, with any white space after it.
static char *print(const TilingFloor *floor, const char *prefix, const char *suffix,
                   Random *random)
{
    static const char *const gaps[] = {" ", "\t", "\n", "\r\n", "   ", " \n\n"};
    Text text = {0};
    for (int cell = 0; cell < floor->side * floor->side; cell++) {
        bool is_tile = floor->cells[cell] > 0;
        text_addf(&text, "%s%s%lld%s",
                  cell > 0 ? gaps[random_below(random, COUNT_OF(gaps))] : "",
                  is_tile ? prefix : "", (long long)floor->cells[cell], is_tile ? suffix : "");
    }
    return text_take(&text);
}

static Verdict verdict_of(const TilingFloor *floor, TilingTask task, Random *random)
{
    static const char *const affixes[][2] = {{"", ""},
                                             {"000", ""},
                                             {"+", "0"},
                                             {"18446744073709551616", ""},
                                             {"", "00000000000000000000000000000000"}};
    const char *const *affix = affixes[random_below(random, COUNT_OF(affixes))];
    char *input = tiling_task_text(task), *output = print(floor, affix[0], affix[1], random);
    Verdict verdict = tiling_check(input, output).verdict;
    free(input);
    free(output);
    return verdict;
}

// The rule as the statement gives it, sharing nothing with the checker.
static bool obeys_the_rule(const TilingFloor *floor, TilingTask task)
{
    int side = floor->side;
    const int64_t *cells = floor->cells;
    for (int cell = 0; cell < side * side; cell++) {
        if (cell == tiling_pillar(task) ? cells[cell] != 0 : cells[cell] <= 0)
            return false;
        int count = 0;
        bool is_in_block = false;
        for (int other = 0; other < side * side; other++) {
            count += cells[other] == cells[cell];
            if (other % side + 1 < side && other / side + 1 < side)
                is_in_block |= (cells[other] == cells[cell]) +
                                   (cells[other + 1] == cells[cell]) +
                                   (cells[other + side] == cells[cell]) +
                                   (cells[other + side + 1] == cells[cell]) ==
                               3;
        }
        if (cells[cell] > 0 && (count != 3 || !is_in_block))
            return false;
    }
    return true;
}

static void each_fault_is_put_in_words(void)
{
    expect("2 2 3", sample, VERDICT_AC, "");
    expect("2 3 2", sample, VERDICT_WA, "pillar is at row 3, column 2");
    expect("1 1 1", "0 1 1 0", VERDICT_WA, "No tile covers row 2, column 2");
    expect("1 1 1", "0 -1 -1 -1", VERDICT_WA, "is -1, but tile numbers must be positive");
    expect("1 1 1", "0 1 1 2", VERDICT_WA, "covers 2 cells");
    expect("2 4 4", "1 1 1 2 3 3 2 2 3 4 5 5 4 4 5 0", VERDICT_WA, "do not form an L");
    expect("2 4 4", "2 2 3 1 1 2 3 3 1 4 5 5 4 4 5 0", VERDICT_WA, "do not form an L");
    expect("1 1 1", "", VERDICT_PE, "empty");
    expect("1 1 1", "0 1 1", VERDICT_PE, "has 3 numbers");
    expect("1 1 1", "0 1 1 1 1", VERDICT_PE, "has 5 numbers");
    expect("1 1 1", "0 1\n1 1.0", VERDICT_PE, "Line 2 of the output has \"1.0\"");
    expect("1 1 1", "0 1 1 \033[2J", VERDICT_PE, "\"?[2J\"");
    expect("1 1 1", "- 1 1 1", VERDICT_PE, "\"-\"");
}

static void an_illegal_input_is_not_the_students_fault(void)
{
    static const char *const inputs[] = {"",      "2 2",     "0 1 1",  "9 1 1",         "2 0 1",
                                         "2 1 5", "2 1 1 1", "2 1 1x", "4294967298 1 1"};
    for (size_t i = 0; i < COUNT_OF(inputs); i++)
        expect(inputs[i], sample, VERDICT_BAD_INPUT, "must be");
    expect("\xEF\xBB\xBF\r\n2 2 3 \r\n", sample, VERDICT_AC, "");
}

static void long_numbers_are_compared_by_all_their_digits(void)
{
    expect("1 1 1", "0 1 1 18446744073709551617", VERDICT_WA, "covers 2 cells");
    expect("1 1 1", "0 1 1 4294967297", VERDICT_WA, "covers 2 cells");
    expect("1 1 1", "18446744073709551616 1 1 1", VERDICT_WA, "must be 0");
    expect("1 1 1", "00 0000000000000000000000007 7 07", VERDICT_AC, "");
    expect("1 1 1", "0 1000000000000000000 01000000000000000000 1000000000000000000",
           VERDICT_AC, "");
    expect("1 1 1", "0 1000000000000000002 1000000000000000002 2000000000000000002", VERDICT_WA,
           "");
}

static void a_renumbered_and_reformatted_tiling_passes(void)
{
    Random random = {1};
    for (int round = 0; round < ROUNDS; round++) {
        TilingTask task = round < 5 ? random_task(&random, 8, 8) : random_task(&random, 1, 5);
        TilingFloor floor = tiling_by_induction(task);
        // Multiplying by an odd number permutes the numbers below a power of two.
        uint64_t factor = random_next(&random) | 1;
        uint64_t mask = (UINT64_C(1) << (16 + random_below(&random, 47))) - 1;
        for (int cell = 0; cell < task.side * task.side; cell++)
            floor.cells[cell] = (int64_t)((uint64_t)floor.cells[cell] * factor & mask);
        EXPECT(verdict_of(&floor, task, &random) == VERDICT_AC, "round %d is rejected", round);
        tiling_floor_free(&floor);
    }
}

static void a_tiling_with_one_change_is_rejected(void)
{
    Random random = {2};
    for (int round = 0; round < ROUNDS; round++) {
        TilingTask task = random_task(&random, 2, 5);
        TilingFloor floor = tiling_by_induction(task);
        int total = task.side * task.side, cell = random_below(&random, total);
        int64_t old = floor.cells[cell], other = old % (total / 3) + 1;
        const int64_t changes[] = {other, total, old > 0 ? 0 : -1, old > 0 ? -old : 1};
        int64_t change = changes[random_below(&random, COUNT_OF(changes))];
        // Either one cell changes, or its whole tile does, to a number that is not fresh.
        bool is_whole = change != total && random_below(&random, 2) == 0;
        for (int i = 0; i < total; i++)
            if (i == cell || (is_whole && floor.cells[i] == old))
                floor.cells[i] = change;
        EXPECT(verdict_of(&floor, task, &random) == VERDICT_WA, "round %d is not WA", round);
        tiling_floor_free(&floor);
    }
}

// Completes a floor by trying shapes in a random order. The pillar's cell must be taken.
static bool search(TilingFloor *floor, int cell, Random *random)
{
    int side = floor->side;
    int64_t *cells = floor->cells;
    while (cell < side * side && cells[cell] != 0)
        cell++;
    if (cell == side * side)
        return true;
    const int shapes[4][2] = {{1, side}, {1, side + 1}, {side, side + 1}, {side - 1, side}};
    for (int i = 0, first = random_below(random, 4); i < 4; i++) {
        int one = cell + shapes[(first + i) % 4][0], two = cell + shapes[(first + i) % 4][1];
        if (two >= side * side || cells[one] != 0 || cells[two] != 0 ||
            abs(one % side - cell % side) > 1 || abs(two % side - cell % side) > 1)
            continue;
        cells[cell] = cells[one] = cells[two] = cell + 1;
        if (search(floor, cell + 1, random))
            return true;
        cells[cell] = cells[one] = cells[two] = 0;
    }
    return false;
}

// These tilings are not the induction's, and some swaps turn them into yet others.
static void two_swapped_cells_are_judged_by_the_rule(void)
{
    Random random = {3};
    int others = 0;
    for (int round = 0; round < 2 * ROUNDS; round++) {
        TilingTask task = random_task(&random, 2, 3);
        TilingFloor floor = tiling_floor_new(task.side);
        floor.cells[tiling_pillar(task)] = -1;
        EXPECT(search(&floor, 0, &random), "round %d has no tiling", round);
        floor.cells[tiling_pillar(task)] = 0;
        int total = task.side * task.side, one = random_below(&random, total);
        int two = round % 2 == 0 ? random_below(&random, total) : (one + task.side) % total;
        int64_t moved = floor.cells[one];
        floor.cells[one] = floor.cells[two];
        floor.cells[two] = moved;
        bool is_valid = obeys_the_rule(&floor, task);
        others += is_valid && moved != floor.cells[one];
        EXPECT(verdict_of(&floor, task, &random) == (is_valid ? VERDICT_AC : VERDICT_WA),
               "round %d is misjudged", round);
        tiling_floor_free(&floor);
    }
    EXPECT(others > 0, "no swap gave another tiling");
}

static void mangled_output_is_read_and_drawn_safely(void)
{
    static const char *const scraps[] = {
        "",  " ", "\n", "\r",  "-",        "+",    "0",
        "X", ":", "[",  "7 7", "\xEF\xBB", "\033", "99999999999999999999999"};
    Random random = {4};
    Case test = {.input = "2 2 3\n"};
    for (int round = 0; round < 10 * ROUNDS; round++) {
        Text text = {0};
        int rarity = 2 + random_below(&random, 40);
        for (const char *at = sample; *at != '\0'; at++) {
            if (random_below(&random, rarity) == 0)
                text_add(&text, scraps[random_below(&random, COUNT_OF(scraps))]);
            else
                text_add_bytes(&text, at, 1);
        }
        char *output = text_take(&text);
        Judgement judgement = tiling_check(test.input, output);
        EXPECT(judgement.verdict <= VERDICT_PE && strchr(judgement.message, '\033') == NULL,
               "round %d gives \"%s\"", round, judgement.message);
        TilingFloor floor = tiling_floor_new(4);
        unsigned slips;
        bool is_read = tiling_read_leniently(&floor, output, 6, &slips);
        EXPECT(judgement.verdict == VERDICT_PE || (is_read && slips == 0), "round %d has slips",
               round);
        Picture *picture = tiling_draw(&test, output, DRAW_FAILURE);
        char *drawn = picture_text(picture, false);
        EXPECT(strchr(drawn, '\033') == NULL, "round %d draws an escape", round);
        free(drawn);
        picture_free(picture);
        tiling_floor_free(&floor);
        free(output);
    }
}

static void a_large_floor_is_cropped_around_its_fault(void)
{
    Random random = {5};
    for (int round = 0; round < 20; round++) {
        TilingTask task = random_task(&random, 4, round < 3 ? 8 : 6);
        TilingFloor floor = tiling_by_induction(task);
        int cell = random_below(&random, task.side * task.side);
        floor.cells[cell] = -7;
        Case test = {.input = tiling_task_text(task)};
        char *output = print(&floor, "", "", &random);
        Picture *picture = tiling_draw(&test, output, DRAW_FAILURE);
        char *drawn = picture_text(picture, false);
        List lines = list_split(drawn, '\n');
        EXPECT(strstr(drawn, "[-7]") != NULL && lines.count <= 20, "%s", drawn);
        for (size_t i = 0; i < lines.count; i++)
            EXPECT(display_width(lines.items[i], strlen(lines.items[i])) <= 76, "%s", drawn);
        list_free(&lines);
        free(drawn);
        picture_free(picture);
        free(output);
        free(test.input);
        tiling_floor_free(&floor);
    }
}

static void proposals_are_few_and_smaller(void)
{
    List smaller = {0};
    tiling_propose("1 1 1\n", &smaller);
    EXPECT(smaller.count == 0, "something is smaller than the first floor");
    tiling_propose("8 171 86\n", &smaller);
    EXPECT(smaller.count > 20 && smaller.count <= 60, "%zu proposals", smaller.count);
    EXPECT(!list_contains(&smaller, "8 171 86\n"), "the input proposes itself");
    list_free(&smaller);
}

static void a_tile_in_two_far_places_is_drawn_in_both(void)
{
    Case test = {.input = "5 1 1\n"};
    TilingFloor floor = tiling_by_induction((TilingTask){.side = 32});
    int64_t near = floor.cells[1], far = floor.cells[32 * 32 - 1];
    for (int cell = 0; cell < 32 * 32; cell++)
        if (floor.cells[cell] == near || floor.cells[cell] == far)
            floor.cells[cell] = 777;
    char *output = print(&floor, "", "", &(Random){1});
    expect_in_picture(&(Problem){.draw = tiling_draw}, test.input, output, "[777]", 6);
    free(output);
    tiling_floor_free(&floor);
}

const UnitTest unit_tests[] = {
    UNIT_TEST(each_fault_is_put_in_words),
    UNIT_TEST(an_illegal_input_is_not_the_students_fault),
    UNIT_TEST(long_numbers_are_compared_by_all_their_digits),
    UNIT_TEST(a_renumbered_and_reformatted_tiling_passes),
    UNIT_TEST(a_tiling_with_one_change_is_rejected),
    UNIT_TEST(two_swapped_cells_are_judged_by_the_rule),
    UNIT_TEST(mangled_output_is_read_and_drawn_safely),
    UNIT_TEST(a_large_floor_is_cropped_around_its_fault),
    UNIT_TEST(proposals_are_few_and_smaller),
    UNIT_TEST(a_tile_in_two_far_places_is_drawn_in_both),
    {0},
};
