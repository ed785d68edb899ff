#include "turtle/builder.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    ALL_WALLS = (1 << DIRECTION_COUNT) - 1
};

// Joins all the cells by a random depth-first walk, which leaves no loop.
static void carve(Maze *maze, Random *random)
{
    memset(maze->walls, ALL_WALLS, sizeof maze->walls);
    Cell path[MAZE_CELL_LIMIT];
    path[0] = maze_cell(maze, random_below(random, maze->rows * maze->columns));
    for (int length = 1; length > 0;) {
        Cell cell = path[length - 1];
        Direction choices[DIRECTION_COUNT];
        int count = 0;
        for (Direction side = UP; side <= LEFT; side++) {
            Cell next = maze_beside(cell, side);
            if (maze_contains(maze, next) && maze->walls[next.row][next.column] == ALL_WALLS)
                choices[count++] = side;
        }
        if (count == 0) {
            length--;
            continue;
        }
        Direction side = choices[random_below(random, count)];
        maze_set_wall(maze, cell, side, false);
        path[length++] = maze_beside(cell, side);
    }
}

static void add_loops(Maze *maze, int loops, Random *random)
{
    int places = 2 * maze->rows * maze->columns;
    int *order = random_order(random, places);
    for (int i = 0; i < places && loops > 0; i++) {
        Cell cell = maze_cell(maze, order[i] / 2);
        Direction side = order[i] % 2 == 0 ? RIGHT : DOWN;
        if (maze_has_wall(maze, cell, side) && maze_contains(maze, maze_beside(cell, side))) {
            maze_set_wall(maze, cell, side, false);
            loops--;
        }
    }
    free(order);
}

static void add_exits_and_seal(Maze *maze, MazePlan plan, Random *random)
{
    int cells = maze->rows * maze->columns;
    int *order = random_order(random, cells);
    if (plan.exits == 0)
        maze->kinds[maze->rows / 2][maze->columns / 2] = CELL_EXIT;
    for (int i = 0; i < cells; i++) {
        Cell cell = maze_cell(maze, order[i]);
        unsigned gaps = ALL_WALLS & ~(unsigned)maze->walls[cell.row][cell.column];
        bool is_dead_end = (gaps & (gaps - 1)) == 0;
        if (i < plan.exits) {
            maze->kinds[cell.row][cell.column] = CELL_EXIT;
        } else if (plan.sealed > 0 && is_dead_end && maze_kind(maze, cell) != CELL_EXIT) {
            for (Direction side = UP; side <= LEFT; side++)
                maze_set_wall(maze, cell, side, true);
            plan.sealed--;
        }
    }
    free(order);
}

char *maze_random(MazePlan plan, Random *random)
{
    Maze maze = {.rows = plan.rows, .columns = plan.columns};
    carve(&maze, random);
    add_loops(&maze, plan.loops, random);
    add_exits_and_seal(&maze, plan, random);
    return maze_drawing(&maze);
}

MazePlan maze_plan_like(const Maze *model)
{
    int sealed = maze_count(model, CELL_SEALED);
    int walls_without_loops = (model->rows - 1) * (model->columns - 1) + sealed;
    return (MazePlan){model->rows, model->columns,
                      walls_without_loops - maze_inner_walls(model),
                      maze_count(model, CELL_EXIT), sealed};
}

int maze_recipe_setting(const char *recipe, const char *name)
{
    InputLine rest = input_word_of(recipe), word;
    long long value = 0;
    while (input_next_word(&rest, "=", &word)) {
        if (input_word_is(word, name)) {
            input_next_word(&rest, "=", &word);
            return input_number(word, 0, INT_MAX, &value) ? (int)value : -1;
        }
    }
    return 0;
}

char *maze_from_recipe(const char *recipe)
{
    InputLine rest = input_word_of(recipe), height, width;
    long long rows = 0, columns = 0;
    if (!input_next_word(&rest, "x", &height) ||
        !input_number(height, 1, MAZE_SIDE_LIMIT, &rows) ||
        !input_next_word(&rest, "x", &width) ||
        !input_number(width, 1, MAZE_SIDE_LIMIT, &columns))
        return NULL;
    MazePlan plan = {(int)rows, (int)columns, maze_recipe_setting(recipe, "loops"),
                     maze_recipe_setting(recipe, "exits"),
                     maze_recipe_setting(recipe, "sealed")};
    int seed = maze_recipe_setting(recipe, "seed");
    if (plan.loops < 0 || plan.exits < 0 || plan.sealed < 0 || seed < 0)
        return NULL;
    Random random = {(uint64_t)seed};
    return maze_random(plan, &random);
}
