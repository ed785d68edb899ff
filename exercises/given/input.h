/**
 * @file
 * Ready-made: reading text the way people save it. Every unit's reader is built on this.
 */
#ifndef GIVEN_INPUT_H
#define GIVEN_INPUT_H

#include <stdbool.h>
#include <stdio.h>

/** Why an input is refused. */
typedef struct {
    long line;         /**< Counted from 1; 0 when no one line is at fault. */
    char message[240]; /**< The cause. */
} InputError;

/** A line without its ending or trailing blanks, or a word of one. It points into the text. */
typedef struct {
    const char *start; /**< Its first character. No zero byte marks its end. */
    size_t length;     /**< Its number of bytes. */
    long number;       /**< Counted from 1. */
} InputLine;

/** A place in a text, between two lines. */
typedef struct {
    const char *rest; /**< What is not yet read. */
    long number;      /**< How many lines are read. */
} InputLines;

/** The start of a word, for a message. */
typedef struct {
    char text[44]; /**< Whole characters only. It ends in "..." when the word is cut. */
} InputQuote;

/**
 * Reads @p stream to its end, and returns a string that the caller frees. Returns null and
 * fills @p error if it has more than @p limit bytes, or is not plain text.
 */
char *input_read_all(FILE *stream, size_t limit, InputError *error);

/** The place before the first line of @p text, past any byte order mark. */
InputLines input_lines(const char *text);

/** Takes the next line, whether it ends in LF, CRLF, CR or nothing. False at the end. */
bool input_next_line(InputLines *lines, InputLine *line);

/**
 * Takes the next word off the front of @p line. False when there is none. Blanks part words,
 * the no-break space of copied text among them, and so does each character of @p separators.
 */
bool input_next_word(InputLine *line, const char *separators, InputLine *word);

/** All of @p string as one word, such as an argument of the program. */
InputLine input_word_of(const char *string);

/** Whether @p word is exactly @p text. */
bool input_word_is(InputLine word, const char *text);

/** Whether @p word is @p keyword, in small letters or capitals. */
bool input_word_spells(InputLine word, const char *keyword);

/** Whether @p word is a whole number from @p least to @p most. If so it goes to @p number. */
bool input_number(InputLine word, long long least, long long most, long long *number);

/** As much of @p word as a message shows. Write `input_quote(word).text`. */
InputQuote input_quote(InputLine word);

/** Fills @p error with what printf would print, control bytes masked, and returns false. */
bool input_fail(InputError *error, long line, const char *pattern, ...)
    __attribute__((format(printf, 3, 4)));

/** Prints @p error on standard error, and returns the status for `main` to return. */
int input_refuse(const InputError *error);

#endif
