// The figures of turtle/4-shortest.
#include "turtle/figures/examples.h"

#include "base/text.h"
#include "unit/figure.h"

static Picture *greedy(void)
{
    Picture *picture = EXAMPLE_FILM("hook", "RRURULLLDR", "RURULLLDR");
    picture->per_row = 2;
    return picture;
}

static Picture *optimum(void)
{
    Picture *picture = EXAMPLE_FILM("hook", "RRUL", "UR", "ULLLDR");
    picture->per_row = 2;
    return picture;
}

static Picture *backward(void)
{
    static const char *const endings[] = {"R", "RR", "DRR", "LDRR"};
    Maze maze = example_maze("nook");
    Ground ground = ground_of(&maze);
    Picture *picture = picture_new();
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        Commands commands = commands_of(endings[i]);
        Herd saved = herd_stranded(&ground, &commands);
        commands_free(&commands);
        Panel *panel = turtle_panel(picture, &maze);
        for (int row = 0; row < maze.rows; row++) {
            saved.rows[row] ^= ground.floor.rows[row];
            for (Cell cell = {row, 0}; cell.column < maze.columns; cell.column++) {
                if (herd_has(&saved, cell)) {
                    spot_label(panel_at(panel, row, cell.column), "+");
                    panel_at(panel, row, cell.column)->tint = TURTLE_TINT_PATH;
                }
            }
        }
        panel_caption(panel, "%s saves %d", endings[i], herd_count(&ground, &saved));
    }
    picture->per_row = 2;
    return picture;
}

static Picture *pair(void)
{
    Maze maze = example_maze("nook");
    Picture *picture = picture_new();
    panel_caption(example_journey(picture, &maze, (Cell){0, 2}, "LDR"), "LDR from (0, 2)");
    Panel *panel = example_journey(picture, &maze, (Cell){0, 0}, "LDR");
    panel_caption(panel, "LDR from (0, 0)");
    panel_at(panel, 1, 1)->bad = true;
    return picture;
}

static Picture *places(void)
{
    Maze maze = example_maze("fork");
    Picture *picture = picture_new();
    Panel *panel = turtle_panel(picture, &maze);
    char letter = 'a';
    for (int row = 0; row < maze.rows; row++)
        for (Cell cell = {row, 0}; cell.column < maze.columns; cell.column++)
            if (maze_kind(&maze, cell) == CELL_FLOOR)
                spot_label(panel_at(panel, row, cell.column), "%c", letter++);
    return picture;
}

// The lesson's table of eight slots, with words of eight bits. The first four crowds find their
// homes free, so only the last of them gets a panel.
static Picture *slots(void)
{
    enum {
        SLOTS = 8,
        MULTIPLIER = 105,
        FIRST_SHOWN = 3
    };
    static const int crowds[] = {31, 7, 30, 28, 25, 24, 26};
    int table[SLOTS] = {0};
    Picture *picture = picture_new();
    for (size_t i = 0; i < COUNT_OF(crowds); i++) {
        int home = crowds[i] * MULTIPLIER % 256 >> 5, at = home;
        while (table[at] != 0)
            at = (at + 1) % SLOTS;
        table[at] = crowds[i];
        if (i < FIRST_SHOWN)
            continue;
        Panel *panel = picture_add_panel(picture, 1, SLOTS);
        panel_caption(panel, "add %d: home %d, put in %d", crowds[i], home, at);
        for (int slot = 0; slot < SLOTS; slot++) {
            panel_name_column(panel, slot, "%d", slot);
            panel_at(panel, 0, slot)->piece = slot + 1;
            if (table[slot] != 0)
                spot_label(panel_at(panel, 0, slot), "%d", table[slot]);
        }
        panel_outline(panel);
        for (int slot = home; slot != at; slot = (slot + 1) % SLOTS)
            panel_at(panel, 0, slot)->tint = TURTLE_TINT_PATH;
        panel_at(panel, 0, at)->tint = TURTLE_TINT_TURTLE;
    }
    picture->per_row = 1;
    return picture;
}

const Figure turtle_slots_figure = {"turtle/figures/slots.svg", slots, NULL};
const Figure turtle_greedy_figure = {"turtle/figures/greedy.svg", greedy, NULL};
const Figure turtle_optimum_figure = {"turtle/figures/optimum.svg", optimum, NULL};
const Figure turtle_places_figure = {"turtle/figures/places.svg", places, NULL};
const Figure turtle_backward_figure = {"turtle/figures/backward.svg", backward, NULL};
const Figure turtle_pair_figure = {"turtle/figures/pair.svg", pair, NULL};
