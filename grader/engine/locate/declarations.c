// Declarations: enough of them to know which names are in sight, and which are alike.
#include "engine/locate/parser.h"

#define NUMBERS                                                                                \
    "int long short char signed unsigned float double bool _Bool size_t ssize_t ptrdiff_t "    \
    "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t __int128"
#define QUALIFIERS                                                                             \
    "const static extern volatile register inline typedef constexpr restrict _Atomic "         \
    "_Thread_local _Noreturn friend virtual explicit typename mutable"
#define TAGS "struct union class enum"
#define NO_TYPES                                                                               \
    "return goto break continue else case default sizeof new delete throw using operator do"

enum {
    DEEPEST = 100
};

bool begins_type(const Code *code, int token)
{
    if (code_is(code, token, NUMBERS " void auto " QUALIFIERS " " TAGS))
        return true;
    const Name *name = code_name_at(code, token);
    return name != NULL && name->kind == NAME_TYPE;
}

static Name *add_name(const Parser *parser, NameKind kind, int token, Type type)
{
    Code *code = parser->code;
    APPEND(code->names, code->name_count,
           (Name){kind, code->tokens[token].text, token, type,
                  .scope = {token, parser->scope_end}, .group = parser->group, .gap = NONE,
                  .is_local = parser->around.function != NONE});
    return &code->names[code->name_count - 1];
}

// Only a macro for a number or a numeric type is of use.
static void parse_directive(const Parser *parser, int token)
{
    CToken keyword = c_token_first(parser->code->tokens[token].text + 1);
    CToken name = c_token_next(keyword), value = c_token_next(name);
    if (!c_token_is(keyword, "define") || name.start[name.length] == '(')
        return;
    while (c_token_is(value, "(") || c_token_is(value, "-"))
        value = c_token_next(value);
    bool is_type = c_token_is(value, "long") || c_token_is(value, "unsigned");
    if (!is_type && value.kind != C_NUMBER && value.kind != C_CHARACTER)
        return;
    List *spellings = &parser->code->spellings;
    list_addf(spellings, "%.*s", (int)name.length, name.start);
    add_name(parser, is_type ? NAME_TYPE : NAME_CONSTANT, token, (Type){"int", 0, true, false})
        ->text = spellings->items[spellings->count - 1];
}

static void parse_enum(Parser parser, int brace)
{
    Span span = code_inside(parser.code, brace);
    parser.group = brace;
    for (int end; span.from < span.to; span.from = end + 1) {
        end = code_find(parser.code, span, ",");
        Name *name = add_name(&parser, NAME_CONSTANT, span.from, (Type){"int", 0, true, false});
        if (code_is(parser.code, span.from + 1, "="))
            name->value = (Span){span.from + 2, end};
    }
}

static int parse_tag(const Parser *parser, int at, int end, Type *type)
{
    const Code *code = parser->code;
    *type = (Type){"", .is_numeric = code_is(code, at, "enum")};
    at += 1 + code_is(code, at + 1, "class");
    if (at < end && code->tokens[at].kind == C_WORD)
        type->base = code->tokens[at++].text;
    if (code_is(code, at, ":"))
        at = code_find(code, (Span){at, end}, "{ ;");
    if (!code_is(code, at, "{"))
        return at;
    Parser members = *parser;
    members.group = at;
    members.scope_end = code->tokens[at].closer;
    members.has_sites &= parser->around.function == NONE;
    members.around.function = NONE;
    if (type->is_numeric)
        parse_enum(*parser, at);
    else
        parse_declarations(members, code_inside(code, at));
    return code_skip(code, at);
}

// A word that nothing declares is a type if a name follows, as in `FILE *input`.
static int parse_type_name(const Code *code, int at, Type *type)
{
    const Name *name = code_name_at(code, at);
    if (code->tokens[at].kind != C_WORD || code_is(code, at, NO_TYPES) ||
        (name != NULL && name->kind != NAME_TYPE && name->kind != NAME_FUNCTION))
        return at;
    int end = at, last = at;
    do {
        last = end + code_is(code, end, "::");
        end = code_is(code, last + 1, "<") ? code_skip(code, last + 1) : last + 1;
    } while (code_is(code, end, "::"));
    int next = end;
    while (code_is(code, next, "* &"))
        next++;
    bool is_known = name != NULL && name->kind == NAME_TYPE && !code_is(code, end, "(");
    if (!is_known && (next >= code->token_count || code->tokens[next].kind != C_WORD))
        return at;
    *type = is_known ? name->type : (Type){code->tokens[last].text, 0, false, false};
    if (code_is(code, last, "vector array deque") && code_has(code, (Span){at, end}, NUMBERS)) {
        *type = (Type){"vector", .is_numeric = true};
        for (int word = at; word < end; word++)
            type->depth += code_is(code, word, "vector array deque");
    }
    return end;
}

static int parse_specifiers(const Parser *parser, Span span, Type *type)
{
    const Code *code = parser->code;
    int at = span.from;
    for (int before = NONE; at != before && at < span.to;) {
        before = at;
        if (code_is(code, at, QUALIFIERS)) {
            at++;
        } else if (code_is(code, at, "__attribute__ _Alignas alignas")) {
            at = code_skip(code, at + 1);
        } else if (code_is(code, at, TAGS)) {
            at = parse_tag(parser, at, span.to, type);
        } else if (code_is(code, at, NUMBERS " void auto")) {
            *type = (Type){code->tokens[at].text, 0, code_is(code, at, NUMBERS),
                           code_is(code, at, "float double")};
            at++;
        } else if (type->base == NULL) {
            at = parse_type_name(code, at, type);
        }
    }
    return at;
}

// Adds the name that @p span begins with, and moves on to what follows its dimensions.
static Name *parse_declarator(const Parser *parser, Span *span, Span specifiers, Type type)
{
    const Code *code = parser->code;
    int at = span->from;
    for (; at < span->to && code_is(code, at, "* & && const restrict ~"); at++)
        type.depth += code_is(code, at, "*");
    while (code_is(code, at + 1, "::"))
        at += 2;
    int word = at;
    if (code_is(code, at, "(") && code_is(code, at + 1, "*")) {
        word = code->tokens[at].closer - 1;
        type.depth++;
    }
    if (at >= span->to || code->tokens[word].kind != C_WORD)
        return NULL;
    at = code_is(code, at, "operator") ? code_find(code, (Span){at + 2, span->to}, "(")
                                       : code_skip(code, at);
    Span suffix = {at, at};
    bool is_function = code_is(code, at, "(") && word < at && !code_is(code, at - 1, ")") &&
                       parser->around.function == NONE;
    for (; suffix.to < span->to && code_is(code, suffix.to, "[ (");
         suffix.to = code_skip(code, suffix.to))
        type.depth += code_is(code, suffix.to, "[");
    NameKind kind = code_find(code, specifiers, "typedef") < specifiers.to ? NAME_TYPE
                    : is_function                                          ? NAME_FUNCTION
                    : code_is(code, parser->group, "{")                    ? NAME_MEMBER
                                                                           : NAME_VARIABLE;
    if (kind == NAME_TYPE && (type.base == NULL || type.base[0] == '\0'))
        type.base = code->tokens[word].text;
    if (type.base == NULL && kind != NAME_FUNCTION)
        type = (Type){"int", type.depth, true, false};
    Name *name = add_name(parser, kind, word, type);
    name->specifiers = specifiers;
    name->suffix = suffix;
    span->from = suffix.to;
    return name;
}

static void parse_parameters(Parser parser, int opener, int scope_end)
{
    Span span = code_inside(parser.code, opener);
    parser.group = opener;
    parser.scope_end = scope_end;
    for (int end; span.from < span.to; span.from = end + 1) {
        end = code_find(parser.code, span, ",");
        Type type = {0};
        Span specifiers = {span.from, parse_specifiers(&parser, (Span){span.from, end}, &type)};
        Name *name = parse_declarator(&parser, &(Span){specifiers.to, end}, specifiers, type);
        if (name != NULL)
            name->is_local = true;
    }
}

static int parse_function(Parser parser, Span rest)
{
    Code *code = parser.code;
    int index = code->name_count - 1, brace = code_find(code, rest, "{ ;");
    Name name = code->names[index];
    bool has_body = code_is(code, brace, "{");
    parse_parameters(parser, name.suffix.from, has_body ? code->tokens[brace].closer : 0);
    if (has_body && parser.has_sites && !code_has(code, name.specifiers, "constexpr")) {
        Span body = {brace, code_skip(code, brace)};
        parser.around.function = code->function_count;
        parser.around.owner = body;
        parser.group = NONE;
        APPEND(code->functions, code->function_count, (Function){.name = index, .body = body});
        parse_block(parser, brace);
    }
    return code_skip(code, brace);
}

static void note_variable(const Parser *parser, Name *name, int end)
{
    const Code *code = parser->code;
    bool is_table = code_is(code, name->value.from, "{");
    bool is_lasting = !name->is_local || code_has(code, name->specifiers, "static");
    bool is_const = code_has(code, name->specifiers, "const");
    if (name->kind != NAME_VARIABLE || code_has(code, name->specifiers, "extern constexpr"))
        return;
    // A constant number may be an array's size, and a static local must keep its value.
    if (!is_lasting || (is_table && is_const) || (!name->is_local && !is_const))
        name->gap = end + 1;
    if (is_lasting || is_table || name->value.from >= name->value.to ||
        name->suffix.from < name->suffix.to)
        return;
    Site *site = parser_add_site(parser, SITE_VALUE, name->value);
    if (site != NULL)
        site->name = (int)(name - code->names);
}

int parse_declaration(const Parser *parser, Span span)
{
    const Code *code = parser->code;
    Type type = {0};
    Span specifiers = {span.from, parse_specifiers(parser, span, &type)};
    if (specifiers.to == span.from && parser->around.function != NONE)
        return NONE;
    Span rest = {specifiers.to, span.to};
    int end = code_find(code, rest, ";");
    bool has_start = false;
    while (rest.from < end) {
        Name *name = parse_declarator(parser, &rest, specifiers, type);
        if (name != NULL && name->kind == NAME_FUNCTION && !code_is(code, rest.from, ","))
            return parse_function(*parser, rest);
        int comma = code_find(code, (Span){rest.from, end}, ",");
        if (name != NULL) {
            name->value = (Span){rest.from + code_is(code, rest.from, "="), comma};
            note_variable(parser, name, end);
            has_start |= name->gap != NONE && !name->is_local;
        }
        rest.from = comma + 1;
    }
    if (has_start)
        parser_add_site(parser, SITE_START, (Span){end + 1, end + 1});
    return end + 1;
}

void parse_declarations(Parser parser, Span span)
{
    const Code *code = parser.code;
    if (++parser.depth > DEEPEST)
        return;
    for (int at = span.from; at < span.to;) {
        if (code->tokens[at].kind == C_DIRECTIVE) {
            parse_directive(&parser, at++);
        } else if (code_is(code, at, "public private protected template")) {
            at = code_skip(code, at + 1);
        } else if (code_is(code, at, "using namespace") ||
                   (code_is(code, at, "extern") && code->tokens[at + 1].kind == C_STRING)) {
            if (code_is(code, at + 2, "=") && code_is(code, at + 3, NUMBERS))
                add_name(&parser, NAME_TYPE, at + 1, (Type){"int", 0, true, false});
            at = code_find(code, (Span){at, span.to}, "{ ;");
            if (code_is(code, at, "{"))
                parse_declarations(parser, code_inside(code, at));
            at = code_skip(code, at);
        } else {
            at = parse_declaration(&parser, (Span){at, span.to});
        }
    }
}
