// Algorithm X on a table, for one thread.
#include "solver.h"

// solution: begin
// stub: // Optional: room for the search, if solve.c grows too long.
#include <stdlib.h>
#include <string.h>

enum {
    MAX_TABLES = 32 // Each is half as long as the one before, so an int cannot ask for more.
};

// Prices and periods, in nodes of the search tree. They are measured, and none is delicate.
enum {
    SQUEEZE_NODES = 20,  // A smaller subtree does not repay a squeeze.
    ENDGAME_NODES = 24,  // Nor the setting up of an endgame.
    MEMO_COST = 4,       // One question to the memo, with the storing of its answer.
    MEMO_PATIENCE = 32,  // The memo may waste one node for so many that are searched.
    FIRST_OFFER = 20000, // A search that ends sooner does not repay a second thread.
    OFFER_PERIOD = 1024  // Between two looks at the other threads.
};

// One depth of the search.
typedef struct {
    Position position;
    int squeezes;       // Which of Search::tables its bits belong to.
    const Word *column; // The options of the item branched on.
    int word;           // How far along that column the search has come.
    Word untried;       // The live options of that word that are still to try.
    int untried_count;  // And how many there are in all.
    bool is_split;      // Part of its subtree went to another thread.

    // What experience says of this depth.
    double visits; // How many subtrees were searched from it.
    double nodes;  // The nodes that they took.
    double profit; // The nodes that the memo saved, less what asking it cost.
    double budget; // The nodes that it may lose, in the hope of doing better later.
} Level;

struct Search {
    const Job *job;
    Team *team;
    BitTable tables[MAX_TABLES]; // The job's table, then ever shorter ones.
    Level *levels;
    int *taken;    // The option taken at each depth.
    int *suspects; // For each option, the item that it last left with no options.
    int top;       // The depth at which the current subtree begins.
    int depth;     // The depth of the latest offer.
    uint64_t nodes;
    uint64_t next_offer;
    bool is_stopped;
};

Search *search_new(const Job *job, Team *team)
{
    const Instance *instance = job->table.instance;
    size_t depths = (size_t)instance->primary_count + 1;
    Search *search = cover_alloc(1, sizeof *search);
    *search = (Search){
        .job = job,
        .team = team,
        .tables = {job->table},
        .levels = cover_alloc(depths, sizeof(Level)),
        .taken = cover_alloc(depths, sizeof(int)),
        .suspects = cover_alloc((size_t)instance->option_count, sizeof(int)),
        .next_offer = FIRST_OFFER,
    };
    for (int i = 1; search->tables[i - 1].words > 1; i++)
        search->tables[i] = bit_table_blank(instance, search->tables[i - 1].words / 2);
    for (size_t depth = 0; depth < depths; depth++)
        search->levels[depth].position = position_new(instance);
    return search;
}

void search_free(Search *search)
{
    for (int i = 1; i < MAX_TABLES; i++)
        bit_table_free(&search->tables[i]);
    for (int depth = 0; depth <= search->job->table.instance->primary_count; depth++)
        position_free(&search->levels[depth].position);
    free(search->levels);
    free(search->taken);
    free(search->suspects);
    free(search);
}

// The bit of the next option to try. There is one.
static int next_option(Level *level)
{
    while (level->untried == 0) {
        level->word++;
        level->untried = level->column[level->word] & level->position.live[level->word];
    }
    int bit = level->word * WORD_BITS + __builtin_ctzll(level->untried);
    level->untried &= level->untried - 1;
    level->untried_count--;
    return bit;
}

// Whether the subtrees at this depth have had so many nodes, on average. At first it hopes so.
static bool expects_nodes(const Level *level, double nodes)
{
    return level->nodes >= nodes * level->visits;
}

static void squeeze_if_it_pays(Search *search, Level *level)
{
    BitTable *table = &search->tables[level->squeezes];
    const Word *live = level->position.live;
    if (table->words > 1 && expects_nodes(level, SQUEEZE_NODES) &&
        words_for(bits_common(live, live, table->words)) <= table->words / 2) {
        search->job->kernel->squeeze(table, level->position, table + 1);
        level->squeezes++;
    }
}

// The endgame has no memo, and cannot say which options it took.
static bool is_endgame(const Search *search, const Level *level)
{
    if (search->tables[level->squeezes].words > 1 || search->job->visit != NULL ||
        level->visits == 0 || level->profit > 0 || !expects_nodes(level, ENDGAME_NODES))
        return false;
    const Instance *instance = search->job->table.instance;
    int items = 0;
    for (int word = 0; word < words_for(instance->primary_count); word++)
        items +=
            __builtin_popcountll(level->position.open[word] & primary_mask(instance, word));
    return items <= WORD_BITS;
}

static Tally explore(Search *search, Level *level, Choice choice);

// Tries each option of the chosen item.
static Tally branch(Search *search, Level *level, Choice choice)
{
    const BitTable *table = &search->tables[level->squeezes];
    level->column = bit_table_column(table, choice.item);
    level->word = -1;
    level->untried = 0;
    level->untried_count = choice.count;
    Level *child = level + 1;
    Tally total = {0};
    while (level->untried_count > 0 && !search->is_stopped) {
        int bit = next_option(level);
        int option = table->option_at[bit];
        search->taken[level - search->levels] = option;
        search->nodes++;
        total.nodes++;
        Choice next = search->job->kernel->step(table, &level->position, bit, &child->position,
                                                search->suspects[option]);
        if (next.item != BITS_NONE && next.count == 0) {
            search->suspects[option] = next.item;
            continue;
        }
        child->squeezes = level->squeezes;
        Tally part = explore(search, child, next);
        total = (Tally){add_covers(total.covers, part.covers), total.nodes + part.nodes};
        search->is_stopped |= total.covers == UINT64_MAX;
    }
    return total;
}

// Searches a position that has a real choice, in the way that has paid at this depth.
static Tally fork_at(Search *search, Level *level, Choice choice)
{
    const Job *job = search->job;
    Tally tally;
    bool asks = level->profit + level->budget >= 0;
    if (asks) {
        level->profit -= MEMO_COST;
        // A visitor must see each cover, so for it only the dead ends can be skipped.
        if (memo_find(job->memo, level->position.open, &tally) &&
            (job->visit == NULL || tally.covers == 0)) {
            level->profit += tally.nodes;
            return tally;
        }
    }
    if (search->nodes >= search->next_offer) {
        search->next_offer = search->nodes + OFFER_PERIOD;
        search->depth = (int)(level - search->levels);
        team_offer(search->team, search);
    }

    uint64_t nodes_before = search->nodes;
    level->is_split = false;
    squeeze_if_it_pays(search, level);
    if (is_endgame(search, level)) {
        tally = job->kernel->endgame(&search->tables[level->squeezes], level->position);
        search->nodes += (uint64_t)tally.nodes;
    } else {
        tally = branch(search, level, choice);
    }
    level->visits++;
    level->nodes += (double)(search->nodes - nodes_before);
    level->budget += tally.nodes / MEMO_PATIENCE;
    if (asks && !level->is_split && !search->is_stopped)
        memo_store(job->memo, level->position.open, tally);
    return tally;
}

static Tally explore(Search *search, Level *level, Choice choice)
{
    const Job *job = search->job;
    if (choice.item == BITS_NONE) {
        if (job->visit != NULL)
            search->is_stopped =
                !job->visit(job->context, search->taken, (int)(level - search->levels));
        return (Tally){.covers = 1};
    }
    return choice.count <= 1 ? branch(search, level, choice) : fork_at(search, level, choice);
}

uint64_t search_count(Search *search, Path path)
{
    const BitTable *table = &search->job->table;
    Level *level = search->levels;
    bits_fill(level->position.live, table->instance->option_count);
    for (int depth = 0; depth < path.length; depth++, level++) {
        search->taken[depth] = path.options[depth];
        bit_table_take(table, level->position, path.options[depth], level[1].position);
    }
    level->squeezes = 0;
    search->top = path.length;
    return explore(search, level, bit_table_choose(table, level->position)).covers;
}

bool search_give(Search *search, Path *path)
{
    int depth = search->top;
    while (depth < search->depth && search->levels[depth].untried_count == 0)
        depth++;
    if (depth == search->depth)
        return false;
    Level *level = &search->levels[depth];
    memcpy(path->options, search->taken, (size_t)depth * sizeof(int));
    path->options[depth] = search->tables[level->squeezes].option_at[next_option(level)];
    path->length = depth + 1;
    // From here up, this thread's counts are no longer whole, and must not be remembered.
    for (; depth >= search->top; depth--)
        search->levels[depth].is_split = true;
    return true;
}
// solution: end
