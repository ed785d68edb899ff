// The figures of the lesson cover/2-algorithm-x.
#include "cover/matrix_picture.h"
#include "cover/matrix_text.h"
#include "draw/svg.h"
#include "unit/figure.h"

#include <string.h>

enum {
    OPTIONS = 6,
    ITEMS = 7
};

// For each row and column of the example: 0 while it is live, else the level that struck it.
typedef struct {
    int options[OPTIONS];
    int items[ITEMS];
} Marks;

static bool is_one(const Panel *whole, int option, int item)
{
    return panel_at(whole, option, item)->label[0] == '1';
}

static Panel *add_example(Picture *picture)
{
    Instance instance = matrix_parse(MATRIX_EXAMPLE);
    Panel *panel = matrix_panel(picture, &instance, DRAW_WHOLE);
    instance_free(&instance);
    return panel;
}

static Marks after_selecting(const Panel *whole, const char *letters)
{
    Marks marks = {0};
    for (int level = 1; letters[level - 1] != '\0'; level++) {
        for (int item = 0; item < ITEMS; item++) {
            if (!is_one(whole, letters[level - 1] - 'A', item))
                continue;
            marks.items[item] = level;
            for (int option = 0; option < OPTIONS; option++)
                if (is_one(whole, option, item) && marks.options[option] == 0)
                    marks.options[option] = level;
        }
    }
    return marks;
}

static int keep_live(const int *marks, int count, int *live)
{
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (marks[i] == 0)
            live[kept++] = i;
    return kept;
}

// Draws only what is live after these selections, with the item to branch on tinted.
static void add_remainder(Picture *picture, const char *letters, int branch,
                          const char *caption)
{
    Picture *scratch = picture_new();
    Panel *whole = add_example(scratch);
    Marks marks = after_selecting(whole, letters);
    int options[OPTIONS];
    int items[ITEMS];
    int rows = keep_live(marks.options, OPTIONS, options);
    int columns = keep_live(marks.items, ITEMS, items);
    Panel *panel = picture_add_panel(picture, rows, columns);
    for (int column = 0; column < columns; column++) {
        bool is_branch = items[column] + 1 == branch;
        panel_name_column(panel, column, "%s%d", is_branch ? "*" : "", items[column] + 1);
        for (int row = 0; row < rows; row++) {
            Spot *spot = panel_at(panel, row, column);
            spot_label(spot, "%s", panel_at(whole, options[row], items[column])->label);
            spot->tint = is_branch ? MATRIX_TINT_FOCUS : 0;
            panel_name_row(panel, row, "%c", 'A' + options[row]);
        }
    }
    panel_outline(panel);
    panel_caption(panel, "%s", caption);
    picture_free(scratch);
}

static void add_struck(Picture *picture, const char *letters, bool with_levels)
{
    Panel *panel = add_example(picture);
    Marks marks = after_selecting(panel, letters);
    for (int option = 0; option < OPTIONS; option++) {
        for (int item = 0; item < ITEMS; item++)
            if (marks.options[option] > 0 || marks.items[item] > 0)
                panel_at(panel, option, item)->style = SPOT_FADED;
        if (with_levels && marks.options[option] > 0)
            panel_name_row(panel, option, "level %d: %c", marks.options[option], 'A' + option);
    }
    if (strlen(letters) == 1)
        panel_caption(panel, "Select %s", letters);
    else
        panel_caption(panel, "Select %c, then %s", letters[0], letters + 1);
}

static Picture *start(void)
{
    Picture *picture = picture_new();
    add_remainder(picture, "", 1, "Who will cover item 1?");
    return picture;
}

static Picture *dead_end(void)
{
    Picture *picture = picture_new();
    picture->per_row = 1;
    add_struck(picture, "A", false);
    add_remainder(picture, "A", 2, "What is left");
    return picture;
}

static Picture *success(void)
{
    Picture *picture = picture_new();
    picture->per_row = 1;
    add_struck(picture, "B", false);
    add_remainder(picture, "B", 5, "After B");
    add_remainder(picture, "BD", 2, "After B and D");
    return picture;
}

static Picture *levels(void)
{
    Picture *picture = picture_new();
    add_struck(picture, "BD", true);
    return picture;
}

static char *tree(void)
{
    static const struct {
        const char *words;
        SvgPoint at;
        const char *option; // On the arrow from the parent.
        int parent;
        int tint;
    } nodes[] = {
        {"item 1", {150, 26}, NULL, 0, 0},
        {"item 2: stuck", {66, 102}, "A", 0, MATRIX_TINT_FOCUS},
        {"item 5", {234, 102}, "B", 0, 0},
        {"item 2", {234, 178}, "D", 2, 0},
        {"a cover", {234, 254}, "F", 3, MATRIX_TINT_CHOSEN},
    };
    const SvgPen pen = {SVG_INK, 1.5, false};
    Text svg = {0};
    for (size_t i = 0; i < COUNT_OF(nodes); i++) {
        SvgPoint at = nodes[i].at;
        svg_box(&svg, (SvgPoint){at.x - 52, at.y - 18}, 104, 36, svg_tint(nodes[i].tint), pen);
        svg_text(&svg, at, SVG_MIDDLE, 14, SVG_INK, nodes[i].words);
        if (nodes[i].option == NULL)
            continue;
        SvgPoint from = nodes[nodes[i].parent].at;
        svg_arrow(&svg, (SvgPoint){from.x, from.y + 20}, (SvgPoint){at.x, at.y - 21}, 0,
                  (SvgPen){SVG_ARROW, 2, false});
        SvgPoint middle = {at.x + (i == 1 ? 0 : 16), (from.y + at.y) / 2};
        svg_text(&svg, middle, SVG_MIDDLE, 17, SVG_ARROW, nodes[i].option);
    }
    return svg_finish(&svg, 300, 282);
}

const Figure matrix_start_figure = {.path = "cover/figures/x-start.svg", .picture = start};
const Figure matrix_stuck_figure = {.path = "cover/figures/x-stuck.svg", .picture = dead_end};
const Figure matrix_found_figure = {.path = "cover/figures/x-found.svg", .picture = success};
const Figure matrix_levels_figure = {.path = "cover/figures/x-levels.svg", .picture = levels};
const Figure matrix_tree_figure = {.path = "cover/figures/x-tree.svg", .svg = tree};
