// The set of possible cells, frame by frame.
#include "turtle/pictures.h"

#include "base/text.h"

#include <stdlib.h>

enum {
    WIDEST_WITH_WALLS = 24,
    FEWEST_FRAMES = 4,
    TERMINAL_FRAMES = 16,
    TERMINAL_SQUARES = 1536,
    WHOLE_FRAMES = 64,
    WHOLE_SQUARES = 32768,
    LETTERS_IN_CAPTION = 11 // As wide as "12 commands".
};

// The longest shortest route with which `rest` begins, among those of the herd; 0 for none.
static int longest_route(const Maze *maze, const Depths *depths, const Herd *herd,
                         const Direction *rest, int count)
{
    int longest = 0;
    for (int row = 0; row < maze->rows; row++) {
        for (uint64_t bits = herd->rows[row]; bits != 0; bits &= bits - 1) {
            Cell cell = {row, __builtin_ctzll(bits)};
            int depth = depths->at[row][cell.column];
            if (depth > longest && turtle_progress(maze, depths, cell, rest, count) == depth)
                longest = depth;
        }
    }
    return longest;
}

// A list does not say where its rounds end. One is the longest route that some turtle follows
// without a wasted step; where none does, it lasts until the set loses a cell.
// Fills `ends` with the number of commands before each frame, and returns the number of frames.
static int find_frames(const Maze *maze, const Commands *commands, bool by_rounds, int *ends)
{
    Ground ground = ground_of(maze);
    Depths depths;
    turtle_depths(maze, &depths);
    Herd herd = ground.floor;
    int frames = 1, done = 0;
    for (int left; done < commands->count && (left = herd_count(&ground, &herd)) > 0;) {
        int length = by_rounds ? longest_route(maze, &depths, &herd, commands->items + done,
                                               commands->count - done)
                               : 1;
        int end = length > 0 ? done + length : commands->count;
        while (done < end && (length > 0 || herd_count(&ground, &herd) == left))
            herd_push(&ground, &herd, commands->items[done++]);
        ends[frames++] = done;
    }
    return frames;
}

static int frames_that_fit(const Maze *maze, DrawPurpose purpose)
{
    bool whole = purpose == DRAW_WHOLE;
    int most = whole ? WHOLE_FRAMES : TERMINAL_FRAMES;
    int fit = (whole ? WHOLE_SQUARES : TERMINAL_SQUARES) / (maze->rows * maze->columns);
    return fit < FEWEST_FRAMES ? FEWEST_FRAMES : fit > most ? most : fit;
}

static void caption_frame(Panel *panel, int frame, Commands since, int left)
{
    if (frame == 0)
        panel_caption(panel, "start: %d", left);
    else if (since.count <= LETTERS_IN_CAPTION)
        panel_caption(panel, "%d. %s: %d", frame, commands_quote(&since).text, left);
    else
        panel_caption(panel, "%d. %d commands: %d", frame, since.count, left);
}

void turtle_draw_film(Picture *picture, const Maze *maze, const Commands *commands,
                      bool by_rounds, DrawPurpose purpose)
{
    int *ends = must_alloc((size_t)commands->count + 1, sizeof *ends);
    int frames = find_frames(maze, commands, by_rounds, ends);
    int fit = frames_that_fit(maze, purpose), shown = frames < fit ? frames : fit;

    Ground ground = ground_of(maze);
    Herd herd = ground.floor;
    bool compact = maze->columns > WIDEST_WITH_WALLS && purpose != DRAW_WHOLE, cropped = false;
    for (int i = 0, done = 0; i < shown; i++) {
        int frame = i == 0 ? 0 : i * (frames - 1) / (shown - 1), before = done;
        while (done < ends[frame])
            herd_push(&ground, &herd, commands->items[done++]);
        Panel *panel = turtle_herd_panel(picture, maze, &herd);
        panel->compact = compact;
        cropped = turtle_fit(panel, (Cell){0, 0}, purpose);
        Commands since = {done > 0 ? commands->items + before : NULL, done - before, 0};
        caption_frame(panel, frame, since, herd_count(&ground, &herd));
    }

    const char *unit = by_rounds ? "round" : "command";
    Text legend = {0};
    text_addf(&legend,
              "● may hold the turtle, and G is an exit. Above each maze: the %s,\n"
              "the commands since the last picture, and how many cells are possible.",
              by_rounds ? unit : "step");
    if (by_rounds)
        text_add(&legend, "\nA list does not mark its rounds, so these may differ from yours.");
    if (shown < frames)
        text_addf(&legend, "\nThese are %d of the %d %ss.", shown - 1, frames - 1, unit);
    if (ends[frames - 1] < commands->count)
        text_addf(&legend, "\nEvery turtle is out after %d of the %d command%s.",
                  ends[frames - 1], commands->count, plural((unsigned)commands->count));
    if (compact)
        text_addf(&legend, "\nThe walls%s do not fit here; SVG=file draws it all.",
                  cropped ? " and the last columns" : "");
    picture_legend(picture, "%s", legend.data);
    free(legend.data);
    free(ends);
}
