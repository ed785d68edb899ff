#include "turtle/builder.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    ALL_WALLS = (1 << DIRECTION_COUNT) - 1
};

Cell maze_beside(Cell cell, Direction side)
{
    return (Cell){cell.row + (side == DOWN) - (side == UP),
                  cell.column + (side == RIGHT) - (side == LEFT)};
}

Direction maze_opposite(Direction direction)
{
    return (Direction)((direction + 2) % DIRECTION_COUNT);
}

bool maze_contains(const Maze *maze, Cell cell)
{
    return cell.row >= 0 && cell.row < maze->rows && cell.column >= 0 &&
           cell.column < maze->columns;
}

static void set_face(Maze *maze, Cell cell, Direction side, bool wall)
{
    unsigned char *walls = &maze->walls[cell.row][cell.column];
    *walls = (unsigned char)((*walls & ~(1U << side)) | (unsigned)wall << side);
}

void maze_set_wall(Maze *maze, Cell cell, Direction side, bool wall)
{
    Cell other = maze_beside(cell, side);
    bool inner = maze_contains(maze, other);
    set_face(maze, cell, side, wall || !inner);
    if (inner)
        set_face(maze, other, maze_opposite(side), wall);
}

int maze_inner_walls(const Maze *maze)
{
    int count = 0;
    for (int row = 0; row < maze->rows; row++)
        for (int column = 0; column < maze->columns; column++)
            count += maze_has_wall(maze, (Cell){row, column}, RIGHT) +
                     maze_has_wall(maze, (Cell){row, column}, DOWN);
    return count - maze->rows - maze->columns;
}

char *maze_drawing(const Maze *maze)
{
    Text text = {0};
    text_repeat(&text, "o---", maze->columns);
    text_add(&text, "o\n");
    for (int row = 0; row < maze->rows; row++) {
        text_add(&text, "|");
        for (Cell cell = {row, 0}; cell.column < maze->columns; cell.column++) {
            text_add(&text, maze_kind(maze, cell) == CELL_EXIT ? " G " : "   ");
            text_add(&text, maze_has_wall(maze, cell, RIGHT) ? "|" : " ");
        }
        text_add(&text, "\no");
        for (Cell cell = {row, 0}; cell.column < maze->columns; cell.column++)
            text_add(&text, maze_has_wall(maze, cell, DOWN) ? "---o" : "   o");
        text_add(&text, "\n");
    }
    return text_take(&text);
}

static Cell cell_numbered(const Maze *maze, int number)
{
    return (Cell){number / maze->columns, number % maze->columns};
}

// The numbers below `count` in a random order. The caller frees them.
static int *shuffled(int count, Random *random)
{
    int *numbers = must_alloc((size_t)count, sizeof *numbers);
    for (int i = 0; i < count; i++)
        numbers[i] = i;
    random_shuffle(random, numbers, count);
    return numbers;
}

// Joins all the cells by a random depth-first walk, which leaves no loop.
static void carve(Maze *maze, Random *random)
{
    memset(maze->walls, ALL_WALLS, sizeof maze->walls);
    Cell path[MAZE_CELL_LIMIT];
    path[0] = cell_numbered(maze, random_below(random, maze->rows * maze->columns));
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
    int *order = shuffled(places, random);
    for (int i = 0; i < places && loops > 0; i++) {
        Cell cell = cell_numbered(maze, order[i] / 2);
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
    int *order = shuffled(cells, random);
    if (plan.exits == 0)
        maze->kinds[maze->rows / 2][maze->columns / 2] = CELL_EXIT;
    for (int i = 0; i < cells; i++) {
        Cell cell = cell_numbered(maze, order[i]);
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

static int setting(const char *recipe, const char *name)
{
    const char *at = strstr(recipe, name);
    return at != NULL ? (int)strtol(at + strlen(name), NULL, 10) : 0;
}

char *maze_from_recipe(const char *recipe)
{
    char *end = NULL;
    long rows = strtol(recipe, &end, 10);
    long columns = *end == 'x' ? strtol(end + 1, NULL, 10) : 0;
    MazePlan plan = {(int)rows, (int)columns, setting(recipe, " loops="),
                     setting(recipe, " exits="), setting(recipe, " sealed=")};
    if (rows < 1 || rows > MAZE_SIDE_LIMIT || columns < 1 || columns > MAZE_SIDE_LIMIT ||
        plan.exits < 0)
        return NULL;
    Random random = {(uint64_t)setting(recipe, " seed=")};
    return maze_random(plan, &random);
}
