// `int a, b = a;` becomes `int a, *unset_1 = (memset(&a, ...), NULL), b = a;`. As one more
// declarator, the filling fits wherever a declaration does, the head of a `for` too.
#include "engine/run/fill.h"

#include "base/c_tokens.h"
#include "base/text.h"

#include <string.h>

#define BUILT_IN " char short int long signed unsigned float double size_t "
#define NO_LOCAL                                                                               \
    " return goto else case default do if for while switch break continue sizeof static "      \
    "extern "                                                                                  \
    "typedef register _Thread_local __thread __label__ asm __asm__ _Static_assert "

typedef struct {
    Text text;
    const char *copied; // The source is in the text up to here.
    int byte, count;
    bool is_c;
} Filling;

static bool is_among(CToken token, const char *words)
{
    for (const char *at = words; (at = strchr(at, ' ')) != NULL && token.length > 0; at++)
        if (strncmp(at + 1, token.start, token.length) == 0 && at[1 + token.length] == ' ')
            return true;
    return false;
}

// A declaration begins with two words, perhaps with stars between them.
static bool begins_declaration(const Filling *filling, CToken first)
{
    if (first.kind != C_WORD || is_among(first, NO_LOCAL) ||
        (!filling->is_c && !is_among(first, BUILT_IN)))
        return false;
    CToken token = c_token_next(first);
    while (c_token_is(token, "*"))
        token = c_token_next(token);
    return token.kind == C_WORD;
}

// Returns the declaration's last token.
static CToken fill_declaration(Filling *filling, CToken first)
{
    CToken name = first, token = first;
    bool is_set = false, is_left = false;
    // As gcc does, since any other byte is no bool.
    int byte = is_among(first, " bool _Bool ") ? 0 : filling->byte;
    for (;; token = c_token_next(token)) {
        bool is_outer = token.braces == first.braces && token.parentheses == first.parentheses;
        if (token.kind == C_END || token.braces < first.braces ||
            token.parentheses < first.parentheses ||
            (is_outer && !is_set && c_token_is(token, "{")))
            return token;
        if (!is_outer)
            continue;
        is_left |= !is_set && is_among(token, NO_LOCAL);
        is_set |= is_among(token, " = ( : ");
        if (token.kind == C_WORD && !is_set)
            name = token;
        if (!is_among(token, " , ; "))
            continue;
        if (!is_set && !is_left) {
            text_add_bytes(&filling->text, filling->copied,
                           (size_t)(token.start - filling->copied));
            filling->copied = token.start;
            text_addf(&filling->text,
                      ", *unset_%d = (__builtin_memset((void *)&%.*s, %d, sizeof %.*s), %s)",
                      ++filling->count, (int)name.length, name.start, byte, (int)name.length,
                      name.start, filling->is_c ? "(void *)0" : "nullptr");
        }
        if (c_token_is(token, ";"))
            return token;
        is_set = false;
    }
}

char *fill_unset_variables(const char *source, int byte, bool is_c)
{
    Filling filling = {.copied = source, .byte = byte, .is_c = is_c};
    // Bit n tells whether the braces at depth n hold statements, and not members or values.
    unsigned long long holds_code = 0;
    CToken before = {.start = ""}, earlier = before;
    for (CToken token = c_token_first(source); token.kind != C_END;
         token = c_token_next(token)) {
        if (token.kind == C_DIRECTIVE || token.braces < 0 || token.braces > 62)
            continue;
        bool is_in_code = holds_code >> token.braces & 1;
        bool starts_statement = (token.parentheses == 0 && is_among(before, " { } ; ")) ||
                                (c_token_is(earlier, "for") && c_token_is(before, "("));
        if (is_in_code && starts_statement && begins_declaration(&filling, token))
            before = token = fill_declaration(&filling, token);
        if (c_token_is(token, "{")) {
            // A declaration that stops at a brace defines a type.
            bool opens_code = before.start != token.start &&
                              (is_among(before, " ) const ") ||
                               (is_in_code && is_among(before, " else do ; { } : ")));
            holds_code &= ~(2ULL << token.braces);
            holds_code |= (unsigned long long)opens_code << (token.braces + 1);
        }
        earlier = before;
        before = token;
    }
    text_add(&filling.text, filling.copied);
    return text_take(&filling.text);
}
