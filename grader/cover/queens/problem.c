#include "cover/queens/problem.h"

#include "base/text.h"
#include "cover/count/word.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    LARGEST_VARIED = 10
};

static const char blanks[] = " \t\r\n";

Judgement queens_answer_read(const char *output, int side, QueensAnswer *answer)
{
    *answer = (QueensAnswer){.board.side = side};
    const char *at = output;
    if (!cover_count_next(&at, &answer->count))
        return rejected(VERDICT_PE, "The output must begin with the number of placements.");
    int due = answer->count > 0 ? side * side : 0, squares = 0;
    for (; *(at += strspn(at, blanks)) != '\0'; at++, squares++) {
        if (squares == due || (*at != 'Q' && *at != '.'))
            return rejected(VERDICT_PE, "After the count, nothing may follow but one board of "
                                        "Q and . characters, and no board after 0.");
        answer->board.queen[squares / side][squares % side] = *at == 'Q';
    }
    if (squares < due)
        return rejected(VERDICT_PE, "The board has %d squares, but %d are due.", squares, due);
    return accepted();
}

bool queens_find_attack(const QueensBoard *board, int *one, int *other)
{
    int side = board->side;
    for (*other = 0; *other < side * side; ++*other)
        for (*one = 0; *one < *other; ++*one)
            if (board->queen[*one / side][*one % side] &&
                board->queen[*other / side][*other % side] && queens_attack(side, *one, *other))
                return true;
    return false;
}

Judgement queens_board_check(const QueensBoard *board)
{
    int side = board->side, one = 0, other = 0, queens = 0;
    if (queens_find_attack(board, &one, &other))
        return rejected(VERDICT_WA,
                        "On your board, the queens at (%d, %d) and (%d, %d), counted from 0, "
                        "share a %s.",
                        one / side, one % side, other / side, other % side,
                        one / side == other / side   ? "row"
                        : one % side == other % side ? "column"
                                                     : "diagonal");
    for (int square = 0; square < side * side; square++)
        queens += board->queen[square / side][square % side];
    if (queens != side)
        return rejected(VERDICT_WA, "Your board has %d queen%s, but needs %d.", queens,
                        plural(queens), side);
    return accepted();
}

static Judgement check(const Case *test, const char *output)
{
    QueensInput input;
    InputError error;
    if (!queens_input_parse(test->input, &input, &error))
        return rejected(VERDICT_BAD_INPUT, "%s", error.message);
    ReferenceCount due = {0};
    if (test->answer == NULL || !cover_count_read(test->answer, &due.count))
        due = queens_search(input.side, (QueensRules){0}, REFERENCE_PATIENT).found;
    if (due.out_of_steps)
        return rejected(VERDICT_BAD_INPUT, "N = %d needs a stored answer.", input.side);

    QueensAnswer answer;
    Judgement form = queens_answer_read(output, input.side, &answer);
    if (form.verdict != VERDICT_AC)
        return form;
    Judgement board = answer.count > 0 ? queens_board_check(&answer.board) : accepted();
    if (answer.count == due.count)
        return board;
    const char *why = board.verdict != VERDICT_AC ? board.message
                      : answer.count < due.count
                          ? "Some were missed."
                          : "Some were counted twice, or are no placements.";
    return rejected(VERDICT_WA,
                    "For N = %d the number of placements is %" PRIu64
                    ", but you counted %" PRIu64 ". %s",
                    input.side, due.count, answer.count, why);
}

static char *input_text(int side, bool reduced)
{
    return format("%d%s\n", side, reduced ? " reduced" : "");
}

static Case vary(const Case *model, Random *random)
{
    QueensInput input;
    InputError error;
    if (!queens_input_parse(model->input, &input, &error) || input.side > LARGEST_VARIED)
        input.side = LARGEST_VARIED;
    int side = input.side > 1 ? input.side - random_below(random, 2) : 1;
    return (Case){.input = input_text(side, random_below(random, 2) == 1)};
}

static void propose(const char *text, List *smaller)
{
    QueensInput input;
    InputError error;
    if (!queens_input_parse(text, &input, &error))
        return;
    for (int side = 1; side < input.side && side <= LARGEST_VARIED; side++)
        list_adopt(smaller, input_text(side, input.reduced));
}

const Problem cover_queens = {.name = "cover-queens",
                              .check = check,
                              .vary = vary,
                              .propose = propose,
                              .draw = queens_draw};
