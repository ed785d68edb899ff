// The figures of cover/7 that show words: the lesson's example as bitsets, and the three moves.
#include "cover/matrix_text.h"
#include "unit/figure.h"

enum {
    OPTIONS = 6,
    ITEMS = 7,
    TINT_ONE = 1,
    TINT_RESULT = 3,
    OPTION_B = 1
};

static const unsigned all_options = (1U << OPTIONS) - 1;

// An item's options in the example. Items count from 1, as in the lesson.
static unsigned column_of(int item)
{
    Instance instance = matrix_parse(MATRIX_EXAMPLE);
    unsigned column = 0;
    for (int number = 0; number < instance.option_count; number++) {
        Option option = instance_option(&instance, number);
        for (int i = 0; i < option.size; i++)
            column |= (unsigned)(option.items[i] == item - 1) << number;
    }
    instance_free(&instance);
    return column;
}

static unsigned live_after_b(void)
{
    return all_options & ~column_of(1) & ~column_of(4);
}

// A panel of words over the options in `shown`, with bit 0 on the right, as numbers are written.
static Panel *add_words(Picture *picture, int rows, unsigned shown, int extra_columns)
{
    Panel *panel = picture_add_panel(picture, rows, __builtin_popcount(shown) + extra_columns);
    for (int bit = OPTIONS - 1, column = 0; bit >= 0; bit--)
        if (shown >> bit & 1)
            panel_name_column(panel, column++, "%c", 'A' + bit);
    return panel;
}

static void draw_word(Panel *panel, int row, unsigned word, unsigned shown, int tint)
{
    for (int bit = OPTIONS - 1, column = 0; bit >= 0; bit--) {
        if (shown >> bit & 1) {
            Spot *spot = panel_at(panel, row, column++);
            spot_label(spot, "%u", word >> bit & 1);
            spot->tint = word >> bit & 1 ? tint : 0;
            spot->piece = row + 1;
        }
    }
}

static Picture *draw_columns(void)
{
    Picture *picture = picture_new();
    Panel *panel = add_words(picture, ITEMS, all_options, 0);
    for (int item = 1; item <= ITEMS; item++) {
        panel_name_row(panel, item - 1, "item %d = 0x%02x", item, column_of(item));
        draw_word(panel, item - 1, column_of(item), all_options, TINT_ONE);
    }
    panel_outline(panel);
    return picture;
}

static Picture *draw_take(void)
{
    Picture *picture = picture_new();
    picture->per_row = 1;
    const char *names[] = {"live", "less item 1", "less item 4", "leaves"};
    unsigned words[] = {all_options, column_of(1), column_of(4), live_after_b()};
    Panel *take = add_words(picture, 4, all_options, 0);
    panel_caption(take, "Take %c", 'A' + OPTION_B);
    for (int row = 0; row < 4; row++) {
        panel_name_row(take, row, "%s", names[row]);
        draw_word(take, row, words[row], all_options, row == 3 ? TINT_RESULT : TINT_ONE);
    }
    panel_outline(take);

    Panel *count = add_words(picture, 3, all_options, 0);
    panel_caption(count, "Count item 7");
    const char *count_names[] = {"live", "and item 7", "gives"};
    unsigned count_words[] = {live_after_b(), column_of(7), live_after_b() & column_of(7)};
    for (int row = 0; row < 3; row++) {
        panel_name_row(count, row, "%s", count_names[row]);
        draw_word(count, row, count_words[row], all_options, row == 2 ? TINT_RESULT : TINT_ONE);
    }
    panel_outline(count);
    return picture;
}

// Taking F leaves options that are not neighbors, so the bits have to move.
static Picture *draw_squeeze(void)
{
    static const int open[] = {1, 3, 4, 5, 6};
    unsigned live = all_options & ~column_of(2) & ~column_of(7);
    Picture *picture = picture_new();
    for (int side = 0; side < 2; side++) {
        unsigned shown = side == 0 ? all_options : live;
        Panel *panel = add_words(picture, COUNT_OF(open) + 1, shown, 0);
        panel_caption(panel, side == 0 ? "After taking F" : "Squeezed");
        panel_name_row(panel, 0, "live");
        draw_word(panel, 0, live, shown, TINT_RESULT);
        for (int row = 1; row < panel->rows; row++) {
            panel_name_row(panel, row, "item %d", open[row - 1]);
            draw_word(panel, row, column_of(open[row - 1]), shown, TINT_ONE);
            for (int bit = 0; side == 0 && bit < OPTIONS; bit++) {
                Spot *spot = panel_at(panel, row, OPTIONS - 1 - bit);
                spot->style = live >> bit & 1 ? SPOT_PLAIN : SPOT_FADED;
                spot->tint = live >> bit & 1 ? spot->tint : 0;
            }
        }
        panel_outline(panel);
    }
    return picture;
}

const Figure cover_bitsets_columns = {"cover/figures/bitsets-columns.svg",
                                      .picture = draw_columns};
const Figure cover_bitsets_take = {"cover/figures/bitsets-take.svg", .picture = draw_take};
const Figure cover_bitsets_squeeze = {"cover/figures/bitsets-squeeze.svg",
                                      .picture = draw_squeeze};
