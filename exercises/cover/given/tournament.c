#include "tournament.h"

#include "instance.h"

#include <stdlib.h>

// The score is the high half and the player the low half, so one comparison settles a match.
static uint64_t entrant(int player, int score)
{
    return (uint64_t)score << 32 | (uint64_t)player;
}

Tournament tournament_new(int players)
{
    Tournament tournament = {players, cover_alloc(2 * (size_t)players, sizeof(uint64_t))};
    for (int match = 0; match < 2 * players; match++)
        tournament.matches[match] = entrant(0, TOURNAMENT_OUT);
    return tournament;
}

void tournament_set(Tournament *tournament, int player, int score)
{
    uint64_t *matches = tournament->matches;
    uint64_t winner = entrant(player, score);
    for (int at = tournament->players + player; at >= 1 && matches[at] != winner; at /= 2) {
        matches[at] = winner;
        uint64_t rival = matches[at ^ 1];
        winner = rival < winner ? rival : winner;
    }
}

int tournament_winner(const Tournament *tournament)
{
    uint64_t winner = tournament->matches[1];
    return winner >> 32 == TOURNAMENT_OUT ? -1 : (int)(winner & UINT32_MAX);
}

void tournament_free(Tournament *tournament)
{
    free(tournament->matches);
    *tournament = (Tournament){0};
}
