// The last levels of a search, where all that is left fits in two words.
#include "solver.h"

// solution: begin
// stub: // Optional: room for a search that is made for small positions.
// The open primary items get bits of their own. Secondary items live on only in `spares`.
typedef struct {
    Word columns[WORD_BITS]; // For each item, its options.
    Word leaves[WORD_BITS];  // For each option, the items that it does not hold.
    Word spares[WORD_BITS];  // For each option, the options that it does not clash with.
} Endgame;

// One level of the search.
typedef struct {
    Word live;
    Word open;
    Word untried;
} Frame;

// Returns the open items, under their new numbers.
INLINE Word set_up(Endgame *game, const BitTable *table, Position position)
{
    const Instance *instance = table->instance;
    for (Word bits = position.live[0]; bits != 0; bits &= bits - 1) {
        int bit = __builtin_ctzll(bits);
        Option option = instance_option(instance, table->option_at[bit]);
        Word clashes = 0;
        for (int i = 0; i < option.size; i++)
            clashes |= table->columns[option.items[i]];
        game->spares[bit] = ~clashes;
        game->leaves[bit] = ~(Word)0;
    }
    int count = 0;
    Word open = 0;
    for (int group = 0; group < words_for(instance->primary_count); group++) {
        Word items = position.open[group] & primary_mask(instance, group);
        for (; items != 0; items &= items - 1) {
            Word column =
                table->columns[group * WORD_BITS + __builtin_ctzll(items)] & position.live[0];
            Word item = (Word)1 << count;
            game->columns[count++] = column;
            open |= item;
            for (; column != 0; column &= column - 1)
                game->leaves[__builtin_ctzll(column)] &= ~item;
        }
    }
    return open;
}

// The live options of the open item that has the fewest; none if no item is open. Stopping at a
// count of 0 or 1 would be slower here: a branch guessed wrong costs more than the whole loop.
INLINE Word fewest_options(const Endgame *game, Word live, Word open)
{
    Word best = 0;
    int fewest = WORD_BITS + 1;
    for (; open != 0; open &= open - 1) {
        Word options = game->columns[__builtin_ctzll(open)] & live;
        int count = __builtin_popcountll(options);
        best = count < fewest ? options : best;
        fewest = count < fewest ? count : fewest;
    }
    return best;
}

// 64 options make fewer than 2^35 covers, so this count cannot wrap.
INLINE Tally play(const BitTable *table, Position position)
{
    Endgame game;
    Frame now = {position.live[0], set_up(&game, table, position), 0};
    now.untried = fewest_options(&game, now.live, now.open);
    Frame waiting[WORD_BITS]; // Only levels that have options left to try.
    size_t depth = 0;
    uint64_t covers = 0;
    uint64_t nodes = 0;
    while (now.untried != 0 || depth > 0) {
        if (now.untried == 0)
            now = waiting[--depth];
        int bit = __builtin_ctzll(now.untried);
        now.untried &= now.untried - 1;
        waiting[depth] = now;
        depth += now.untried != 0;

        now.live &= game.spares[bit];
        now.open &= game.leaves[bit];
        now.untried = fewest_options(&game, now.live, now.open);
        covers += now.open == 0;
        nodes++;
    }
    return (Tally){covers, (double)nodes};
}

Tally endgame_count(const BitTable *table, Position position)
{
    return play(table, position);
}

#ifdef TUNED
TUNED Tally endgame_count_tuned(const BitTable *table, Position position)
{
    return play(table, position);
}
#endif
// solution: end
