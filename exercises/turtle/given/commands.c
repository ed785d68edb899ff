#include "commands.h"

#include <ctype.h>
#include <stdlib.h>

enum {
    FIRST_CAPACITY = 64,
    LONGEST_QUOTE = 20
};

static const char *const words[DIRECTION_COUNT] = {"UP", "RIGHT", "DOWN", "LEFT"};

char direction_letter(Direction direction)
{
    return (unsigned)direction < DIRECTION_COUNT ? words[direction][0] : '?';
}

void commands_add(Commands *commands, Direction direction)
{
    if (commands->count >= COMMAND_LIMIT) {
        fprintf(stderr,
                "error: the list is past the limit of %d commands; does a loop never end?\n",
                COMMAND_LIMIT);
        exit(EXIT_FAILURE);
    }
    if (commands->count == commands->capacity) {
        int capacity = commands->capacity > 0 ? 2 * commands->capacity : FIRST_CAPACITY;
        Direction *larger = realloc(commands->items, (size_t)capacity * sizeof *larger);
        if (larger == NULL) {
            fputs("error: out of memory for the list of commands\n", stderr);
            exit(EXIT_FAILURE);
        }
        commands->items = larger;
        commands->capacity = capacity;
    }
    commands->items[commands->count++] = direction;
}

void commands_print(const Commands *commands)
{
    for (int i = 0; i < commands->count; i++)
        putchar(direction_letter(commands->items[i]));
    putchar('\n');
}

void commands_free(Commands *commands)
{
    free(commands->items);
    *commands = (Commands){0};
}

static bool is_separator(char character)
{
    return character == ' ' || character == '\t' || character == ',';
}

// How many characters at `text` spell `word`: all of it, its first letter, or none. No word's
// second letter is a command, so a text can be read in only one way.
static size_t spelled(const char *text, const char *word)
{
    size_t length = 0;
    while (word[length] != '\0' && toupper((unsigned char)text[length]) == word[length])
        length++;
    return word[length] == '\0' ? length : length > 0;
}

static bool refuse_word(InputLine line, size_t at, InputError *error)
{
    size_t start = at, end = at;
    while (start > 0 && at - start < LONGEST_QUOTE / 2 && !is_separator(line.start[start - 1]))
        start--;
    while (end < line.length && end - start < LONGEST_QUOTE && !is_separator(line.start[end]))
        end++;
    char quote[LONGEST_QUOTE + 1] = {0};
    for (size_t i = start; i < end; i++)
        quote[i - start] = (unsigned char)line.start[i] <= '~' ? line.start[i] : '?';
    return input_fail(error, line.number,
                      "\"%s\" is not made of commands; they are U, R, D and L, or up, right, "
                      "down and left",
                      quote);
}

static bool parse_line(InputLine line, Commands *commands, InputError *error)
{
    for (size_t at = 0; at < line.length;) {
        if (is_separator(line.start[at])) {
            at++;
            continue;
        }
        Direction direction = UP;
        while (direction < LEFT && spelled(line.start + at, words[direction]) == 0)
            direction++;
        size_t length = spelled(line.start + at, words[direction]);
        if (length == 0)
            return refuse_word(line, at, error);
        if (commands->count == COMMAND_LIMIT)
            return input_fail(error, line.number, "the list is past the limit of %d commands",
                              COMMAND_LIMIT);
        commands_add(commands, direction);
        at += length;
    }
    return true;
}

bool commands_parse(InputLines lines, Commands *commands, InputError *error)
{
    for (InputLine line; input_next_line(&lines, &line);)
        if (!parse_line(line, commands, error))
            return false;
    return true;
}

Commands commands_of(const char *letters)
{
    Commands commands = {0};
    InputError error;
    if (!commands_parse(input_lines(letters), &commands, &error))
        exit(input_refuse(&error));
    return commands;
}
