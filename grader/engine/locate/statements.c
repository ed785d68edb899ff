// Statements: where each begins and ends, and the sites in and between them.
#include "engine/locate/parser.h"

enum {
    DEEPEST = 200
};

static int parse_statement(const Parser *outer, Span span, int chain);

Site *parser_add_site(const Parser *parser, SiteKind kind, Span span)
{
    Code *code = parser->code;
    for (int at = span.from; at < span.to; at++)
        if (code->tokens[at].kind == C_DIRECTIVE)
            return NULL;
    if (!parser->has_sites)
        return NULL;
    Site site = parser->around;
    site.kind = kind;
    site.span = span;
    site.chain = NONE;
    APPEND(code->sites, code->site_count, site);
    return &code->sites[code->site_count - 1];
}

static int add_gap(const Parser *parser, int at)
{
    parser_add_site(parser, SITE_GAP, (Span){at, at});
    return parser->code->site_count - 1;
}

// Whether a statement is a chain of `if`s that has no final `else`.
static bool lacks_else(const Code *code, Span statement)
{
    for (int at = statement.from; at < statement.to; at = code_skip(code, at))
        if (code_is(code, at, "else") && !code_is(code, at + 1, "if"))
            return false;
    return statement.from < statement.to && code_is(code, statement.from, "if");
}

static bool is_label(const Code *code, int at)
{
    return code_is(code, at, "case") ||
           (code->tokens[at].kind == C_WORD && code_is(code, at + 1, ":"));
}

// The sites from @p first on learn where the statement that owns their block ends.
static void close_owner(Code *code, int first, Span statement)
{
    for (int i = first; i < code->site_count; i++)
        if (code->sites[i].owner.from == statement.from)
            code->sites[i].owner = statement;
}

void parse_block(Parser parser, int brace)
{
    Code *code = parser.code;
    Span span = code_inside(code, brace);
    parser.scope_end = span.to + 1;
    parser.around.block = (Span){brace, span.to + 1};
    parser.around.previous = (Span){span.from, span.from};
    parser.around.is_bare = false;
    while (span.from < span.to) {
        if (code->tokens[span.from].kind == C_DIRECTIVE) {
            span.from++;
            continue;
        }
        Span previous = parser.around.previous;
        int gap = add_gap(&parser, span.from);
        bool may_be_else = lacks_else(code, previous) && !is_label(code, span.from) &&
                           !begins_type(code, span.from) &&
                           code->tokens[span.from + 1].kind != C_WORD;
        bool has_skip = may_be_else || code_is(code, span.from, "if for while");
        if (has_skip)
            parser_add_site(&parser, SITE_SKIP, (Span){span.from, span.from})->chain =
                may_be_else ? previous.from : NONE;
        Span statement = {span.from, parse_statement(&parser, span, span.from)};
        code->sites[gap].next = code->sites[gap + has_skip].next = statement;
        close_owner(code, gap, statement);
        parser.around.previous = statement;
        span.from = statement.to;
    }
    add_gap(&parser, span.to);
}

// The body of the statement that begins at @p owner. @p chain is for a branch of an `if`.
static int parse_body(Parser parser, int owner, Span span, int chain)
{
    Code *code = parser.code;
    parser.around.owner = (Span){owner, owner};
    int end = code_skip(code, span.from);
    if (span.from >= span.to)
        return span.to;
    if (code_is(code, span.from, "{")) {
        parse_block(parser, span.from);
    } else {
        parser.around.is_bare = true;
        parser.around.previous = (Span){span.from, span.from};
        parser.around.block = (Span){span.from, NONE};
        int gap = add_gap(&parser, span.from);
        Span body = {span.from, end = parse_statement(&parser, span, span.from)};
        close_owner(code, gap, body);
        code->sites[gap].next = parser.around.previous = body;
        for (int i = add_gap(&parser, end); i >= gap; i--)
            if (code->sites[i].block.to == NONE)
                code->sites[i].block = body;
    }
    code->sites[code->site_count - 1].chain = chain;
    return end;
}

static int parse_for(Parser parser, Span span)
{
    Code *code = parser.code;
    Span head = code_inside(code, span.from + 1);
    int first = code_find(code, head, ";"), names = code->name_count;
    int second = code_find(code, (Span){first + 1, head.to}, ";");
    if (second < head.to) {
        if (parse_declaration(&parser, (Span){head.from, first + 1}) == NONE &&
            head.from < first)
            parser_add_site(&parser, SITE_EFFECT, (Span){head.from, first});
        parser_add_site(&parser, SITE_CONDITION, (Span){first + 1, second});
        parser_add_site(&parser, SITE_EFFECT, (Span){second + 1, head.to});
    } else {
        parse_declaration(&parser, (Span){head.from, code_find(code, head, ":")});
    }
    int declared = code->name_count;
    parser.around.is_in_loop = true;
    int end = parse_body(parser, span.from, (Span){head.to + 1, span.to}, NONE);
    for (int i = names; i < declared; i++) {
        code->names[i].scope.to = end;
        code->names[i].gap = NONE;
    }
    return end;
}

// A word, parentheses and a body: `if`, `while`, `switch`, `catch`, or a macro for a loop.
static int parse_headed(Parser parser, Span span, int chain)
{
    const Code *code = parser.code;
    Span head = code_inside(code, span.from + 1), rest = {head.to + 1, span.to};
    if (code_is(code, span.from, "if while switch") && !begins_type(code, head.from))
        parser_add_site(&parser,
                        code_is(code, span.from, "switch") ? SITE_VALUE : SITE_CONDITION, head);
    parser.around.is_in_switch |= code_is(code, span.from, "switch");
    parser.around.is_in_loop |= !code_is(code, span.from, "if switch catch");
    if (!code_is(code, span.from, "if"))
        return parse_body(parser, span.from, rest, NONE);
    rest.from = parse_body(parser, chain, rest, chain);
    if (rest.from >= rest.to || !code_is(code, rest.from, "else"))
        return rest.from;
    rest.from++;
    return code_is(code, rest.from, "if") ? parse_statement(&parser, rest, chain)
                                          : parse_body(parser, chain, rest, NONE);
}

// Reads the statement that @p span begins with, and returns its end.
static int parse_statement(const Parser *outer, Span span, int chain)
{
    Parser parser = *outer;
    const Code *code = parser.code;
    int at = span.from;
    if (++parser.depth > DEEPEST)
        return span.to;
    if (code_is(code, at, "{ try")) {
        int end = parse_body(parser, at, (Span){at + code_is(code, at, "try"), span.to}, NONE);
        while (code_is(code, end, "catch"))
            end = code_skip(code, code_skip(code, end + 1));
        return end;
    }
    if (is_label(code, at))
        return code_find(code, span, ":") + 1;
    if (code_is(code, at, "do")) {
        parser.around.is_in_loop = true;
        at = parse_body(parser, at, (Span){at + 1, span.to}, NONE);
        if (!code_is(code, at, "while"))
            return at;
        parser_add_site(&parser, SITE_CONDITION, code_inside(code, at + 1));
        return code_skip(code, at + 1) + 1;
    }
    if (code->tokens[at].kind == C_WORD && code_is(code, at + 1, "(")) {
        int after = code_skip(code, at + 1);
        if (code_is(code, at, "for"))
            return parse_for(parser, span);
        if (code_is(code, at, "if while switch") ||
            (!code_is(code, at, "return") &&
             (code_is(code, after, "{") || code->tokens[after].kind == C_WORD)))
            return parse_headed(parser, span, chain);
    }
    int end = parse_declaration(&parser, span);
    if (end == NONE && (end = code_find(code, span, ";") + 1) <= span.to && end > at + 1)
        parser_add_site(&parser, SITE_STATEMENT, (Span){at, end});
    return end < span.to ? end : span.to;
}
