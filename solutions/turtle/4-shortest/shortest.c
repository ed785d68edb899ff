// The plan: get some list, shorten it, and then try to prove that none is shorter.
#include "shortest.h"

#include <stdlib.h>

void *allocate(size_t count, size_t size)
{
    void *block = calloc(count > 0 ? count : 1, size);
    if (block == NULL) {
        fputs("error: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return block;
}

// solution: begin
// Effort is counted in words of sets handled, and never by the clock, so that the answer is the
// same on every run and on every machine.
enum {
    EFFORT_PER_CELL = 400000,
    EFFORT_LIMIT = 160000000,
    LARGE_MAZE_CELLS = 32 * 32,
    WORDS_OF_OVERHEAD = 8,     // Ranking a set costs about as much as moving this many words.
    CELLS_PER_EXTRA_WORD = 16, // A forward beam also looks at its turtles one by one.
    WIDTH_PER_CELL = 100,
    WIDTH_BEFORE_PROOF = 2000,
    NARROWEST = 4
};

typedef struct {
    BeamKind kind;
    int percent; // Of the effort.
} Pass;

// A beam is only as wide as the list to beat is short, so a cheap pass comes first. Each kind
// wins on some mazes, and a guided pass trims a few commands from whichever has won.
static const Pass passes[] = {{BEAM_BACKWARD, 2},  {BEAM_BACKWARD, 4},  {BEAM_GUIDED, 2},
                              {BEAM_FORWARD, 5},   {BEAM_BACKWARD, 8},  {BEAM_FAR_BACK, 12},
                              {BEAM_BACKWARD, 16}, {BEAM_BACKWARD, 41}, {BEAM_GUIDED, 5},
                              {BEAM_GUIDED, 5}};

static long smaller(long one, long other)
{
    return one < other ? one : other;
}

static void shorten(const Board *board, long cells, Commands *best)
{
    long effort = smaller(cells * EFFORT_PER_CELL, EFFORT_LIMIT);
    if (cells > LARGE_MAZE_CELLS)
        effort /=
            2; // No beam that we can afford is wide here, and twice the width gains little.
    long widest = cells <= WORD_BITS ? WIDTH_BEFORE_PROOF : cells * WIDTH_PER_CELL;
    for (size_t i = 0; i < sizeof passes / sizeof passes[0]; i++) {
        if (best->count == board->farthest)
            return;
        long effort_per_set = board->words + WORDS_OF_OVERHEAD;
        if (passes[i].kind == BEAM_FORWARD || passes[i].kind == BEAM_GUIDED)
            effort_per_set += cells / CELLS_PER_EXTRA_WORD;
        long width =
            smaller(effort / effort_per_set / best->count, widest) * passes[i].percent / 100;
        if (width >= NARROWEST)
            beam_search(board, passes[i].kind, (int)width, best);
    }
}

// solution: end
Proof shortest_list(const Maze *maze, Commands *commands)
{
    // solution: begin
    // stub: // TODO: begin with the list of escape(), which already passes. Then shorten it.
    // stub: (void)maze;
    // stub: (void)commands;
    // stub: return (Proof){0};
    escape(maze, commands);
    Board board;
    board_init(&board, maze);
    shorten(&board, maze_count(maze, CELL_FLOOR), commands);
    // No list is shorter than the farthest turtle's own route.
    if (commands->count == board.farthest)
        return (Proof){PROOF_COMPLETE, 0};
    return prove_shortest(maze, commands);
    // solution: end
}
