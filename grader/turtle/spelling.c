#include "turtle/spelling.h"

#include "base/fatal.h"

void turtle_respell(Commands *commands, Spelling spelling)
{
    if (spelling == SPELLING_REVERSED || spelling == SPELLING_FROM_EXIT)
        commands_reverse(commands);
    bool opposite = spelling == SPELLING_FROM_EXIT || spelling == SPELLING_OPPOSITE;
    for (int i = 0; i < commands->count; i++) {
        Direction command = commands->items[i];
        if (opposite || (spelling == SPELLING_FLIPPED && (command == UP || command == DOWN)))
            commands->items[i] = direction_opposite(command);
    }
}

char *turtle_letters(const Commands *commands)
{
    char *letters = must_alloc((size_t)commands->count + 1, 1);
    for (int i = 0; i < commands->count; i++)
        letters[i] = direction_letter(commands->items[i]);
    return letters;
}
