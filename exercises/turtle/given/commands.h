/**
 * @file
 * Ready-made: the four commands, and lists of them.
 */
#ifndef TURTLE_COMMANDS_H
#define TURTLE_COMMANDS_H

#include "../../given/input.h"

/** A command, and the side of a cell that it leads through. They go round clockwise. */
typedef enum {
    UP,    /**< Toward row 0. */
    RIGHT, /**< Away from column 0. */
    DOWN,  /**< Away from row 0. */
    LEFT   /**< Toward column 0. */
} Direction;

/** Sizes. */
enum {
    DIRECTION_COUNT = 4,    /**< For arrays with an element for each direction. */
    COMMAND_LIMIT = 1000000 /**< The longest list. */
};

/** A list of commands that grows as needed. `{0}` is the empty one. */
typedef struct {
    Direction *items; /**< The commands, first to last. */
    int count;        /**< How many. You may lower it, to drop commands from the end. */
    int capacity;     /**< How many fit before the list must grow. */
} Commands;

/** The start of a list, for a message. */
typedef struct {
    char text[28]; /**< Its letters, with "..." if they are cut; or "(empty)". */
} CommandsQuote;

/** The letter of @p direction: U, R, D or L. */
char direction_letter(Direction direction);

/** The direction that leads back: #DOWN for #UP, and so on. */
Direction direction_opposite(Direction direction);

/** Appends a command. Past #COMMAND_LIMIT, it ends the program with a message. */
void commands_add(Commands *commands, Direction direction);

/** Turns the list round, so that its last command comes first. */
void commands_reverse(Commands *commands);

/** Prints the list as one line of letters on standard output. */
void commands_print(const Commands *commands);

/** As much of the list as a message shows. Write `commands_quote(&list).text`. */
CommandsQuote commands_quote(const Commands *commands);

/** Frees the list's memory and leaves it empty. */
void commands_free(Commands *commands);

/**
 * Appends the commands in the rest of @p lines: letters or the four words, in any case, with or
 * without spaces and commas. On anything else, or on one command too many, it fills @p error
 * and returns false. What it has read by then stays in the list.
 */
bool commands_parse(InputLines lines, Commands *commands, InputError *error);

/** The list that @p letters spells, such as "RRD". Anything else ends the program. */
Commands commands_of(const char *letters);

#endif
