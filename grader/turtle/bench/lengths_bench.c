// Mean lengths and CPU times of the greedy rules, plain beams and the reference, on seeded mazes.
#include "turtle/4-shortest/shortest.h"
#include "turtle/builder.h"
#include "turtle/escape/par.h"
#include "turtle/herd.h"

#include <stdlib.h>
#include <time.h>

enum {
    PLAIN_WIDTH = 1000
};

typedef enum {
    FIRST,
    NEAREST,
    FARTHEST,
    BACKWARD,
    FORWARD,
    REFERENCE,
    METHOD_COUNT
} Method;

static const char *const names[METHOD_COUNT] = {"greedy, first turtle", "greedy, nearest",
                                                "greedy, farthest",     "backward beam, 1000",
                                                "forward beam, 1000",   "reference"};

static const struct {
    const char *name;
    MazePlan plan;
    int mazes;
} kinds[] = {{"8 x 8, no loops", {8, 8, 0, 1, 0}, 20},
             {"8 x 8, loops", {8, 8, 6, 1, 0}, 20},
             {"8 x 8, open room", {8, 8, MAZE_CELL_LIMIT, 0, 0}, 1},
             {"16 x 16, no loops", {16, 16, 0, 1, 0}, 6},
             {"16 x 16, loops", {16, 16, 25, 1, 0}, 6},
             {"32 x 32, no loops", {32, 32, 0, 1, 0}, 2},
             {"32 x 32, loops", {32, 32, 100, 1, 0}, 2},
             {"64 x 64, no loops", {64, 64, 0, 1, 0}, 1},
             {"64 x 64, open room", {64, 64, MAZE_CELL_LIMIT, 0, 0}, 1}};

typedef struct {
    int tried[METHOD_COUNT];
    int finished[METHOD_COUNT];
    double length[METHOD_COUNT];
    double ms[METHOD_COUNT];
    int proved, most_states, beaten;
} Tally;

// The lowest is picked.
static int pick_key(Method method, Cell cell, const Distances *distances)
{
    int distance = distances->at[cell.row][cell.column];
    return method == FIRST     ? cell.row * MAZE_SIDE_LIMIT + cell.column
           : method == NEAREST ? distance
                               : -distance;
}

static void play_greedily(const Maze *maze, Method method, Commands *list)
{
    Distances distances;
    measure_distances(maze, &distances);
    Crowd crowd;
    crowd_fill(maze, &crowd);
    while (crowd.count > 0) {
        Cell chosen = crowd.cells[0];
        for (int i = 1; i < crowd.count; i++)
            if (pick_key(method, crowd.cells[i], &distances) <
                pick_key(method, chosen, &distances))
                chosen = crowd.cells[i];
        rescue(maze, &distances, chosen, &crowd, list);
    }
}

// A beam gives up, with -1, at the length of the greedy list or twice that of the other beam.
static int solve(const Maze *maze, Method method, const int *lengths, Tally *tally)
{
    if (method == BACKWARD)
        return turtle_par(maze, PAR_BACKWARD, PLAIN_WIDTH, lengths[FARTHEST]);
    if (method == FORWARD)
        return turtle_par(maze, PAR_FORWARD, PLAIN_WIDTH, 2 * lengths[BACKWARD]);
    Commands list = {0};
    if (method == REFERENCE) {
        Proof proof = shortest_list(maze, &list);
        tally->proved += proof.outcome == PROOF_COMPLETE;
        tally->most_states =
            proof.states > tally->most_states ? proof.states : tally->most_states;
    } else {
        play_greedily(maze, method, &list);
    }
    Ground ground = ground_of(maze);
    if (herd_time_to_clear(&ground, &list) < 0)
        fatal("the list of \"%s\" does not work", names[method]);
    int length = list.count;
    commands_free(&list);
    return length;
}

static void measure(const Maze *maze, Tally *tally)
{
    int lengths[METHOD_COUNT] = {0};
    for (Method method = FIRST; method < METHOD_COUNT; method++) {
        if (maze->rows == MAZE_SIDE_LIMIT && (method == BACKWARD || method == FORWARD))
            continue;
        clock_t start = clock();
        lengths[method] = solve(maze, method, lengths, tally);
        tally->ms[method] += 1e3 * (double)(clock() - start) / CLOCKS_PER_SEC;
        tally->tried[method]++;
        tally->finished[method] += lengths[method] > 0;
        tally->length[method] += lengths[method] > 0 ? lengths[method] : 0;
    }
    bool beaten = false;
    for (Method method = FIRST; method < REFERENCE; method++)
        beaten |= lengths[method] > 0 && lengths[method] < lengths[REFERENCE];
    tally->beaten += beaten;
}

static void report(const Tally *tally)
{
    for (Method method = FIRST; method < METHOD_COUNT; method++) {
        int tried = tally->tried[method], finished = tally->finished[method];
        if (tried == 0)
            continue;
        printf("  %-22s", names[method]);
        if (finished > 0)
            printf("%8.1f commands", tally->length[method] / finished);
        else
            printf("%17s", "no list");
        printf("%10.1f ms", tally->ms[method] / tried);
        if (finished < tried)
            printf("   gave up on %d", tried - finished);
        putchar('\n');
    }
    printf(
        "  The reference is beaten on %d, and proved optimal on %d with at most %d states.\n",
        tally->beaten, tally->proved, tally->most_states);
}

int main(void)
{
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        Random random = {i};
        Tally tally = {0};
        for (int left = kinds[i].mazes; left > 0; left--) {
            char *drawing = maze_random(kinds[i].plan, &random);
            Maze maze = maze_of(drawing);
            free(drawing);
            measure(&maze, &tally);
        }
        printf("%s: means of %d\n", kinds[i].name, kinds[i].mazes);
        report(&tally);
        fflush(stdout);
    }
    return 0;
}
