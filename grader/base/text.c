#include "base/text.h"

#include <locale.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>
#ifdef __APPLE__
#include <xlocale.h> // Before the SDK of macOS 15.4, locale.h lacks newlocale().
#endif

static void make_room(Text *text, size_t extra)
{
    if (text->data != NULL && text->length + extra < text->capacity)
        return;
    text->capacity = 2 * (text->length + extra) + 64;
    text->data = must_resize(text->data, text->capacity, 1);
}

void text_add_bytes(Text *text, const void *bytes, size_t count)
{
    make_room(text, count);
    memcpy(text->data + text->length, bytes, count);
    text->length += count;
    text->data[text->length] = '\0';
}

void text_add(Text *text, const char *string)
{
    text_add_bytes(text, string, strlen(string));
}

void text_repeat(Text *text, const char *string, int times)
{
    for (int i = 0; i < times; i++)
        text_add(text, string);
}

void text_end_line(Text *text)
{
    while (text->length > 0 && text->data[text->length - 1] == ' ')
        text->length--;
    text_add(text, "\n");
}

void text_addv(Text *text, const char *pattern, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    size_t length = (size_t)vsnprintf(NULL, 0, pattern, again);
    va_end(again);
    make_room(text, length);
    vsnprintf(text->data + text->length, length + 1, pattern, arguments);
    text->length += length;
}

void text_addf(Text *text, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    text_addv(text, pattern, arguments);
    va_end(arguments);
}

void text_add_markup(Text *text, const char *string)
{
    static const char special[] = "&<>\"'";
    static const char *const entities[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"};
    char *safe = printable(string, strlen(string), (size_t)-1);
    for (const char *at = safe; *at != '\0'; at++) {
        const char *found = strchr(special, *at);
        if (found != NULL)
            text_add(text, entities[found - special]);
        else
            text_add_bytes(text, at, 1);
    }
    free(safe);
}

void text_add_shell_word(Text *text, const char *word)
{
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                "0123456789_-+./:,";
    if (word[0] != '\0' && word[strspn(word, plain)] == '\0') {
        text_add(text, word);
        return;
    }
    char *escaped = replace_all(word, "'", "'\\''");
    text_addf(text, "'%s'", escaped);
    free(escaped);
}

char *text_take(Text *text)
{
    char *string = text->data != NULL ? text->data : must_copy("");
    *text = (Text){0};
    return string;
}

char *format(const char *pattern, ...)
{
    Text text = {0};
    va_list arguments;
    va_start(arguments, pattern);
    text_addv(&text, pattern, arguments);
    va_end(arguments);
    return text_take(&text);
}

const char *plural(unsigned long long count)
{
    return count == 1 ? "" : "s";
}

bool starts_with(const char *string, const char *prefix)
{
    return strncmp(string, prefix, strlen(prefix)) == 0;
}

bool ends_with(const char *string, const char *suffix)
{
    size_t length = strlen(string), suffix_length = strlen(suffix);
    return length >= suffix_length && strcmp(string + length - suffix_length, suffix) == 0;
}

char *replace_all(const char *string, const char *old, const char *replacement)
{
    Text text = {0};
    for (const char *at; (at = strstr(string, old)) != NULL; string = at + strlen(old)) {
        text_add_bytes(&text, string, (size_t)(at - string));
        text_add(&text, replacement);
    }
    text_add(&text, string);
    return text_take(&text);
}

char *unix_text(const char *string)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    if (starts_with(string, byte_order_mark))
        string += strlen(byte_order_mark);
    char *without_pairs = replace_all(string, "\r\n", "\n");
    char *clean = replace_all(without_pairs, "\r", "\n");
    free(without_pairs);
    return clean;
}

static locale_t utf8_locale;

// Reports are UTF-8 whatever the user's locale is. macOS and glibc name it differently.
static void load_utf8_locale(void)
{
    utf8_locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    if (utf8_locale == (locale_t)0)
        utf8_locale = newlocale(LC_CTYPE_MASK, "en_US.UTF-8", (locale_t)0);
}

char *printable(const char *bytes, size_t count, size_t limit)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load_utf8_locale);
    locale_t previous = uselocale(utf8_locale);

    Text text = {0};
    size_t at = 0;
    while (at < count && text.length < limit) {
        wchar_t character = 0;
        size_t size = mbrtowc(&character, bytes + at, count - at, &(mbstate_t){0});
        if (size == 0 || size > count - at) {
            character = 0;
            size = 1;
        }
        if (character == '\n' || character == '\t' || iswprint((wint_t)character))
            text_add_bytes(&text, bytes + at, size);
        else if (character != '\r')
            text_add(&text, "\uFFFD");
        at += size;
    }
    if (at < count)
        text_add(&text, "…");
    uselocale(previous);
    return text_take(&text);
}

char *printable_text(const char *string, size_t limit)
{
    return printable(string, strlen(string), limit);
}

int display_width(const char *string, size_t count)
{
    int width = 0;
    for (size_t i = 0; i < count && string[i] != '\0'; i++)
        width += ((unsigned char)string[i] & 0xC0) != 0x80;
    return width;
}
