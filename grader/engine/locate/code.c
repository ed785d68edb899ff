#include "engine/locate/code.h"

#include "edit_server.h"
#include "engine/locate/parser.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_TOKENS_IN_A_FILE = 30000,
    LONGEST_TEMPLATE = 40
};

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

static bool match_brackets(Code *code, Span file)
{
    int *open = must_alloc((size_t)(file.to - file.from) + 1, sizeof *open), depth = 0;
    for (int at = file.from; at < file.to && depth >= 0; at++) {
        if (code_is(code, at, "( [ {"))
            open[depth++] = at;
        else if (code_is(code, at, ") ] }") && --depth >= 0)
            code->tokens[open[depth]].closer = at;
    }
    free(open);
    return depth == 0;
}

// Angles count as brackets when nothing but types and numbers stands between them.
static void match_angles(Code *code, int opener)
{
    int depth = 0;
    for (int at = opener; at < opener + LONGEST_TEMPLATE && depth >= 0; at++) {
        depth += code_is(code, at, "<") - code_is(code, at, ">") - 2 * code_is(code, at, ">>");
        if (depth == 0) {
            code->tokens[opener].closer = at;
            return;
        }
        CTokenKind kind = code->tokens[at].kind;
        if (kind != C_WORD && kind != C_NUMBER && !code_is(code, at, "< > >> , :: *"))
            return;
    }
}

static void read_file(Code *code, int index, bool is_cpp)
{
    const SourceFile *file = &code->snapshot->files[index];
    Span span = {code->token_count, code->token_count};
    for (CToken token = c_token_first(file->text);; token = c_token_next(token)) {
        size_t start = (size_t)(token.start - file->text);
        APPEND(code->tokens, code->token_count,
               (Token){format("%.*s", (int)token.length, token.start), token.kind, index,
                       token.line, start, start + token.length, code->token_count});
        if (token.kind == C_END || ++span.to - span.from > MOST_TOKENS_IN_A_FILE)
            break;
    }
    if (span.to - span.from > MOST_TOKENS_IN_A_FILE || !match_brackets(code, span))
        return;
    for (int at = span.from + 1; is_cpp && at < span.to; at++)
        if (code_is(code, at, "<") && code->tokens[at - 1].kind == C_WORD)
            match_angles(code, at);
    int sites = code->site_count, functions = code->function_count, names = code->name_count;
    parse_declarations((Parser){code,
                                {.function = NONE, .name = NONE, .chain = NONE},
                                file->parts == 0 ? INT32_MAX : span.to,
                                NONE,
                                .has_sites = file->owner != OWNER_COURSE},
                       span);
    if (code->site_count > EDIT_MOST_SITES) {
        code->site_count = sites;
        code->function_count = functions;
        code->name_count = names;
    }
}

Code code_read(const Snapshot *snapshot, bool is_cpp)
{
    Code code = {.snapshot = snapshot};
    for (size_t i = 0; i < snapshot->count; i++)
        if (ends_with(snapshot->files[i].path, ".h") &&
            !starts_with(snapshot->files[i].path, "grader/"))
            read_file(&code, (int)i, is_cpp);
    for (size_t i = 0; i < snapshot->count; i++)
        if (snapshot->files[i].parts != 0 && snapshot->files[i].owner != OWNER_COURSE)
            read_file(&code, (int)i, is_cpp);
    // A variable's new start is switched on at the first gap after its declaration.
    for (Name *name = code.names; name < code.names + code.name_count; name++) {
        int end = name->gap;
        name->gap = NONE;
        for (int i = 0; end != NONE && i < code.site_count && name->gap == NONE; i++)
            if (code.sites[i].span.from == end &&
                code.sites[i].kind == (name->is_local ? SITE_GAP : SITE_START))
                name->gap = i;
    }
    return code;
}

void code_free(Code *code)
{
    for (int i = 0; i < code->token_count; i++)
        free(code->tokens[i].text);
    free(code->tokens);
    free(code->names);
    free(code->sites);
    free(code->functions);
    list_free(&code->spellings);
}
