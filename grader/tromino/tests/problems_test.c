// The checkers and pictures of the first three stages.
#include "tests/expect.h"
#include "tromino/center/problem.h"
#include "tromino/quadrants/problem.h"
#include "tromino/valid/problem.h"
#include "unit_test.h"

#include <stdlib.h>
#include <string.h>

#define SAMPLE_FLOOR "2 2 3\n2 2 3 3\n2 1 0 3\n4 1 1 5\n4 4 5 5\n"
#define STRAIGHT_FLOOR "2 2 3\n1 1 1 3\n2 2 0 3\n4 2 5 3\n4 4 5 5\n"

static const char chain[] = "bottom-left corner 5 1 side 4 center 5 4\n"
                            "top-right corner 5 3 side 2 center 6 3\n"
                            "bottom-left corner 6 3 side 1 center 6 3\n";

static const char center[] = ". . . .\n. 1 0 .\n. 1 1 .\n. . . .\n"
                             "top-left corner 1 1 side 2 occupied 2 2\n"
                             "top-right corner 1 3 side 2 occupied 2 3\n"
                             "bottom-left corner 3 1 side 2 occupied 3 2\n"
                             "bottom-right corner 3 3 side 2 occupied 3 3\n";

static void expect_changed(const Problem *problem, const char *old, const char *replacement,
                           Verdict due, const char *phrase)
{
    bool is_chain = problem == &tromino_quadrants;
    char *output = replace_all(is_chain ? chain : center, old, replacement);
    expect_verdict(problem, is_chain ? "3 6 3\n" : "2 2 3\n", output, due, phrase);
    free(output);
}

static void each_floor_needs_its_own_word(void)
{
    const char *two = SAMPLE_FLOOR STRAIGHT_FLOOR;
    expect_verdict(&tromino_valid, two, "valid\r\ninvalid", VERDICT_AC, "");
    expect_verdict(&tromino_valid, two, "valid valid", VERDICT_WA, "floor 2 valid");
    expect_verdict(&tromino_valid, two, "valid valid", VERDICT_WA, "do not form an L");
    expect_verdict(&tromino_valid, two, "invalid invalid", VERDICT_WA, "floor 1 invalid");
    expect_verdict(&tromino_valid, two, "valid", VERDICT_PE,
                   "ends before the answer for floor 2");
    expect_verdict(&tromino_valid, two, "valid invalid valid", VERDICT_PE, "follows the last");
    expect_verdict(&tromino_valid, two, "\033[2Jyes", VERDICT_PE, "\"?[2Jyes\"");
    expect_verdict(&tromino_valid, "2 2 3\n1 1\n", "valid", VERDICT_BAD_INPUT,
                   "row 1 needs 4 numbers");
    expect_verdict(&tromino_valid, "", "", VERDICT_BAD_INPUT, "k is missing");
}

static void each_kind_of_specimen_has_its_fault(void)
{
    static const TilingFlaw due[FLOOR_KINDS] = {[FLOOR_STRAIGHT] = TILING_NOT_AN_L,
                                                [FLOOR_DIAGONAL] = TILING_NOT_AN_L,
                                                [FLOOR_APART] = TILING_NOT_AN_L,
                                                [FLOOR_SHARED] = TILING_WRONG_COUNT,
                                                [FLOOR_SHORT] = TILING_WRONG_COUNT,
                                                [FLOOR_LARGE_SHORT] = TILING_WRONG_COUNT,
                                                [FLOOR_BARE] = TILING_BARE,
                                                [FLOOR_NEGATIVE] = TILING_NEGATIVE,
                                                [FLOOR_COVERED] = TILING_PILLAR_COVERED,
                                                [FLOOR_MOVED] = TILING_PILLAR_COVERED,
                                                [FLOOR_TRANSPOSED] = TILING_PILLAR_COVERED};
    Random random = {1};
    for (int i = 0; i < 3 * 6 * FLOOR_KINDS; i++) {
        TestFloorKind kind = i % FLOOR_KINDS;
        Text text = {0};
        test_floor_add(&text, kind, 1 + i / FLOOR_KINDS % 6, &random);
        TestFloorList list = test_floor_list_read(text.data, NULL);
        EXPECT(list.count == 1, "kind %d cannot be read back", kind);
        const TestFloor *read = &list.floors[0];
        TilingFlaw flaw = tiling_find_fault(&read->floor, tiling_pillar(read->task), NULL).flaw;
        EXPECT(flaw == due[kind], "kind %d has flaw %d", kind, flaw);
        test_floor_list_free(&list);
        free(text.data);
    }
}

static void no_fixed_word_passes_a_varied_test(void)
{
    Case model = {.input = tromino_valid.generate("2 1 valid straight")};
    Random random = {2};
    for (int i = 0; i < 50; i++) {
        Case varied = tromino_valid.vary(&model, &random);
        for (int word = 0; word < 2; word++) {
            Text output = {0};
            text_repeat(&output, word == 0 ? "valid " : "invalid ", 100);
            expect_verdict(&tromino_valid, varied.input, output.data, VERDICT_WA, "");
            free(output.data);
        }
        free(varied.input);
    }
    free(model.input);
    EXPECT(tromino_valid.generate("2 1 valid round") == NULL, "an unknown kind was built");
}

static void several_floors_shrink_to_one(void)
{
    List smaller = {0};
    tromino_valid.propose(SAMPLE_FLOOR "1 1 1\n0 1\n1 1\n", &smaller);
    EXPECT(smaller.count == 2 && strcmp(smaller.items[0], "1 1 1\n0 1\n1 1\n") == 0 &&
               strcmp(smaller.items[1], SAMPLE_FLOOR) == 0,
           "%zu proposals", smaller.count);
    list_free(&smaller);
}

static void every_part_of_the_chain_is_checked(void)
{
    const Problem *problem = &tromino_quadrants;
    expect_changed(problem, "\n", "  \r\n\n", VERDICT_AC, "");
    expect_changed(problem, "top-right", "top-left", VERDICT_WA,
                   "is in the top-right quadrant");
    expect_changed(problem, "top-right", "no-quadrant", VERDICT_WA, "says no-quadrant");
    expect_changed(problem, "corner 5 3", "corner 1 3", VERDICT_WA, "Yours is at row 1");
    expect_changed(problem, "side 2", "side -2147483648", VERDICT_WA, "side -2147483648");
    expect_changed(problem, "center 5 4", "center 5 5", VERDICT_WA, "is at row 5, column 4");
    expect_changed(problem, "side 4", "side four", VERDICT_PE, "\"four\" where a number");
    expect_changed(problem, "side 1 center 6 3", "side 1", VERDICT_PE, "ends where center");
    expect_changed(problem, "side 1 center 6 3", "side 1 center 6 3 x", VERDICT_PE, "follows");
    expect_verdict(problem, "3 9 1\n", chain, VERDICT_BAD_INPUT, "");
}

static void the_tile_and_the_four_patches_are_checked(void)
{
    const Problem *problem = &tromino_center;
    expect_changed(problem, "\n", " \r\n", VERDICT_AC, "");
    expect_changed(problem, "1 0 .\n. 1 1", "7 0 .\n. 7 7", VERDICT_AC, "");
    expect_changed(problem, "1 0 .\n. 1 1", ". 0 .\n. . .", VERDICT_WA, "no tile");
    expect_changed(problem, "1 0 .\n. 1 1", "1 1 .\n. 1 .", VERDICT_WA,
                   "already has the pillar");
    expect_changed(problem, "1 0 .\n. 1 1", ". 0 .\n1 1 1", VERDICT_WA, "not the quadrant's");
    expect_changed(problem, ". 1 1 .", ". 1 . .", VERDICT_WA, "only 2");
    expect_changed(problem, ". 1 1 .", ". 1 2 .", VERDICT_WA, "different tiles");
    expect_changed(problem, "occupied 3 2", "occupied 2 3", VERDICT_WA, "the tile reaches in");
    expect_changed(problem, "occupied 2 3", "occupied 9 9", VERDICT_WA, "the pillar stands");
    expect_changed(problem, "corner 3 3", "corner 1 1", VERDICT_WA, "bottom-right quadrant");
    expect_changed(problem, "1 0 .", "1 . .", VERDICT_PE, "Row 2, column 3");
    expect_changed(problem, "top-right", "top-left", VERDICT_PE, "begin with top-right");
    expect_verdict(problem, "2 2 3\n", "", VERDICT_PE, "ends before row 1, column 1");
}

static void a_failure_marks_the_offending_cell(void)
{
    char input[] = "2 2 3\n";
    char *output = replace_all(center, "occupied 3 2", "occupied 1 1");
    Picture *picture = tromino_center.draw(&(Case){.input = input}, output, DRAW_FAILURE);
    char *text = picture_text(picture, false);
    EXPECT(strstr(text, "[C]") != NULL && strstr(text, "[A]") == NULL, "%s", text);
    free(text);
    picture_free(picture);
    free(output);
}

// The message names both the pillar and the cell that was printed for it.
static void a_forgotten_pillar_is_drawn_with_the_patches(void)
{
    char *output = replace_all(center, "occupied 2 3", "occupied 1 4");
    expect_in_picture(&tromino_center, "2 2 3\n", output, "███", 2);
    free(output);
}

const UnitTest unit_tests[] = {
    UNIT_TEST(each_floor_needs_its_own_word),
    UNIT_TEST(each_kind_of_specimen_has_its_fault),
    UNIT_TEST(no_fixed_word_passes_a_varied_test),
    UNIT_TEST(several_floors_shrink_to_one),
    UNIT_TEST(every_part_of_the_chain_is_checked),
    UNIT_TEST(the_tile_and_the_four_patches_are_checked),
    UNIT_TEST(a_failure_marks_the_offending_cell),
    UNIT_TEST(a_forgotten_pillar_is_drawn_with_the_patches),
    {0},
};
