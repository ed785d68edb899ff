#include "turtle/walk/evidence.h"

#include "base/text.h"
#include "unit/words.h"

#include <stdlib.h>
#include <string.h>

// No one step leads out of this maze, whichever way it goes, since those at its edge are out.
static const char moat[] = "o---o---o---o---o---o\n"
                           "| G   G   G   G   G |\n"
                           "o   o   o   o   o   o\n"
                           "| G               G |\n"
                           "o   o   o   o   o   o\n"
                           "| G               G |\n"
                           "o   o   o   o   o   o\n"
                           "| G               G |\n"
                           "o   o   o   o   o   o\n"
                           "| G   G   G   G   G |\n"
                           "o---o---o---o---o---o\n";

enum {
    MOAT_MIDDLE = 12
};

static const char *skip_words(const char *output, int count)
{
    output = input_lines(output).rest;
    for (int i = 0; i < count; i++)
        output_next_word(&output);
    return output;
}

const Trial *walk_says(Probe *probe, const char *input, int index, const char *word)
{
    const Trial *trial = probe_ask(probe, input);
    if (trial == NULL)
        return NULL;
    const char *rest = skip_words(trial->output, index);
    return strcmp(output_next_word(&rest).text, word) == 0 ? trial : NULL;
}

bool walk_turns(Probe *probe, const char *letters)
{
    Maze maze = maze_of(moat);
    Commands turned = commands_of(letters);
    bool does = true;
    for (Direction command = UP; does && command <= LEFT; command++) {
        Cell end = maze_beside(maze_cell(&maze, MOAT_MIDDLE), turned.items[command]);
        char *input = format("%s%c\n", moat, direction_letter(command));
        char *word = format("%d,%d", end.row, end.column);
        does = walk_says(probe, input, MOAT_MIDDLE, word) != NULL;
        free(word);
        free(input);
    }
    commands_free(&turned);
    return does;
}

static bool model_gives(const Trial *trial, WalkPart part, WalkModel *model, int slip)
{
    Maze maze;
    Commands list = {0};
    InputError error;
    List words = {0};
    bool gives = maze_parse(trial->test.input, &maze, &list, &error);
    if (gives)
        model(&maze, &list, slip, &words);
    const char *rest =
        skip_words(trial->output, part == WALK_ENDS ? 0 : maze.rows * maze.columns + 1);
    for (size_t i = 0; gives && i < words.count; i++)
        gives = strcmp(output_next_word(&rest).text, words.items[i]) == 0;
    list_free(&words);
    commands_free(&list);
    return gives;
}

bool walk_proves(Probe *probe, WalkPart part, WalkModel *model, int slip)
{
    int telling = 0;
    for (size_t i = 0; i < probe_test_count(probe); i++) {
        const Trial *trial = probe_test(probe, BUILD_PLAIN, i);
        if (!trial_ended(trial))
            continue;
        if (!model_gives(trial, part, model, slip))
            return false;
        telling += !model_gives(trial, part, model, 0);
    }
    return telling >= ENOUGH_EVIDENCE;
}
