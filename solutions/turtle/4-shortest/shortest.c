// The plan: get some list, shorten it, and then try to prove that none is shorter.
#include "shortest.h"

// solution: begin
// Effort is counted in words of sets handled, and never by the clock, so that the answer is the
// same on every run and on every machine.
enum {
    EFFORT_PER_CELL = 400000,
    EFFORT_LIMIT = 160000000,
    WORDS_OF_OVERHEAD = 8,     // Ranking a set costs about as much as moving this many words.
    CELLS_PER_EXTRA_WORD = 16, // A forward beam also looks at its turtles one by one.
    WIDTH_PER_CELL = 100,
    WIDTH_BEFORE_PROOF = 2000,
    NARROWEST = 4
};

typedef struct {
    Growth growth;
    Costing costing;
    int percent; // Of the effort.
} Pass;

// A beam is only as wide as the list to beat is short, so a cheap pass comes first. Each kind
// wins on some mazes, and a guided pass trims a few commands from whichever has won.
static const Pass passes[] = {{GROW_BACKWARD, COST_CELLS, 2}, {GROW_BACKWARD, COST_CELLS, 5},
                              {GROW_FORWARD, COST_GUIDED, 2}, {GROW_FORWARD, COST_FAR, 5},
                              {GROW_BACKWARD, COST_FAR, 12},  {GROW_BACKWARD, COST_CELLS, 68},
                              {GROW_FORWARD, COST_GUIDED, 6}};

static long smaller(long one, long other)
{
    return one < other ? one : other;
}

static int width_of(Pass pass, const Maze *maze, int length_to_beat)
{
    long cells = maze_count(maze, CELL_FLOOR);
    long effort = smaller(cells * EFFORT_PER_CELL, EFFORT_LIMIT);
    long widest = cells <= WORD_BITS ? WIDTH_BEFORE_PROOF : cells * WIDTH_PER_CELL;
    long effort_per_set = maze->rows * maze->columns / WORD_BITS + WORDS_OF_OVERHEAD;
    if (pass.growth == GROW_FORWARD)
        effort_per_set += cells / CELLS_PER_EXTRA_WORD;
    return (int)(smaller(effort / effort_per_set / length_to_beat, widest) * pass.percent /
                 100);
}

static int largest_distance(const Maze *maze)
{
    Distances distances;
    measure_distances(maze, &distances);
    int largest = 0;
    for (int row = 0; row < maze->rows; row++)
        for (int column = 0; column < maze->columns; column++)
            if (distances.at[row][column] > largest)
                largest = distances.at[row][column];
    return largest;
}

// solution: end
Proof shortest_list(const Maze *maze, Commands *commands)
{
    // solution: begin
    // stub: // TODO (step 1): begin with the list of escape(). Later, shorten it.
    // stub: (void)maze;
    // stub: (void)commands;
    // stub: return (Proof){0};
    escape(maze, commands);
    // No list is shorter than the farthest turtle's own route.
    int least = largest_distance(maze);
    for (size_t i = 0; i < sizeof passes / sizeof passes[0] && commands->count > least; i++) {
        int width = width_of(passes[i], maze, commands->count);
        if (width >= NARROWEST)
            beam_search(maze, (BeamPlan){passes[i].growth, width, passes[i].costing}, commands);
    }
    if (commands->count == least)
        return (Proof){PROOF_COMPLETE, 0};
    return prove_shortest(maze, STATE_BUDGET, commands);
    // solution: end
}
