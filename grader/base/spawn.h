/**
 * @file
 * Starting programs that need no limits, from any thread. A failure to start one is fatal.
 */
#ifndef BASE_SPAWN_H
#define BASE_SPAWN_H

#include "base/list.h"
#include "base/text.h"

#include <sys/types.h>

/** Makes a pipe, or with @p both_ways a pair of sockets, that no program inherits unasked. */
void spawn_make_pipe(int *reader, int *writer, bool both_ways);

/** A descriptor that reads @p input from a nameless file in @p folder. Null reads as empty. */
int spawn_open_input(const char *folder, const char *input);

/**
 * Starts a program on the three standard @p streams, of which -1 is inherited. The caller
 * closes them. With @p own_group, the terminal's signals do not reach the program.
 */
pid_t spawn_start(const List *arguments, const int *streams, bool own_group);

/** Waits for @p child, and returns its exit status, or 128 plus the signal. */
int spawn_wait(pid_t child);

/**
 * Runs a program that is trusted or the user's own, and returns what spawn_wait() does. It
 * shares our standard error. It reads @p input, or ours when that is null, and prints to
 * @p output, or to ours when that is null.
 */
int spawn_run(const List *arguments, const char *input, Text *output);

#endif
