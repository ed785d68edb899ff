#include "base/random.h"
#include "draw/picture.h"
#include "unit_test.h"

#include <stdlib.h>
#include <string.h>

// One L beside a solid square, with one of its squares marked.
static Picture *small_floor(void)
{
    Picture *picture = picture_new();
    Panel *panel = picture_add_panel(picture, 2, 2);
    panel_at(panel, 0, 0)->style = SPOT_SOLID;
    for (int i = 1; i < 4; i++) {
        panel->spots[i].piece = 7;
        spot_label(&panel->spots[i], "7");
    }
    panel_at(panel, 1, 1)->bad = true;
    panel_outline(panel);
    panel_number(panel, 1, 1);
    panel_tint_pieces(panel);
    return picture;
}

static void outlines_and_marks_show_without_color(void)
{
    Picture *picture = small_floor();
    char *text = picture_text(picture, false);
    EXPECT(strcmp(text, "    1   2\n"
                        "  ┌───┬───┐\n"
                        "1 │███│ 7 │\n"
                        "  ├───┘   │\n"
                        "2 │ 7  [7]│\n"
                        "  └───────┘\n") == 0,
           "got\n%s", text);
    free(text);
    text = picture_text(picture, true);
    EXPECT(strchr(text, '\033') != NULL && strstr(text, "[7]") != NULL, "got\n%s", text);
    free(text);
    picture_free(picture);
}

static void a_crop_keeps_names_and_stays_inside(void)
{
    Picture *picture = picture_new();
    Panel *panel = picture_add_panel(picture, 20, 20);
    panel_number(panel, 1, 1);
    panel_at(panel, 19, 9)->bad = true;
    panel_at(panel, 15, 9)->walls = SIDE_BOTTOM;
    panel_crop(panel, 19, 9, 4, 3);
    EXPECT(panel->rows == 4 && panel->columns == 3, "%d by %d", panel->rows, panel->columns);
    EXPECT(panel_at(panel, 3, 1)->bad, "the mark moved");
    EXPECT(strcmp(panel->row_names[0], "17") == 0 && strcmp(panel->column_names[0], "9") == 0,
           "it begins at %s, %s", panel->row_names[0], panel->column_names[0]);
    EXPECT(panel_edge_above(panel, 0, 1) == EDGE_WALL, "the wall at the rim is lost");
    picture_free(picture);
}

static void neighboring_pieces_get_different_tints(void)
{
    Picture *picture = picture_new();
    Panel *panel = picture_add_panel(picture, 3, TINT_COUNT);
    for (int i = 0; i < 3 * TINT_COUNT; i++)
        panel->spots[i].piece = i + 1;
    panel_tint_pieces(panel);
    for (int i = TINT_COUNT; i < 3 * TINT_COUNT; i++)
        EXPECT(panel->spots[i].tint != panel->spots[i - TINT_COUNT].tint, "square %d", i);
    picture_free(picture);
}

static void labels_stay_text_in_svg(void)
{
    Picture *picture = small_floor();
    spot_label(panel_at(picture->panels[0], 0, 1), "<script>");
    panel_caption(picture->panels[0], "a & b");
    char *svg = picture_svg(picture);
    EXPECT(strstr(svg, "<script") == NULL && strstr(svg, "&lt;script&gt;") != NULL &&
               strstr(svg, "a &amp; b") != NULL,
           "got %s", svg);
    free(svg);
    picture_free(picture);
}

static void a_crop_to_marks_keeps_them_and_its_size(void)
{
    Random random = {7};
    for (int round = 0; round < 300; round++) {
        Picture *picture = picture_new();
        Panel *panel = picture_add_panel(picture, 30, 40);
        panel_number(panel, 1, 1);
        int marks = round % 10 == 0 ? 200 : round % 5, before = 0, after = 0;
        for (int i = 0; i < marks; i++)
            panel->spots[random_below(&random, 30 * 40)].bad = true;
        for (int at = 0; at < 30 * 40; at++)
            before += panel->spots[at].bad;
        panel_crop_to(panel, spot_is_bad, 8, 16);
        for (int at = 0; at < panel->rows * panel->columns; at++)
            after += panel->spots[at].bad;
        EXPECT(panel->rows <= 8 && panel->columns <= 16, "%d by %d", panel->rows,
               panel->columns);
        EXPECT(marks > 4 ? after > 0 : after == before, "%d of %d marks stay", after, before);
        picture_free(picture);
    }
}

const UnitTest unit_tests[] = {UNIT_TEST(outlines_and_marks_show_without_color),
                               UNIT_TEST(a_crop_keeps_names_and_stays_inside),
                               UNIT_TEST(neighboring_pieces_get_different_tints),
                               UNIT_TEST(labels_stay_text_in_svg),
                               UNIT_TEST(a_crop_to_marks_keeps_them_and_its_size),
                               {0}};
