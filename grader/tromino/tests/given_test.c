// The ready-made floor and its reader.
#include "base/text.h"
#include "tests/expect.h"
#include "tromino/given/floor_text.h"
#include "unit_test.h"

#include <stdlib.h>
#include <string.h>

static Floor floor_under_test;

typedef bool Reader(FILE *stream, Floor *floor, InputError *error);

// The reader's complaint, which is empty if it has none.
static InputError read_text(Reader *reader, const char *text)
{
    FILE *stream = tmpfile();
    EXPECT(stream != NULL, "no temporary file");
    fputs(text, stream);
    rewind(stream);
    tromino_clear(&floor_under_test, 2, (Cell){0, 0});
    InputError error = {0};
    bool read = reader(stream, &floor_under_test, &error);
    fclose(stream);
    EXPECT(read == (error.message[0] == '\0'), "the result and the message disagree");
    return error;
}

static void expect_refused(Reader *reader, const char *text, long line, const char *phrase)
{
    InputError error = read_text(reader, text);
    expect_refusal(text, error.message[0] == '\0', &error, line, phrase);
}

static void k_r_and_c_are_read_in_any_layout(void)
{
    static const char *const texts[] = {"3 8 1", "\357\273\2773 8 1 \r\n\r\n", "\n3\n8\n1\n",
                                        "3,\t08, +1 # the corner\n"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        InputError error = read_text(tromino_read_floor, texts[i]);
        const Floor *floor = &floor_under_test;
        EXPECT(error.message[0] == '\0' && floor->side == 8 && floor->pillar.row == 7 &&
                   floor->pillar.column == 0,
               "%s: %s", texts[i], error.message);
    }
}

static void k_r_and_c_out_of_range_are_refused(void)
{
    expect_refused(tromino_read_floor, "0 1 1", 1, "k is 0, but must be from 1 to 8");
    expect_refused(tromino_read_floor, "9 1 1", 1, "k is 9");
    expect_refused(tromino_read_floor, "2 5 1", 1, "r is 5, but must be from 1 to 4");
    expect_refused(tromino_read_floor, "2\n1\n0", 3, "c is 0");
    expect_refused(tromino_read_floor, "2 1", 0, "c is missing");
    expect_refused(tromino_read_floor, "2 1 1.5", 1, "\"1.5\" is not a whole number");
    expect_refused(tromino_read_floor, "4294967298 1 1", 1, "too many digits");
    expect_refused(tromino_read_floor, "2 1 1 1", 1, "\"1\" follows k r c");
    expect_refused(tromino_read_floor, "2 1 1\n\n2 1 1", 3, "nothing may follow");
}

static void rows_are_read_as_people_type_them(void)
{
    static const char *const texts[] = {"0 7\n8 9\n", "\xEF\xBB\xBF# mine\r\n\r\n 0\t7 \r\n8 9",
                                        "0,7\r8;9\r", "| 0 | 7 |\n| 8 | 9 |# done\n\n",
                                        "0\302\2407\n8 9"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        InputError error = read_text(tromino_read_tiling, texts[i]);
        const Floor *floor = &floor_under_test;
        EXPECT(error.message[0] == '\0' && floor->number[0][1] == 7 &&
                   floor->number[1][0] == 8 && floor->number[1][1] == 9,
               "%s: %s", texts[i], error.message);
    }
}

static void faulty_rows_get_their_line_and_cause(void)
{
    expect_refused(tromino_read_tiling, "# a\n0 1\n1 .\n", 3, "row 2, column 2 is still a dot");
    expect_refused(tromino_read_tiling, "01\n11\n", 1, "spaces between them, and has 1");
    expect_refused(tromino_read_tiling, "0 1 1\n1 1\n", 1, "and has 3");
    expect_refused(tromino_read_tiling, "0 a\na a\n", 1, "\"a\" is not a whole number");
    expect_refused(tromino_read_tiling, "0 1\n", 0, "needs 2 rows, and has 1");
    expect_refused(tromino_read_tiling, "0 1\n1 1\n0 1\n", 3, "nothing may follow");
}

static void a_tile_goes_where_it_is_told(void)
{
    Floor *floor = &floor_under_test;
    tromino_clear(floor, 2, (Cell){0, 0});
    EXPECT(!tromino_is_free(floor, (Cell){0, 0}) && tromino_is_free(floor, (Cell){0, 1}) &&
               !tromino_is_free(floor, (Cell){0, 2}),
           "only bare cells on the floor are free");
    for (int i = 0; i < MAX_TILES + 2; i++)
        tromino_lay(floor, (Cell){0, 0}, (Cell){0, 1}, (Cell){1, 1});
    EXPECT(floor->number[0][0] == MAX_TILES + 2 && floor->number[1][0] == 0 &&
               !floor->overhangs,
           "the last tile lies on top");
    EXPECT(freopen("/dev/null", "w", stderr) != NULL, "the note cannot be hidden");
    tromino_lay(floor, (Cell){1, 0}, (Cell){1, -1}, (Cell){2, 0});
    EXPECT(floor->number[1][0] == MAX_TILES + 3 && floor->overhangs, "the overhang is missed");
}

const UnitTest unit_tests[] = {
    UNIT_TEST(k_r_and_c_are_read_in_any_layout),
    UNIT_TEST(k_r_and_c_out_of_range_are_refused),
    UNIT_TEST(rows_are_read_as_people_type_them),
    UNIT_TEST(faulty_rows_get_their_line_and_cause),
    UNIT_TEST(a_tile_goes_where_it_is_told),
    {0},
};
