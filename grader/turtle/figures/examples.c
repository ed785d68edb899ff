#include "turtle/figures/examples.h"

#include "base/files.h"
#include "base/text.h"

#include <stdlib.h>

Maze example_maze(const char *name)
{
    char *path = format("lessons/turtle/mazes/%s.txt", name);
    char *drawing = file_must_read(path, NULL);
    Maze maze = maze_of(drawing);
    free(drawing);
    free(path);
    return maze;
}

Panel *example_journey(Picture *picture, const Maze *maze, Cell start, const char *letters)
{
    Commands commands = commands_of(letters);
    Panel *panel = turtle_panel(picture, maze);
    Cell end = turtle_trace(panel, maze, start, &commands);
    if (maze_kind(maze, end) != CELL_EXIT && !cell_equals(start, end))
        spot_label(panel_at(panel, end.row, end.column), "E");
    commands_free(&commands);
    return panel;
}

Picture *example_film(const char *name, const char *const *parts)
{
    Maze maze = example_maze(name);
    Ground ground = ground_of(&maze);
    Herd herd = ground.floor;
    Picture *picture = picture_new();
    panel_caption(turtle_herd_panel(picture, &maze, &herd), "start: %d",
                  herd_count(&ground, &herd));
    for (; *parts != NULL; parts++) {
        Commands commands = commands_of(*parts);
        for (int i = 0; i < commands.count; i++)
            herd_push(&ground, &herd, commands.items[i]);
        commands_free(&commands);
        panel_caption(turtle_herd_panel(picture, &maze, &herd), "%s: %d", *parts,
                      herd_count(&ground, &herd));
    }
    return picture;
}
