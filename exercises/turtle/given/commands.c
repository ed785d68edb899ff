#include "commands.h"

#include "../../given/support.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    FIRST_CAPACITY = 64,
    QUOTED_BEFORE = 10 // Of a long word, a message shows so many letters before the fault.
};

static const char *const words[DIRECTION_COUNT] = {"UP", "RIGHT", "DOWN", "LEFT"};

char direction_letter(Direction direction)
{
    return (unsigned)direction < DIRECTION_COUNT ? words[direction][0] : '?';
}

Direction direction_opposite(Direction direction)
{
    return (Direction)((direction + 2) % DIRECTION_COUNT);
}

void commands_add(Commands *commands, Direction direction)
{
    if (commands->count < 0 || commands->count > commands->capacity)
        given_stop("a list has the count %d; begin each one as `Commands list = {0};`",
                   commands->count);
    if (commands->count >= COMMAND_LIMIT)
        given_stop("the list %s is past the limit of %d commands; does a loop never end, or "
                   "follow distances that were never measured?",
                   commands_quote(commands).text, COMMAND_LIMIT);
    if (commands->count == commands->capacity) {
        commands->capacity = commands->capacity > 0 ? 2 * commands->capacity : FIRST_CAPACITY;
        commands->items =
            given_resize(commands->items, (size_t)commands->capacity, sizeof *commands->items);
    }
    commands->items[commands->count++] = direction;
}

void commands_reverse(Commands *commands)
{
    for (int early = 0, late = commands->count - 1; early < late; early++, late--) {
        Direction command = commands->items[early];
        commands->items[early] = commands->items[late];
        commands->items[late] = command;
    }
}

void commands_print(const Commands *commands)
{
    for (int i = 0; i < commands->count; i++)
        putchar(direction_letter(commands->items[i]));
    putchar('\n');
}

CommandsQuote commands_quote(const Commands *commands)
{
    if (commands->count <= 0)
        return (CommandsQuote){"(empty)"};
    CommandsQuote quote = {""};
    int room = (int)(sizeof quote.text - sizeof "...");
    for (int i = 0; i < commands->count && i < room; i++)
        quote.text[i] = direction_letter(commands->items[i]);
    if (commands->count > room)
        memcpy(quote.text + room, "...", sizeof "...");
    return quote;
}

void commands_free(Commands *commands)
{
    free(commands->items);
    *commands = (Commands){0};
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

static bool refuse_word(InputLine word, size_t at, InputError *error)
{
    size_t skipped = at > QUOTED_BEFORE ? at - QUOTED_BEFORE : 0;
    InputLine shown = {word.start + skipped, word.length - skipped, word.number};
    return input_fail(error, word.number,
                      "\"%s%s\" is not made of commands; they are U, R, D and L, or up, right, "
                      "down and left",
                      skipped > 0 ? "..." : "", input_quote(shown).text);
}

static bool parse_word(InputLine word, Commands *commands, InputError *error)
{
    for (size_t at = 0; at < word.length;) {
        Direction direction = UP;
        while (direction < LEFT && spelled(word.start + at, words[direction]) == 0)
            direction++;
        size_t length = spelled(word.start + at, words[direction]);
        if (length == 0)
            return refuse_word(word, at, error);
        if (commands->count == COMMAND_LIMIT)
            return input_fail(error, word.number, "the list is past the limit of %d commands",
                              COMMAND_LIMIT);
        commands_add(commands, direction);
        at += length;
    }
    return true;
}

bool commands_parse(InputLines lines, Commands *commands, InputError *error)
{
    for (InputLine line, word; input_next_line(&lines, &line);)
        while (input_next_word(&line, ",", &word))
            if (!parse_word(word, commands, error))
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
