// One step of the lesson at a time. How short the lists are is scored by the judge tests.
#include "../given/test_ledger.h"
#include "../given/test_support.h"
#include "shortest.h"

#include <string.h>

typedef struct {
    const char *drawing;
    const char *shortest; // One of its shortest lists.
} Example;

static const Example examples[] = {{NOOK, "LDRR"}, {TWO_EXITS, "ULDR"}, {HOOK, "RRULURULLLDR"}};
static const Example *const examples_end = examples + sizeof examples / sizeof examples[0];

// A list that works, and is `extra` commands longer than it need be.
static Commands padded(const Example *example, int extra)
{
    Commands list = commands_of(example->shortest);
    for (; extra > 0; extra--)
        commands_add(&list, UP);
    return list;
}

// Frees the list.
static void expect_shortest(const char *function, const Example *example, Commands *list,
                            const char *advice)
{
    Maze maze = maze_of(example->drawing);
    Cell start;
    commands_reverse(list);
    bool is_backwards = count_stranded(&maze, list, &start) == 0;
    commands_reverse(list);
    expect_list_works(
        function, example->drawing, list,
        is_backwards ? "It works when it is read from its end."
        : list->count + 1 == (int)strlen(example->shortest)
            ? "It is one command too short. Might it lack the command that finishes?"
            : "");
    EXPECT(list->count == (int)strlen(example->shortest),
           "%s left the list %s, but %s is shorter, in\n%s%s", function,
           commands_quote(list).text, example->shortest, example->drawing, advice);
    commands_free(list);
}

// What is wrong if the move of the set {`only`} is wrong about `cell`.
static const char *move_fault(const Maze *maze, Growth growth, Cell only, Cell cell,
                              bool is_due)
{
    bool is_same = cell_equals(only, cell);
    if (is_due && is_same)
        return "The turtle there bumps into a wall and stays, so that cell belongs.";
    if (is_due)
        return growth == GROW_FORWARD
                   ? "The turtle steps there through a gap."
                   : "A turtle there steps into the set. Does the slide go the opposite way?";
    if (maze_kind(maze, cell) != CELL_FLOOR)
        return "That is no cell of the floor. Keep only those of board->floor.";
    if (is_same)
        return "There is no wall on that side, so a turtle there does not stay.";
    return growth == GROW_FORWARD
               ? "The turtle does not get there. Only cells that are open on that side slide."
               : "The command does not lead from there into the set. Mind the walls, and the "
                 "direction of the slide.";
}

// Moves the set that holds `only`, and no other cell.
static void expect_move(const Maze *maze, const char *drawing, Growth growth, Cell only,
                        Direction command)
{
    const char *function = growth == GROW_FORWARD ? "move_forward()" : "move_backward()";
    Board board;
    board_init(&board, maze);
    Word set[WORD_LIMIT] = {0}, results[2][WORD_LIMIT] = {{0}};
    board_put(&board, set, only);
    memset(results[1], 0xFF, sizeof results[1]);
    for (int i = 0; i < 2; i++)
        (growth == GROW_FORWARD ? move_forward : move_backward)(&board, set, command,
                                                                results[i]);
    for (int number = 0; number < maze->rows * maze->columns; number++) {
        Cell cell = cell_numbered(maze, number);
        Cell from = growth == GROW_FORWARD ? only : cell,
             to = growth == GROW_FORWARD ? cell : only;
        bool is_due =
            maze_kind(maze, cell) == CELL_FLOOR && cell_equals(step(maze, from, command), to);
        EXPECT(board_has(&board, results[0], cell) == is_due,
               "%s with %c, of the set that holds only (%d, %d), %s (%d, %d), in\n%s%s",
               function, direction_letter(command), only.row, only.column,
               is_due ? "leaves out" : "gives", cell.row, cell.column, drawing,
               board.words > 1
                   ? "This maze's sets take two words. Are all board->words handled?"
                   : move_fault(maze, growth, only, cell, is_due));
    }
    EXPECT(memcmp(results[0], results[1], (size_t)board.words * sizeof(Word)) == 0,
           "What %s gives depends on what the array held before. Is each of its board->words "
           "words set before it is added to?",
           function);
}

static void expect_moves(Maze maze, const char *drawing, Growth growth)
{
    for (int number = 0; number < maze.rows * maze.columns; number++)
        for (Direction command = UP; command <= LEFT; command++)
            if (maze_kind(&maze, cell_numbered(&maze, number)) == CELL_FLOOR)
                expect_move(&maze, drawing, growth, cell_numbered(&maze, number), command);
}

static void expect_all_moves(Growth growth)
{
    expect_moves(maze_of(NOOK), NOOK, growth);
    expect_moves(open_room(5, 14), "an open room of 5 x 14 cells.\n", growth);

    // Going forward, L merges two turtles of the nook. Going backward, it loses none.
    Maze maze = maze_of(NOOK);
    Board board;
    board_init(&board, &maze);
    Word result[WORD_LIMIT] = {0};
    (growth == GROW_FORWARD ? move_forward : move_backward)(&board, board.floor, LEFT, result);
    EXPECT(
        board_count(&board, result) == (growth == GROW_FORWARD ? 3 : 5),
        "Single cells move rightly, but the whole floor with L becomes %d cells, not %d, in\n%s"
        "Might a cell that is in two sets be lost when they are joined, as it is by ^ and by "
        "+?",
        board_count(&board, result), growth == GROW_FORWARD ? 3 : 5, NOOK);
}

static void a_set_moves_forward_as_a_crowd_does(void)
{
    expect_all_moves(GROW_FORWARD);
}

static void a_set_moves_backward_to_the_cells_that_lead_into_it(void)
{
    expect_all_moves(GROW_BACKWARD);
}

// These mazes have so few sets that a beam of this width drops none.
static void expect_wide_beams(Growth growth, const char *function)
{
    for (const Example *example = examples; example < examples_end; example++) {
        Maze maze = maze_of(example->drawing);
        Commands list = padded(example, 3);
        beam_search(&maze, (BeamPlan){growth, 2000, COST_CELLS}, &list);
        expect_shortest(function, example, &list,
                        "The beam is wide enough for every set. Are all four commands offered "
                        "for every place? Does the beam advance once after each wave, and stop "
                        "at the first empty set?");
    }
}

static void a_wide_forward_beam_finds_a_shortest_list(void)
{
    expect_wide_beams(GROW_FORWARD, "A forward beam_search()");
}

static void a_wide_backward_beam_finds_a_shortest_list(void)
{
    expect_wide_beams(GROW_BACKWARD, "A backward beam_search()");
}

static void a_narrow_beam_keeps_the_smallest_sets(void)
{
    Maze maze = open_room(12, 12);
    for (Growth growth = GROW_FORWARD; growth <= GROW_BACKWARD; growth++) {
        Commands list = commands_of("UUUUUUUUUUU LLLLLLLLLLL DDDDD");
        beam_search(&maze, (BeamPlan){growth, 4, COST_CELLS}, &list);
        EXPECT(list.count == 22,
               "In an open room of 12 x 12 cells with a corner exit, a %s beam of width 4 left "
               "a list of length %d, not 22. The cost of an offer is the number of cells in "
               "its own set.",
               growth == GROW_FORWARD ? "forward" : "backward", list.count);
        commands_free(&list);
    }
}

static void a_beam_gives_up_at_the_length_of_the_list_to_beat(void)
{
    const Example *hook = examples_end - 1;
    Maze maze = maze_of(hook->drawing);
    for (int i = 0; i < 8; i++) {
        Commands list = padded(hook, 0);
        beam_search(
            &maze, (BeamPlan){i % 2 == 0 ? GROW_FORWARD : GROW_BACKWARD, 1 + i / 2, COST_CELLS},
            &list);
        Cell start;
        EXPECT(list.count <= (int)strlen(hook->shortest) &&
                   count_stranded(&maze, &list, &start) == 0,
               "beam_search() of width %d replaced the shortest list %s with %s, in\n%sDoes it "
               "stop after best->count waves, and change best only when a set is empty?",
               1 + i / 2, hook->shortest, commands_quote(&list).text, hook->drawing);
        commands_free(&list);
    }
}

static void the_list_works_and_is_no_longer_than_the_greedy_one(void)
{
    for (const Example *example = examples; example < examples_end; example++) {
        Maze maze = maze_of(example->drawing);
        Commands list = {0}, greedy = {0};
        shortest_list(&maze, &list);
        escape(&maze, &greedy);
        expect_list_works(
            "shortest_list()", example->drawing, &list,
            list.count > 0
                ? ""
                : "The searches only shorten a list that works. Do they start from one?");
        EXPECT(list.count <= greedy.count,
               "shortest_list() gave %s, and escape() the shorter %s, in\n%s",
               commands_quote(&list).text, commands_quote(&greedy).text, example->drawing);
        commands_free(&list);
        commands_free(&greedy);
    }
}

// The table has one right filling: that in which every entry is what the rule says.
static void expect_trio(const SmallMaze *small, const Trios *trios, int index, bool may_be_low)
{
    int places = small->out + 1;
    int a = index / places / places, b = index / places % places, c = index % places;
    int due = 0, given = trios->need[a][b][c];
    for (Direction command = UP; command <= LEFT && a + b + c < 3 * small->out; command++) {
        int through = 1 + trios->need[small->next[a][command]][small->next[b][command]]
                                     [small->next[c][command]];
        due = command == UP || through < due ? through : due;
    }
    EXPECT(given == due || (may_be_low && given < due),
           "measure_trios() gave need[%d][%d][%d] = %d, where place %d is out, in\n%s%s", a, b,
           c, given, small->out, HOOK,
           a + b + c == 3 * small->out ? "Three turtles that are out need 0 commands."
           : given < due ? "That is too low: it is due 1 more than the best of the four trios "
                           "that it turns into. Does every entry but one start at TRIO_UNKNOWN?"
                         : "That is too high: a command turns it into a trio that allows less. "
                           "Do the sweeps cover all commands and places, with out, and go on "
                           "until one lowers nothing?");
}

static void a_trio_needs_one_command_more_than_its_best_next_trio(void)
{
    static Trios trios;
    memset(&trios, 0xFF, sizeof trios);
    Maze maze = maze_of(HOOK);
    SmallMaze small;
    small_maze_init(&small, &maze);
    measure_trios(&small, &trios);
    int places = small.out + 1;
    for (int i = places * places * places - 1; i >= 0; i--)
        EXPECT(trios.need[i / places / places][i / places % places][i % places] >= 0,
               "measure_trios() did not set need[%d][%d][%d]. The places go from 0 to "
               "small->out, here %d, and that one is included.",
               i / places / places, i / places % places, i % places, small.out);
    // Beside an entry that is too high, a right one looks too low. So those come first.
    for (int i = places * places * places - 1; i >= 0; i--)
        expect_trio(&small, &trios, i, true);
    for (int i = places * places * places - 1; i >= 0; i--)
        expect_trio(&small, &trios, i, false);
}

static void rivals_are_the_trios_that_need_more_than_is_left(void)
{
    static Trios trios;
    static Rivals rivals;
    Maze maze = open_room(5, 13);
    SmallMaze small;
    small_maze_init(&small, &maze);
    for (int a = 0; a <= small.out; a++)
        for (int b = 0; b <= small.out; b++)
            for (int c = 0; c <= small.out; c++)
                trios.need[a][b][c] = (short)(1 + (a + b + c) % 7);
    find_rivals(&small, &trios, 0, &rivals);
    find_rivals(&small, &trios, 4, &rivals);
    for (int i = 0; i < WORD_BITS * WORD_BITS * WORD_BITS; i++) {
        int a = i / WORD_BITS / WORD_BITS, b = i / WORD_BITS % WORD_BITS, c = i % WORD_BITS;
        int need = trios.need[a][b][c], bit = (int)(rivals.of[a][b] >> c & 1);
        EXPECT(bit == (need > 4),
               "find_rivals() with 4 to spare made bit %d of of[%d][%d] a %d, and that trio "
               "needs %d. %s",
               c, a, b, bit, need,
               need == 4 ? "Exactly enough is in time."
               : bit == 1
                   ? "Does each word start from 0? It may hold the rivals of an earlier call."
                   : "Is every a, b and c below small->out filled in, with a bit as wide as a "
                     "Word?");
    }
}

static void a_crowd_is_hopeless_just_when_it_holds_rivals(void)
{
    static const int slow[][3] = {{1, 40, 63}, {5, 5, 9}, {7, 7, 7}};
    for (int i = 0; i < 3; i++) {
        Rivals rivals = {{{0}}};
        const int *trio = slow[i];
        for (int turn = 0; turn < 3; turn++) {
            int a = trio[turn], b = trio[(turn + 1) % 3], c = trio[(turn + 2) % 3];
            rivals.of[a][b] = rivals.of[b][a] = (Word)1 << c;
        }
        Word crowd = (Word)1 << trio[0] | (Word)1 << trio[1] | (Word)1 << trio[2];
        EXPECT(is_hopeless(&rivals, crowd) && is_hopeless(&rivals, ~(Word)0),
               "is_hopeless() missed the slow trio %d, %d, %d in a crowd that holds it. Are "
               "every two places of the crowd tried, also the same one twice?",
               trio[0], trio[1], trio[2]);
        EXPECT(!is_hopeless(&rivals, ~((Word)1 << trio[2])) && !is_hopeless(&rivals, 0),
               "The only slow trio is %d, %d, %d, yet is_hopeless() says yes to a crowd "
               "without %d. A rival counts only if it is in the crowd.",
               trio[0], trio[1], trio[2], trio[2]);
    }
}

static void the_proof_finds_a_shortest_list(void)
{
    for (const Example *example = examples; example < examples_end; example++) {
        for (int extra = 3; extra >= 0; extra--) {
            Maze maze = maze_of(example->drawing);
            Commands list = padded(example, extra);
            Proof proof = prove_shortest(&maze, STATE_BUDGET, &list);
            expect_shortest("prove_shortest()", example, &list,
                            extra == 1 ? "The list to beat was just one command longer, so the "
                                         "search may stop a wave early, or drop too much."
                                       : "The search may be skipping some of the ledger's "
                                         "entries, or some of the four commands.");
            EXPECT(proof.outcome == PROOF_COMPLETE,
                   "prove_shortest() did not give PROOF_COMPLETE in\n%sThe proof is complete "
                   "when a crowd is empty, and also when no crowd is left to try.",
                   example->drawing);
        }
    }
}

static void the_proof_drops_hopeless_crowds_and_keeps_to_its_budget(void)
{
    const Example *hook = examples_end - 1;
    Maze maze = maze_of(hook->drawing);
    Commands list = padded(hook, 0);
    EXPECT(prove_shortest(&maze, 2, &list).outcome == PROOF_COMPLETE,
           "prove_shortest() of %s needs more than 2 crowds, in\n%sEvery first command leaves "
           "a hopeless crowd, since a winning list has only 10 more to spare.",
           hook->shortest, hook->drawing);
    commands_free(&list);
    list = padded(hook, 9);
    EXPECT(
        prove_shortest(&maze, 2, &list).outcome == PROOF_OVER_BUDGET && list.count == 21,
        "With a budget of 2 crowds and a long list to beat, prove_shortest() must give "
        "PROOF_OVER_BUDGET and leave the list alone. Does it notice when the ledger is full?");
    commands_free(&list);
}

static void the_proof_says_when_it_gives_up(void)
{
    const Example *hook = examples_end - 1;
    Maze maze = maze_of(hook->drawing), large = open_room(5, 14);
    Commands list = padded(hook, 9);
    EXPECT(prove_shortest(&maze, 2, &list).outcome == PROOF_OVER_BUDGET,
           "With a budget of 2 crowds and a list of 21 to beat, prove_shortest() did not give "
           "PROOF_OVER_BUDGET, in\n%sIt may not notice that the ledger is full.",
           hook->drawing);
    EXPECT(list.count == 21,
           "prove_shortest() ran over its budget, and changed the list's length from 21 to %d.",
           list.count);
    commands_free(&list);
    escape(&large, &list);
    EXPECT(prove_shortest(&large, STATE_BUDGET, &list).outcome == PROOF_NOT_TRIED,
           "For 69 cells of floor, prove_shortest() did not give PROOF_NOT_TRIED. It may not "
           "notice that the maze is too large for one word.");
    commands_free(&list);
}

static void a_small_maze_gets_the_same_proved_list_every_time(void)
{
    for (const Example *example = examples; example < examples_end; example++) {
        Maze maze = maze_of(example->drawing);
        Commands first = {0}, second = {0};
        Proof proof = shortest_list(&maze, &first);
        shortest_list(&maze, &second);
        EXPECT(strcmp(commands_quote(&first).text, commands_quote(&second).text) == 0,
               "Two calls of shortest_list() gave %s and %s, in\n%s",
               commands_quote(&first).text, commands_quote(&second).text, example->drawing);
        commands_free(&second);
        expect_shortest("shortest_list()", example, &first, "Does the proof come last?");
        EXPECT(proof.outcome == PROOF_COMPLETE,
               "shortest_list() did not give PROOF_COMPLETE in\n%sReturn what prove_shortest() "
               "does.",
               example->drawing);
    }
}

// A stub that returns a constant passes the first test of each pair.
COUNTS_WITH(a_hash_is_a_slot_of_the_table, similar_crowds_are_spread_over_the_table);
COUNTS_WITH(a_crowd_is_looked_for_at_its_home_first, crowds_with_one_home_are_all_found_again);
COUNTS_WITH(a_beam_gives_up_at_the_length_of_the_list_to_beat,
            a_wide_forward_beam_finds_a_shortest_list);
COUNTS_WITH(a_beam_gives_up_at_the_length_of_the_list_to_beat,
            a_wide_backward_beam_finds_a_shortest_list);

const UnitTest unit_tests[] = {
    // Step 1
    UNIT_TEST(the_list_works_and_is_no_longer_than_the_greedy_one),
    // Step 2
    UNIT_TEST(a_hash_is_a_slot_of_the_table),
    UNIT_TEST(similar_crowds_are_spread_over_the_table),
    // Step 3
    UNIT_TEST(a_crowd_is_looked_for_at_its_home_first),
    UNIT_TEST(crowds_with_one_home_are_all_found_again),
    // Step 4
    UNIT_TEST(the_proof_finds_a_shortest_list),
    UNIT_TEST(the_proof_says_when_it_gives_up),
    UNIT_TEST(a_small_maze_gets_the_same_proved_list_every_time),
    // Step 5
    UNIT_TEST(a_set_moves_forward_as_a_crowd_does),
    // Step 6
    UNIT_TEST(a_wide_forward_beam_finds_a_shortest_list),
    // Step 7
    UNIT_TEST(a_set_moves_backward_to_the_cells_that_lead_into_it),
    UNIT_TEST(a_wide_backward_beam_finds_a_shortest_list),
    UNIT_TEST(a_narrow_beam_keeps_the_smallest_sets),
    UNIT_TEST(a_beam_gives_up_at_the_length_of_the_list_to_beat),
    // Step 8
    UNIT_TEST(a_trio_needs_one_command_more_than_its_best_next_trio),
    // Step 9
    UNIT_TEST(rivals_are_the_trios_that_need_more_than_is_left),
    UNIT_TEST(a_crowd_is_hopeless_just_when_it_holds_rivals),
    // Step 10
    UNIT_TEST(the_proof_drops_hopeless_crowds_and_keeps_to_its_budget),
    {0}};
