#include "stock/compare.h"

#include "base/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define SPACES " \t\n\r\v\f"

// In bytes, so that a quotation fits one row of a report.
enum {
    WORD_SHOWN = 20,
    LINE_SHOWN = 56,
    SHOWN_BEFORE = 28
};

// A stretch of a text. At the text's end it is empty.
typedef struct {
    const char *text;
    const char *start;
    size_t length;
} Span;

static Span next_word(Span word)
{
    word.start += word.length;
    word.start += strspn(word.start, SPACES);
    word.length = strcspn(word.start, SPACES);
    return word;
}

static size_t line_number(Span span)
{
    size_t line = 1;
    for (const char *at = span.text; at < span.start; at++)
        line += *at == '\n';
    return line;
}

static bool is_inside_character(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

// Up to @p most bytes in quotes, with the characters that nobody can see spelled out.
static void add_quoted(Text *text, const char *start, size_t length, size_t most)
{
    size_t shown = length < most ? length : most;
    while (shown > 0 && shown < length && is_inside_character(start[shown]))
        shown--;
    text_add(text, "\"");
    for (const char *at = start; at < start + shown; at++) {
        if (*at == '\t' || *at == '\r')
            text_add(text, *at == '\t' ? "\\t" : "\\r");
        else if (starts_with(at, "\xC2\xA0") && at++)
            text_add(text, "\\u00a0");
        else if ((unsigned char)*at < ' ')
            text_addf(text, "\\x%02x", (unsigned)*at);
        else
            text_add_bytes(text, at, 1);
    }
    text_add(text, shown < length ? "\"…" : "\"");
}

// The line that holds @p span, or of a long line the part around it.
static void add_line(Text *text, const char *label, Span span)
{
    const char *start = span.start;
    while (start > span.text && start[-1] != '\n')
        start--;
    text_addf(text, "\n  %-10s", label);
    if (*start == '\0') {
        text_add(text, "nothing more");
        return;
    }
    if (span.start - start > SHOWN_BEFORE && strcspn(start, "\n") > LINE_SHOWN) {
        for (start = span.start - SHOWN_BEFORE; is_inside_character(*start);)
            start++;
        text_add(text, "…");
    }
    add_quoted(text, start, strcspn(start, "\n"), LINE_SHOWN);
}

// Ends the sentence in @p message with both lines, and takes it over.
static Judgement differs(Verdict verdict, Text *message, Span due, Span got)
{
    add_line(message, "Expected:", due);
    add_line(message, "Got:", got);
    Judgement judgement = rejected(verdict, "%s", message->data);
    free(message->data);
    return judgement;
}

static Judgement words_differ(Span due, Span got, double tolerance)
{
    Text message = {0};
    if (got.length == 0) {
        bool is_blank = got.text[strspn(got.text, SPACES)] == '\0';
        text_addf(&message, "The output %s, but line %zu of the answer has ",
                  is_blank ? "is empty" : "ends", line_number(due));
        add_quoted(&message, due.start, due.length, WORD_SHOWN);
    } else {
        text_addf(&message, "Line %zu of the output has ", line_number(got));
        add_quoted(&message, got.start, got.length, WORD_SHOWN);
        text_add(&message, due.length > 0 ? " where " : " after the answer's end");
    }
    if (got.length > 0 && due.length > 0) {
        add_quoted(&message, due.start, due.length, WORD_SHOWN);
        text_add(&message, " is due");
        if (tolerance > 0)
            text_addf(&message, ", to within %g", tolerance);
        else if (due.length == got.length && strncasecmp(due.start, got.start, due.length) == 0)
            text_add(&message, ". Capitals count");
    }
    text_add(&message, ".");
    return differs(VERDICT_WA, &message, due, got);
}

// Decimal and finite: "inf", "nan" and "0x10" are words.
static bool read_number(Span word, long double *number)
{
    if (word.length == 0 || strspn(word.start, "0123456789+-.eE") != word.length)
        return false;
    char *end = NULL;
    *number = strtold(word.start, &end);
    return end == word.start + word.length && isfinite(*number);
}

static bool is_close(long double due, long double got, double tolerance)
{
    // In binary, a difference of just the tolerance may come out a hair above it.
    const long double hair = 1e-9L;
    // No fmaxl: the exported checker is built without the math library.
    return fabsl(got - due) <= tolerance * (1 + hair) * (fabsl(due) > 1 ? fabsl(due) : 1);
}

static Judgement compare_words(const Case *test, const char *output, bool reads_numbers)
{
    if (test->answer == NULL)
        return rejected(VERDICT_BAD_INPUT, "There is no answer to compare with.");
    Span due = {test->answer, test->answer, 0}, got = {output, output, 0};
    do {
        due = next_word(due);
        got = next_word(got);
        if (due.length == got.length && memcmp(due.start, got.start, due.length) == 0)
            continue;
        long double due_number = 0, got_number = 0;
        if (!reads_numbers || !read_number(due, &due_number) || !read_number(got, &got_number))
            return words_differ(due, got, 0);
        if (!is_close(due_number, got_number, test->tolerance))
            return words_differ(due, got, test->tolerance);
    } while (due.length > 0);
    return accepted();
}

static Judgement check_tokens(const Case *test, const char *output)
{
    return compare_words(test, output, false);
}

static Judgement check_tolerance(const Case *test, const char *output)
{
    return compare_words(test, output, true);
}

static Judgement check_exact(const Case *test, const char *output)
{
    Judgement by_words = check_tokens(test, output);
    if (test->answer == NULL || by_words.verdict != VERDICT_AC)
        return by_words;
    size_t same = 0;
    while (output[same] != '\0' && output[same] == test->answer[same])
        same++;
    Span due = {test->answer, test->answer + same, 0}, got = {output, output + same, 0};
    bool is_unended = same > 0 && output[same - 1] != '\n';
    if (*due.start == '\0' && (*got.start == '\0' || (is_unended && !strcmp(got.start, "\n"))))
        return accepted();
    if (*got.start == '\0' && *due.start == '\n' && is_unended)
        return rejected(VERDICT_PE, "Line %zu of the output lacks its line break.",
                        line_number(got));
    Text message = {0};
    text_addf(&message, "Line %zu of the output differs only in spaces or line breaks.",
              line_number(got));
    return differs(VERDICT_PE, &message, due, got);
}

const Problem stock_tokens = {.name = "tokens", .check = check_tokens};
const Problem stock_exact = {.name = "exact", .check = check_exact};
const Problem stock_tolerance = {.name = "tolerance", .check = check_tolerance};

const Problem *stock_comparison(const char *name, double *tolerance)
{
    *tolerance = 0;
    if (strcasecmp(name, stock_tokens.name) == 0)
        return &stock_tokens;
    if (strcasecmp(name, stock_exact.name) == 0)
        return &stock_exact;
    long double number = 0;
    // With a relative error of 1, printing 0 would match every number.
    if (!read_number((Span){name, name, strlen(name)}, &number) || number < 0 || number >= 1)
        return NULL;
    *tolerance = (double)number;
    return &stock_tolerance;
}
