#include "input.h"

#include <ctype.h>
#include <limits.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum {
    FIRST_CAPACITY = 4096
};

static char *give_up(char *text, InputError *error, const char *cause)
{
    free(text);
    input_fail(error, 0, "%s", cause);
    return NULL;
}

// A terminal does not show these codes, so a complaint about the word would be a riddle.
static char *refuse_escape_code(char *text, const char *code, InputError *error)
{
    InputLines lines = input_lines(text);
    for (InputLine line; lines.rest <= code;)
        input_next_line(&lines, &line);
    input_fail(error, lines.number,
               "this line has a terminal's code for a color or an arrow key");
    free(text);
    return NULL;
}

char *input_read_all(FILE *stream, size_t limit, InputError *error)
{
    char *text = NULL;
    size_t length = 0;
    for (size_t capacity = FIRST_CAPACITY;; capacity *= 2) {
        if (capacity > limit)
            capacity = limit + 1; // One byte more is enough to see that it is too long.
        char *larger = realloc(text, capacity + 1);
        if (larger == NULL)
            return give_up(text, error, "there is not enough memory for the input");
        text = larger;
        length += fread(text + length, 1, capacity - length, stream);
        if (length < capacity || length > limit)
            break;
    }
    if (ferror(stream))
        return give_up(text, error, "the input cannot be read");
    if (memchr(text, '\0', length) != NULL)
        return give_up(text, error, "the input is UTF-16 or not text; save it as UTF-8");
    if (length > limit) {
        free(text);
        input_fail(error, 0, "the input is past the limit of %zu bytes", limit);
        return NULL;
    }
    text[length] = '\0';
    const char *code = memchr(text, '\033', length);
    return code != NULL ? refuse_escape_code(text, code, error) : text;
}

InputLines input_lines(const char *text)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    size_t mark_length = strlen(byte_order_mark);
    bool marked = strncmp(text, byte_order_mark, mark_length) == 0;
    return (InputLines){.rest = marked ? text + mark_length : text};
}

bool input_next_line(InputLines *lines, InputLine *line)
{
    const char *start = lines->rest;
    if (*start == '\0')
        return false;
    size_t length = strcspn(start, "\r\n");
    lines->rest += length;
    if (*lines->rest == '\r')
        lines->rest++;
    if (*lines->rest == '\n')
        lines->rest++;
    while (length > 0 && (start[length - 1] == ' ' || start[length - 1] == '\t'))
        length--;
    *line = (InputLine){start, length, ++lines->number};
    return true;
}

// The length of the separator that `at` points to, or 0.
static size_t separator_length(const char *at, const char *separators)
{
    if (*at == ' ' || *at == '\t' || *at == '\f' || *at == '\v')
        return 1;
    if (at[0] == '\xC2' && at[1] == '\xA0')
        return 2;
    for (; *separators != '\0'; separators++)
        if (*at == *separators)
            return 1;
    return 0;
}

bool input_next_word(InputLine *line, const char *separators, InputLine *word)
{
    const char *at = line->start;
    const char *end = at + line->length;
    while (at < end && separator_length(at, separators) > 0)
        at += separator_length(at, separators);
    const char *start = at;
    while (at < end && separator_length(at, separators) == 0)
        at++;
    *word = (InputLine){start, (size_t)(at - start), line->number};
    *line = (InputLine){at, at < end ? (size_t)(end - at) : 0, line->number};
    return word->length > 0;
}

InputLine input_word_of(const char *string)
{
    return (InputLine){string, strlen(string), 0};
}

bool input_word_is(InputLine word, const char *text)
{
    return strncmp(text, word.start, word.length) == 0 && text[word.length] == '\0';
}

bool input_word_spells(InputLine word, const char *keyword)
{
    for (size_t i = 0; i < word.length; i++)
        if (tolower((unsigned char)word.start[i]) != tolower((unsigned char)keyword[i]))
            return false;
    return keyword[word.length] == '\0';
}

bool input_number(InputLine word, long long least, long long most, long long *number)
{
    size_t sign = word.length > 0 && (word.start[0] == '-' || word.start[0] == '+');
    long long value = 0;
    for (size_t i = sign; i < word.length; i++) {
        int digit = word.start[i] - '0';
        if (digit < 0 || digit > 9 || value > (LLONG_MAX - digit) / 10)
            return false;
        value = 10 * value + digit;
    }
    if (sign > 0 && word.start[0] == '-')
        value = -value;
    if (word.length == sign || value < least || value > most)
        return false;
    *number = value;
    return true;
}

InputQuote input_quote(InputLine word)
{
    InputQuote quote;
    size_t length = sizeof quote.text - sizeof "...";
    if (word.length <= length)
        length = word.length;
    else
        while (length > 0 && (word.start[length] & 0xC0) == 0x80) // Inside a UTF-8 character.
            length--;
    snprintf(quote.text, sizeof quote.text, "%.*s%s", (int)length, word.start,
             length < word.length ? "..." : "");
    return quote;
}

bool input_fail(InputError *error, long line, const char *pattern, ...)
{
    error->line = line;
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(error->message, sizeof error->message, pattern, arguments);
    va_end(arguments);
    // A message may quote the input, which must not be able to steer the terminal.
    for (char *at = error->message; *at != '\0'; at++)
        if ((unsigned char)*at < ' ' || *at == '\x7F')
            *at = '?';
    return false;
}

int input_refuse(const InputError *error)
{
    if (error->line > 0)
        fprintf(stderr, "error: line %ld: %s\n", error->line, error->message);
    else
        fprintf(stderr, "error: %s\n", error->message);
    return EXIT_FAILURE;
}
