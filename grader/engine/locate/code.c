#include "engine/locate/code.h"

#include <string.h>

bool code_is(const Code *code, int token, const char *choices)
{
    if (token < 0 || token >= code->token_count || code->tokens[token].kind == C_END)
        return false;
    const char *text = code->tokens[token].text;
    size_t length = code->tokens[token].end - code->tokens[token].start;
    for (const char *at = choices; (at = strstr(at, text)) != NULL; at++)
        if ((at == choices || at[-1] == ' ') && (at[length] == ' ' || at[length] == '\0'))
            return true;
    return false;
}

int code_skip(const Code *code, int token)
{
    return token < code->token_count ? code->tokens[token].closer + 1 : token + 1;
}

int code_find(const Code *code, Span span, const char *choices)
{
    int at = span.from;
    while (at < span.to && !code_is(code, at, choices))
        at = code_skip(code, at);
    return at < span.to ? at : span.to;
}

bool code_has(const Code *code, Span span, const char *choices)
{
    for (int at = span.from; at < span.to; at++)
        if (code_is(code, at, choices))
            return true;
    return false;
}

Span code_inside(const Code *code, int opener)
{
    return (Span){opener + 1, code->tokens[opener].closer};
}

void code_spell(const Code *code, Span span, Text *text)
{
    text_add(text, "");
    for (int at = span.from; at < span.to; at++) {
        if (at > span.from && code->tokens[at].start > code->tokens[at - 1].end)
            text_add(text, " ");
        text_add(text, code->tokens[at].text);
    }
}

bool code_equals(const Code *code, Span span, const Code *other_code, Span other)
{
    bool equals = span.to - span.from == other.to - other.from;
    for (int i = 0; equals && i < span.to - span.from; i++)
        equals = strcmp(code->tokens[span.from + i].text,
                        other_code->tokens[other.from + i].text) == 0;
    return equals;
}

bool span_holds(Span span, int token)
{
    return span.from <= token && token < span.to;
}

const Name *code_lookup(const Code *code, const char *text, int where)
{
    for (int i = code->name_count - 1; i >= 0; i--)
        if (span_holds(code->names[i].scope, where) && strcmp(code->names[i].text, text) == 0)
            return &code->names[i];
    return NULL;
}

const Name *code_name_at(const Code *code, int token)
{
    const char *text = code->tokens[token].text;
    if (code->tokens[token].kind != C_WORD)
        return NULL;
    if (!code_is(code, token - 1, ". ->"))
        return code_lookup(code, text, token);
    for (int i = code->name_count - 1; i >= 0; i--)
        if (code->names[i].kind == NAME_MEMBER && strcmp(code->names[i].text, text) == 0)
            return &code->names[i];
    return NULL;
}

bool type_is_number(Type type)
{
    return type.is_numeric && type.depth == 0;
}

bool types_agree(Type one, Type other)
{
    if (type_is_number(one) && type_is_number(other))
        return true;
    return one.base != NULL && other.base != NULL && one.depth == other.depth &&
           strcmp(one.base, other.base) == 0;
}
