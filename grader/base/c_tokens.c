#include "base/c_tokens.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>

static bool is_in_word(char byte)
{
    return isalnum((unsigned char)byte) || byte == '_' || byte == '$' || (byte & 0x80) != 0;
}

// Each of these returns the end of what starts at `at`.
static const char *skip_quoted(const char *at)
{
    char quote = *at++;
    while (*at != '\0' && *at != quote && *at != '\n')
        at += at[0] == '\\' && at[1] != '\0' ? 2 : 1;
    return at + (*at == quote);
}

static const char *skip_comment(const char *at)
{
    if (starts_with(at, "/*")) {
        const char *end = strstr(at + 2, "*/");
        return end != NULL ? end + 2 : at + strlen(at);
    }
    if (starts_with(at, "//"))
        while (*at != '\0' && (*at != '\n' || at[-1] == '\\'))
            at++;
    return at;
}

static const char *skip_directive(const char *at)
{
    while (*at != '\0' && (*at != '\n' || at[-1] == '\\')) {
        const char *end = *at == '"' || *at == '\'' ? skip_quoted(at) : skip_comment(at);
        at = end > at ? end : at + 1;
    }
    return at;
}

static const char *skip_number(const char *at)
{
    for (at++; is_in_word(*at) || *at == '.' ||
               (*at == '\'' && isdigit((unsigned char)at[1])) ||
               ((*at == '+' || *at == '-') && strchr("eEpP", at[-1]) != NULL);)
        at++;
    return at;
}

static const char *skip_sign(const char *at)
{
    static const char *const signs[] = {"<<=", ">>=", "...", "->", "++", "--", "<<", ">>",
                                        "<=",  ">=",  "==",  "!=", "&&", "||", "+=", "-=",
                                        "*=",  "/=",  "%=",  "&=", "|=", "^=", "::"};
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (starts_with(at, signs[i]))
            return at + strlen(signs[i]);
    return at + 1;
}

static const char *read_token(const char *at, CTokenKind *kind)
{
    if (isdigit((unsigned char)at[*at == '.'])) {
        *kind = C_NUMBER;
        return skip_number(at);
    }
    if (*at == '"' || *at == '\'') {
        *kind = *at == '"' ? C_STRING : C_CHARACTER;
        return skip_quoted(at);
    }
    *kind = *at == '\0' ? C_END : *at == '#' ? C_DIRECTIVE : is_in_word(*at) ? C_WORD : C_SIGN;
    if (*kind == C_DIRECTIVE || *kind == C_SIGN)
        return *kind == C_SIGN ? skip_sign(at) : skip_directive(at);
    while (is_in_word(*at))
        at++;
    return at;
}

CToken c_token_first(const char *text)
{
    return c_token_next((CToken){.start = text, .line = 1});
}

CToken c_token_next(CToken token)
{
    token.braces += c_token_is(token, "{");
    token.parentheses += c_token_is(token, "(") || c_token_is(token, "[");
    const char *at = token.start + token.length;
    for (const char *next; (next = skip_comment(at + strspn(at, " \t\n\r\f\v\\"))) != at;)
        at = next;
    for (; token.start < at; token.start++)
        token.line += *token.start == '\n';
    token.length = (size_t)(read_token(at, &token.kind) - at);
    token.braces -= c_token_is(token, "}");
    token.parentheses -= c_token_is(token, ")") || c_token_is(token, "]");
    return token;
}

bool c_token_is(CToken token, const char *text)
{
    return token.length == strlen(text) && memcmp(token.start, text, token.length) == 0;
}
