#include "class/names.h"

#include "base/list.h"
#include "base/text.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum {
    FIRST_CYRILLIC = 0x400
};

// Letters whose stroke is no accent to Unicode, as people type them without it.
static const char *const plain_letters[][2] = {{"ø", "o"}, {"ł", "l"},  {"đ", "d"},
                                               {"ı", "i"}, {"æ", "ae"}, {"œ", "oe"},
                                               {"ð", "d"}, {"þ", "th"}, {"ħ", "h"}};

// Frees the text.
static char *replaced(char *text, const char *old, const char *replacement)
{
    char *changed = replace_all(text, old, replacement);
    free(text);
    return changed;
}

// `form` is UTF8PROC_COMPOSE or UTF8PROC_DECOMPOSE.
static char *folded(const char *name, utf8proc_option_t form)
{
    char *valid = printable_text(name, SIZE_MAX);
    utf8proc_uint8_t *mapped = NULL;
    utf8proc_ssize_t length =
        utf8proc_map((const utf8proc_uint8_t *)valid, 0, &mapped,
                     form | UTF8PROC_NULLTERM | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD |
                         UTF8PROC_IGNORE | UTF8PROC_LUMP | UTF8PROC_STRIPCC);
    if (length < 0)
        fatal("cannot read the name \"%s\": %s", valid, utf8proc_errmsg(length));
    free(valid);
    return replaced((char *)mapped, form == UTF8PROC_COMPOSE ? "ё" : "е\u0308", "е");
}

// Frees the text.
static char *singly_spaced(char *text)
{
    List words = list_words(text);
    char *joined = list_join(&words, " ");
    list_free(&words);
    free(text);
    return joined;
}

// Frees the text. What is no part of a word becomes `gap`.
static char *words_of(char *text, const char *gap, bool drops_accents)
{
    Text kept = {0};
    utf8proc_int32_t character = 0, letter = 0;
    utf8proc_ssize_t size = 0;
    for (const char *at = text; *at != '\0'; at += size) {
        size = utf8proc_iterate((const utf8proc_uint8_t *)at, -1, &character);
        char category = utf8proc_category_string(character)[0];
        if (category != 'M')
            letter = character;
        // In other scripts a mark makes another letter, or is a vowel.
        if (category == 'M' && drops_accents && letter < FIRST_CYRILLIC)
            continue;
        if (strchr("LMN", category) != NULL)
            text_add_bytes(&kept, at, (size_t)size);
        else
            text_add(&kept, gap);
    }
    free(text);
    return text_take(&kept);
}

char *name_key(const char *name)
{
    return singly_spaced(folded(name, UTF8PROC_COMPOSE));
}

bool names_equal(const char *one, const char *other)
{
    char *one_key = name_key(one), *other_key = name_key(other);
    bool are_equal = strcmp(one_key, other_key) == 0;
    free(one_key);
    free(other_key);
    return are_equal;
}

char *name_letters(const char *name)
{
    return words_of(folded(name, UTF8PROC_COMPOSE), "", false);
}

char *name_plain_words(const char *name)
{
    char *words = words_of(folded(name, UTF8PROC_DECOMPOSE), " ", true);
    for (size_t i = 0; i < COUNT_OF(plain_letters); i++)
        words = replaced(words, plain_letters[i][0], plain_letters[i][1]);
    return singly_spaced(words);
}
