/**
 * @file
 * What the solver's files share, beyond bitsets.h.
 */
#ifndef COVER_SOLVER_H
#define COVER_SOLVER_H

#include "bitsets.h"

// solution: begin
// stub: // Yours to fill, if your solver grows past one file.
/** Copies a function into each caller, to be compiled with that caller's instructions. */
#define INLINE static inline __attribute__((always_inline))

#if defined(__x86_64__)
/** Lets one function use instructions that some processors lack. See kernel_best(). */
#define TUNED __attribute__((target("popcnt,bmi,bmi2")))
#endif

/** A count of covers, and what it took to find them. */
typedef struct {
    uint64_t covers; /**< How many; it sticks at UINT64_MAX. */
    double nodes;    /**< The positions that a search with no memory visits on the way. */
} Tally;

/** The inner loops, in one version for every processor and one for most. */
typedef struct {
    /** Takes an option and chooses an item, looking at the @p suspect item first. */
    Choice (*step)(const BitTable *table, const Position *from, int bit, const Position *to,
                   int suspect);
    /** As bit_table_squeeze(). */
    void (*squeeze)(const BitTable *table, Position position, BitTable *into);
    /** As endgame_count(). */
    Tally (*endgame)(const BitTable *table, Position position);
} Kernel;

/** A bounded memory of positions already counted. Any number of threads may share one. */
typedef struct Memo Memo;

/** The threads that count one instance, and the subtrees that they hand one another. */
typedef struct Team Team;

/** One thread's search. */
typedef struct Search Search;

/** What all threads need. None of them changes it. */
typedef struct {
    BitTable table;       /**< Every option. */
    const Kernel *kernel; /**< The inner loops. */
    Memo *memo;           /**< What is already counted. */
    CoverVisitor visit;   /**< Null when only the count is wanted. */
    void *context;        /**< For the visitor. */
} Job;

/** A subtree, named by the way down to it. */
typedef struct {
    int *options; /**< The options taken, by their numbers in the instance. */
    int length;   /**< How many; 0 for the whole tree. */
} Path;

/** The sum, or UINT64_MAX when it does not fit. */
static inline uint64_t add_covers(uint64_t a, uint64_t b)
{
    return a + b < a ? UINT64_MAX : a + b;
}

/** The bits of a word of Position::open that stand for primary items. */
static inline Word primary_mask(const Instance *instance, int word)
{
    int left = instance->primary_count - word * WORD_BITS;
    return left >= WORD_BITS ? ~(Word)0 : ((Word)1 << left) - 1;
}

/** A copy of Instance::entries, for the caller to free, with neighbors numbered alike. */
int *renumber_items(const Instance *instance);

/** The fastest kernel that this processor can run, or else the @p portable one. */
const Kernel *kernel_best(bool portable);

/** Counts the covers of a position with a one-word table and at most 64 open primary items. */
Tally endgame_count(const BitTable *table, Position position);

/** The same, built with #TUNED. */
Tally endgame_count_tuned(const BitTable *table, Position position);

/** An empty memory for positions of @p instance, which never takes more than @p bytes. */
Memo *memo_new(const Instance *instance, size_t bytes);

/** Frees the memory. */
void memo_free(Memo *memo);

/** Whether the position with these @p open items is remembered; if so, fills @p tally. */
bool memo_find(Memo *memo, const Word *open, Tally *tally);

/** Remembers a position, perhaps in place of another. Some item is open. */
void memo_store(Memo *memo, const Word *open, Tally tally);

/** A search that offers part of its work to @p team now and then. */
Search *search_new(const Job *job, Team *team);

/** Frees the search. */
void search_free(Search *search);

/** Counts the covers in a subtree, less those in any parts that it gives away meanwhile. */
uint64_t search_count(Search *search, Path path);

/** Gives up the untried branch that is nearest the root. False if there is none. */
bool search_give(Search *search, Path *path);

/** Counts the job's covers on up to @p threads threads, of which the caller's is one. */
uint64_t team_count(const Job *job, int threads);

/** Called by a running @p search: feeds an idle thread from it, or starts a new one. */
void team_offer(Team *team, Search *search);
// solution: end

#endif
