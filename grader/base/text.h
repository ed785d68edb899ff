/**
 * @file
 * Strings that grow, and the few string operations that C lacks.
 * Every function that returns `char *` returns memory that the caller frees.
 */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include "base/fatal.h"

#include <stdarg.h>
#include <stdbool.h>

/** A string under construction. `{0}` is the empty one. */
typedef struct {
    char *data;      /**< Ends in a zero byte; null until something is added. */
    size_t length;   /**< Bytes before that zero. */
    size_t capacity; /**< Bytes allocated. */
} Text;

/** Appends @p count bytes, which may include zeros. */
void text_add_bytes(Text *text, const void *bytes, size_t count);

/** Appends @p string. */
void text_add(Text *text, const char *string);

/** Appends @p string @p times times; not at all when that is zero or less. */
void text_repeat(Text *text, const char *string, int times);

/** Drops any spaces at the end, and appends a line feed. */
void text_end_line(Text *text);

/** Appends what printf would print. */
void text_addf(Text *text, const char *pattern, ...) PRINTF_LIKE(2, 3);

/** Appends what vprintf would print. */
void text_addv(Text *text, const char *pattern, va_list arguments) PRINTF_LIKE(2, 0);

/** Appends @p string so that it stays text inside XML, SVG or HTML, attributes included. */
void text_add_markup(Text *text, const char *string);

/** Appends @p word so that a POSIX shell reads it back as one word, unchanged. */
void text_add_shell_word(Text *text, const char *word);

/** Hands over the string, never null, and leaves @p text empty. */
char *text_take(Text *text);

/** What printf would print. */
char *format(const char *pattern, ...) PRINTF_LIKE(1, 2);

/** What a noun ends in after the number @p count: "s", or nothing for 1. */
const char *plural(unsigned long long count);

/** Whether @p string begins with @p prefix. */
bool starts_with(const char *string, const char *prefix);

/** Whether @p string ends with @p suffix. */
bool ends_with(const char *string, const char *suffix);

/** @p string with each occurrence of @p old, which is not empty, changed to @p replacement. */
char *replace_all(const char *string, const char *old, const char *replacement);

/** @p string without a byte order mark, and with each CRLF or lone CR as a line feed. */
char *unix_text(const char *string);

/**
 * Untrusted bytes as text that is safe to show: valid UTF-8 whose only control characters
 * are tabs and line feeds. Past @p limit bytes it is cut, and ends in an ellipsis.
 */
char *printable(const char *bytes, size_t count, size_t limit);

/** What printable() makes of a whole @p string. */
char *printable_text(const char *string, size_t limit);

/** Terminal columns that the first @p count bytes take, at one for each character. */
int display_width(const char *string, size_t count);

#endif
