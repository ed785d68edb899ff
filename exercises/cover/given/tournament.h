/**
 * @file
 * Ready-made: which of many changing scores is the lowest, without looking at them all.
 * The players meet in a knockout tournament. When a score changes, only that player's matches
 * are played again: about 20 of them among a million players.
 */
#ifndef COVER_TOURNAMENT_H
#define COVER_TOURNAMENT_H

#include <limits.h>
#include <stdint.h>

/** The score of a player who is out. */
#define TOURNAMENT_OUT INT_MAX

/** Players numbered from 0, with their scores. */
typedef struct {
    int players;       /**< How many. */
    uint64_t *matches; /**< Match m is between the winners of 2m and 2m + 1; 1 is the final. */
} Tournament;

/** A tournament of one or more @p players, all of them out. */
Tournament tournament_new(int players);

/** Sets a player's @p score, which is 0 or more. */
void tournament_set(Tournament *tournament, int player, int score);

/** The first player with the lowest score, or -1 when all are out. */
int tournament_winner(const Tournament *tournament);

/** Frees what the tournament holds. `{0}` is allowed. */
void tournament_free(Tournament *tournament);

#endif
