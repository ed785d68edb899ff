// The edits that the search for the faulty line proposes, without building any of them.
#include "base/files.h"
#include "base/random.h"
#include "engine/locate/likeness.h"
#include "engine/locate/read.h"
#include "engine/locate/schema.h"
#include "unit_test.h"

#include <stdlib.h>
#include <string.h>

// Every @p stride th edit of the text, as it would be shown.
static List shown_edits(const char *text, int stride)
{
    SourceFile file = {"main.c", "main.c", (char *)text, OWNER_STUDENT, .parts = IN_PROGRAM};
    Snapshot snapshot = {.files = &file, .count = 1};
    Code code = code_read(&snapshot, strstr(text, "std") != NULL);
    double *suspicion = must_alloc((size_t)code.site_count + 1, sizeof *suspicion);
    for (int i = 0; i < code.site_count; i++)
        suspicion[i] = 1;
    Edits edits = {0};
    edits_propose(&code, suspicion, &edits);
    free(schema_write(&code, 0, edits));
    List shown = {0};
    for (int i = 0; i < edits.count; i += stride)
        list_adopt(&shown, edit_show(&code, &edits.items[i]));
    edits_free(&edits);
    free(suspicion);
    code_free(&code);
    return shown;
}

static void expect_mends(const List *shown, const char *const *mends, size_t count)
{
    for (size_t i = 0; i < count; i++)
        EXPECT(list_contains(shown, mends[i]), "no edit gives %s", mends[i]);
}

static void common_slips_have_their_mends(void)
{
    static const char text[] = "#define SIDE 8\n"
                               "struct Cell { int row, column; };\n"
                               "int count(struct Cell at, int grid[SIDE][SIDE]) {\n"
                               "    int total;\n"
                               "    for (int i = 0; i < SIDE; i++)\n"
                               "        total += grid[at.row][i];\n"
                               "    if (total = 3)\n"
                               "        return total + 1 / 2;\n"
                               "    if (total > 9) return 9;\n"
                               "    return 0;\n"
                               "}\n";
    static const char *const mends[] = {"#define SIDE 9",
                                        "int total = 0;",
                                        "for (int i = 0; i <= SIDE; i++)",
                                        "total += grid[at.column][i];",
                                        "total += grid[i][at.row];",
                                        "{ total += grid[at.row][i]; break; }",
                                        "if (total == 3)",
                                        "return (total + 1) / 2;",
                                        "else if (total > 9) return 9;"};
    List shown = shown_edits(text, 1);
    expect_mends(&shown, mends, COUNT_OF(mends));
    EXPECT(!list_contains(&shown, "return i;"), "a loop's variable is used after the loop");
    list_free(&shown);
}

static void omissions_have_their_mends(void)
{
    static const char text[] = "typedef struct { int side; int *at; } Board;\n"
                               "void clear(Board *board) { board->side = 0; }\n"
                               "int same(int a, int b) { return a == b; }\n"
                               "int walk(Board board, int taken, int *queue) {\n"
                               "    int tail = 0;\n"
                               "    { int start = 1; queue[tail++] = start; }\n"
                               "    for (int i = 0; i < 4; i++) {\n"
                               "        tail = i;\n"
                               "    }\n"
                               "    if (same(tail, 1) || same(tail, 2))\n"
                               "        return board.side;\n"
                               "    return 0;\n"
                               "}\n";
    static const char *const mends[] = {
        "if (taken == i) continue; tail = i;",
        "tail = board.at[i];",
        "tail = i + taken;",
        "return taken;",
        "clear(&board); int tail = 0;",
        "tail = i; queue[tail++] = taken;",
        "if (same(tail, 1) || same(tail, 2) || same(taken, 2))"};
    List shown = shown_edits(text, 1);
    expect_mends(&shown, mends, COUNT_OF(mends));
    EXPECT(!list_contains(&shown, "tail = i; queue[tail++] = start;"),
           "a variable is used outside its block");
    list_free(&shown);
}

static void forgotten_factors_and_stores_have_their_mends(void)
{
    static const char text[] = "typedef struct { int side; } Board;\n"
                               "int area(const Board *board);\n"
                               "int fill(const Board *board, int *path, int row, int k) {\n"
                               "    Board copy = *board;\n"
                               "    int side = 2 ^ k;\n"
                               "    int box = row / 3 + k;\n"
                               "    memset(path, 0, side * sizeof(int));\n"
                               "    memset(path, 1, side - 1);\n"
                               "    return area(board);\n"
                               "}\n";
    static const char *const mends[] = {"int side = 1 << k;", "int box = row / 3 * 3 + k;",
                                        "memset(path, 1, (side - 1) * sizeof(int));",
                                        "path[k] = box; return area(board);",
                                        "return area(&copy);"};
    List shown = shown_edits(text, 1);
    expect_mends(&shown, mends, COUNT_OF(mends));
    list_free(&shown);
}

// Macros can make any tokens into a program that compiles.
static void garbled_source_is_read_to_its_end(void)
{
    char *source = file_must_read("grader/tests/slips/search-ends-at-side.c.txt", NULL);
    Random random = {1};
    size_t total = 0;
    for (int round = 0; round < 40; round++) {
        Text text = {0};
        text_add(&text, "");
        for (CToken token = c_token_first(source); token.kind != C_END;
             token = c_token_next(token))
            if (strchr("()[]{}", *token.start) != NULL ||
                random_below(&random, 2 + round % 20) > 0)
                text_addf(&text, "%.*s\n", (int)token.length, token.start);
        List shown = shown_edits(text.data, 50);
        total += shown.count;
        list_free(&shown);
        free(text.data);
    }
    EXPECT(total > 0, "no edit was proposed");
    free(source);
}

static void likeness_counts_words_in_order(void)
{
    EXPECT(likeness("a  b\n", "a b") == 1, "white space counts");
    EXPECT(likeness("1 2 9 4", "1 2 3 4") == 0.75, "three words of four are not 0.75");
    EXPECT(likeness("2 1", "1 2") == 0.5, "order does not count");
    EXPECT(likeness("", "1") == 0, "nothing is like something");
}

const UnitTest unit_tests[] = {UNIT_TEST(common_slips_have_their_mends),
                               UNIT_TEST(omissions_have_their_mends),
                               UNIT_TEST(forgotten_factors_and_stores_have_their_mends),
                               UNIT_TEST(garbled_source_is_read_to_its_end),
                               UNIT_TEST(likeness_counts_words_in_order),
                               {0}};
