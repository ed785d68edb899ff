/**
 * @file
 * Walking through a program's output, word by word.
 */
#ifndef UNIT_WORDS_H
#define UNIT_WORDS_H

#include <stdbool.h>

/** One run of characters between white space. */
typedef struct {
    char text[24]; /**< Safe to show, and cut if it is long. Empty at the output's end. */
} OutputWord;

/** Takes the next word, and moves @p rest past it. */
OutputWord output_next_word(const char **rest);

/** Whether @p word is a whole number that fits an int. If so it goes to @p number. */
bool output_word_number(OutputWord word, long *number);

#endif
