// Reading inputs and answers.
#include "tromino/tiling/floor.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SHORT_DIGITS = 18, // Any number with this many digits is below TILING_LONG.
    QUOTED_BYTES = 24
};

// A number too long for a cell.
typedef struct {
    const char *digits; // Past its sign and leading zeros.
    size_t length;
    int64_t *cell;
} LongNumber;

void *tiling_alloc(size_t count, size_t size)
{
    void *block = calloc(count > 0 ? count : 1, size);
    if (block == NULL) {
        fputs("error: out of memory\n", stderr);
        exit(2);
    }
    return block;
}

static bool is_space(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static const char *skip_spaces(const char *at)
{
    while (is_space(*at))
        at++;
    return at;
}

static const char *skip_byte_order_mark(const char *text)
{
    return strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? text + 3 : text;
}

// Reads the word at `at` and returns its end, or null if it is no whole number. A long number
// comes back as TILING_LONG plus the place of its digits in the text.
static inline const char *read_number(const char *text, const char *at, int64_t *number)
{
    bool negative = false;
    if (*at <= '0') {
        negative = *at == '-';
        at += negative || *at == '+';
        while (at[0] == '0' && is_digit(at[1]))
            at++;
    }
    const char *digits = at;
    uint64_t value = 0;
    for (; is_digit(*at); at++)
        value = value * 10 + (uint64_t)(*at - '0');
    if (at == digits || !(is_space(*at) || *at == '\0'))
        return NULL;
    int64_t size = at - digits > SHORT_DIGITS ? TILING_LONG + (digits - text) : (int64_t)value;
    *number = negative ? -size : size;
    return at;
}

Judgement tiling_task_parse(const char *input, TilingTask *task)
{
    int64_t numbers[3];
    const char *at = skip_byte_order_mark(input);
    for (int i = 0; i < 3 && at != NULL; i++)
        at = read_number(input, skip_spaces(at), &numbers[i]);
    if (at == NULL || *skip_spaces(at) != '\0')
        return rejected(VERDICT_BAD_INPUT, "The input must be three whole numbers: k r c.");
    if (numbers[0] < 1 || numbers[0] > TILING_MAX_K)
        return rejected(VERDICT_BAD_INPUT, "k must be from 1 to %d.", TILING_MAX_K);
    int side = 1 << numbers[0];
    if (numbers[1] < 1 || numbers[1] > side || numbers[2] < 1 || numbers[2] > side)
        return rejected(VERDICT_BAD_INPUT, "r and c must be from 1 to %d.", side);
    *task = (TilingTask){(int)numbers[0], side, (int)numbers[1] - 1, (int)numbers[2] - 1};
    return accepted();
}

int tiling_pillar(TilingTask task)
{
    return task.row * task.side + task.column;
}

TilingFloor tiling_floor_new(int side)
{
    return (TilingFloor){side, tiling_alloc((size_t)side * side, sizeof(int64_t)), NULL};
}

void tiling_floor_free(TilingFloor *floor)
{
    free(floor->cells);
    floor->cells = NULL;
}

static int compare_long_numbers(const void *left, const void *right)
{
    const LongNumber *a = left, *b = right;
    if (a->length != b->length)
        return a->length < b->length ? -1 : 1;
    return memcmp(a->digits, b->digits, a->length);
}

// Gives equal long numbers one stand-in. Their digits are compared, so none can collide.
static void unite_long_numbers(TilingFloor *floor)
{
    size_t total = (size_t)floor->side * floor->side, count = 0;
    LongNumber *numbers = tiling_alloc(total, sizeof *numbers);
    for (int64_t *cell = floor->cells; cell < floor->cells + total; cell++) {
        if (*cell >= TILING_LONG) {
            const char *digits = floor->text + (*cell - TILING_LONG);
            numbers[count++] = (LongNumber){digits, strspn(digits, "0123456789"), cell};
        }
    }
    qsort(numbers, count, sizeof *numbers, compare_long_numbers);
    for (size_t i = 1; i < count; i++)
        if (compare_long_numbers(&numbers[i - 1], &numbers[i]) == 0)
            *numbers[i].cell = *numbers[i - 1].cell;
    free(numbers);
}

static Judgement reject_word(const char *text, const char *word)
{
    long line = 1;
    for (const char *at = text; at < word; at++)
        line += *at == '\n';
    char quoted[QUOTED_BYTES + 1] = "";
    size_t length = 0;
    for (; length < QUOTED_BYTES && word[length] != '\0' && !is_space(word[length]); length++)
        quoted[length] = word[length] > ' ' && word[length] <= '~' ? word[length] : '?';
    bool is_cut = word[length] != '\0' && !is_space(word[length]);
    return rejected(VERDICT_PE,
                    "Line %ld of the output has \"%s%s\", which is not a whole number. The "
                    "output must be the floor's numbers and nothing else.",
                    line, quoted, is_cut ? "..." : "");
}

Judgement tiling_floor_read(TilingFloor *floor, const char *text)
{
    long total = (long)floor->side * floor->side, count = 0;
    int64_t *cells = floor->cells;
    bool has_long = false;
    floor->text = text;
    for (const char *at = skip_spaces(skip_byte_order_mark(text)); *at != '\0'; count++) {
        int64_t number;
        const char *end = read_number(text, at, &number);
        if (end == NULL)
            return reject_word(text, at);
        if (count < total)
            cells[count] = number;
        has_long |= number >= TILING_LONG;
        at = skip_spaces(end);
    }
    if (count == 0)
        return rejected(VERDICT_PE,
                        "The output is empty, but a %d x %d floor needs %ld numbers.",
                        floor->side, floor->side, total);
    if (count != total)
        return rejected(VERDICT_PE,
                        "The output has %ld number%s, but a %d x %d floor needs %ld.", count,
                        count == 1 ? "" : "s", floor->side, floor->side, total);
    if (has_long)
        unite_long_numbers(floor);
    return accepted();
}

void tiling_floor_spell(const TilingFloor *floor, int cell, char *spelling, size_t size)
{
    int64_t number = floor->cells[cell], magnitude = number < 0 ? -number : number;
    char short_digits[24];
    snprintf(short_digits, sizeof short_digits, "%lld", (long long)magnitude);
    bool is_long = magnitude >= TILING_LONG && floor->text != NULL;
    const char *digits = is_long ? floor->text + (magnitude - TILING_LONG) : short_digits;
    size_t length = strspn(digits, "0123456789"), room = size - 1 - (number < 0);
    size_t shown = length <= room ? length : room - 2;
    snprintf(spelling, size, "%s%s%.*s", number < 0 ? "-" : "", shown < length ? ".." : "",
             (int)shown, digits + length - shown);
}
