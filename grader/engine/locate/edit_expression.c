// Edits inside one expression. It is split at its weakest operator, again and again.
#include "engine/locate/edits.h"
#include "engine/locate/parser.h"

#include <stdlib.h>
#include <string.h>

#define ASSIGNMENTS "= += -= *= /= %= &= |= ^= <<= >>="
#define COMPARISONS "< <= > >= == !="
#define BYTE_COUNTERS "malloc realloc memcpy memmove memset memcmp"

// What the surroundings do with an expression.
typedef enum {
    ROLE_EFFECT, // Nothing.
    ROLE_TRUTH,  // They test it.
    ROLE_VALUE,  // They use it, and `+ 1` may follow it.
    ROLE_FACTOR, // They use it, and `+ 1` needs parentheses.
    ROLE_TERM,   // They use it, and `+ 1` is tried on the whole.
    ROLE_TARGET  // They change it.
} Role;

// Weakest first.
static const char *const levels[] = {
    ",",     (ASSIGNMENTS " ?"), "||",    "&&",  "|",    "^", "&",
    "== !=", "< <= > >=",        "<< >>", "+ -", "* / %"};

static const struct {
    const char *sign, *near, *far;
} relatives[] = {{"<", "<=", "> >= == !="},
                 {"<=", "<", "> >= == !="},
                 {">", ">=", "< <= == !="},
                 {">=", ">", "< <= == !="},
                 {"==", "!=", "< <= > >="},
                 {"!=", "==", "< <= > >="},
                 {"+", "-", "* |"},
                 {"-", "+", "* / %"},
                 {"*", "+ /", "- %"},
                 {"/", "% *", "- +"},
                 {"%", "/", "* -"},
                 {"&&", "||", ""},
                 {"||", "&&", ""},
                 {"&", "|", "^ && %"},
                 {"|", "& ^", "||"},
                 {"^", "| &", "*"},
                 {"<<", ">>", "*"},
                 {">>", "<<", "/"},
                 {"=", "+=", "-= |= *= &="},
                 {"+=", "= -=", "*="},
                 {"-=", "+= =", "/="},
                 {"*=", "+= =", "/="},
                 {"/=", "%= *=", "-= ="},
                 {"%=", "/=", "="},
                 {"|=", "= &= ^=", ""},
                 {"&=", "|= = ^=", ""},
                 {"^=", "|= &= =", ""},
                 {"<<=", ">>=", "="},
                 {">>=", "<<=", "="},
                 {"++", "--", ""},
                 {"--", "++", ""}};

static void explore(Editor *editor, Span span, Role role);

static Span one(int token)
{
    return (Span){token, token + 1};
}

static bool is_cast(const Code *code, int at)
{
    return code_is(code, at, "(") && begins_type(code, at + 1) &&
           !code_is(code, at - 1, "sizeof");
}

static int level_of(const Code *code, int token)
{
    int level = 0;
    while (level < (int)COUNT_OF(levels) && !code_is(code, token, levels[level]))
        level++;
    return level;
}

int expression_operator(const Code *code, Span span)
{
    int weakest = NONE, least = (int)COUNT_OF(levels) - 1;
    bool follows_operand = false;
    for (int at = span.from; at < span.to; at = code_skip(code, at)) {
        bool is_sign = code->tokens[at].kind == C_SIGN && code->tokens[at].closer == at;
        int level = is_sign && follows_operand ? level_of(code, at) : (int)COUNT_OF(levels);
        // Assignments and `?` group from the right, and the rest from the left.
        if (level < least || (level == least && level != 1)) {
            weakest = at;
            least = level;
        }
        if (!code_is(code, at, "++ --"))
            follows_operand = !is_sign && !is_cast(code, at);
    }
    return weakest;
}

static void edit_sign(Editor *editor, int token)
{
    const Code *code = editor->code;
    bool is_order = code_is(code, token, "< <= > >="),
         compares = code_is(code, token, COMPARISONS);
    for (size_t i = 0; i < COUNT_OF(relatives); i++) {
        if (!code_is(code, token, relatives[i].sign))
            continue;
        List near = list_words(relatives[i].near), far = list_words(relatives[i].far);
        for (size_t k = 0; k < near.count; k++)
            editor_add(editor, is_order ? EDIT_BOUNDARY : EDIT_OPERATOR, one(token), "%s",
                       near.items[k]);
        for (size_t k = 0; k < far.count; k++)
            editor_add(editor, compares ? EDIT_COMPARISON : EDIT_FAR_OPERATOR, one(token), "%s",
                       far.items[k]);
        list_free(&near);
        list_free(&far);
    }
}

static void swap(Editor *editor, Span left, Span right)
{
    const Code *code = editor->code;
    if (left.from >= left.to || right.from >= right.to ||
        code_equals(code, left, code, right) ||
        !types_agree(code_type(editor->code, left), code_type(editor->code, right)))
        return;
    size_t end = code->tokens[right.from - 1].end;
    editor_add(editor, EDIT_SWAP, (Span){left.from, right.to}, "%s%s%s%s%s",
               editor_text(editor, right),
               code->tokens[left.to].start > code->tokens[left.to - 1].end ? " " : "",
               editor_text(editor, (Span){left.to, right.from}),
               code->tokens[right.from].start > end ? " " : "", editor_text(editor, left));
}

// Arguments, or the elements of an initializer.
static void explore_list(Editor *editor, Span span)
{
    Span before = {0}, earlier = {0};
    for (Span item = span; item.from < span.to; item.from = item.to + 1) {
        item.to = code_find(editor->code, (Span){item.from, span.to}, ",");
        if (code_is(editor->code, item.from, ". ["))
            item.from = code_find(editor->code, item, "=") + 1;
        explore(editor, item, ROLE_VALUE);
        swap(editor, before, item);
        swap(editor, earlier, item);
        earlier = before;
        before = item;
    }
}

// Moves the parentheses that precedence implies, and widens a product or a quotient.
static void edit_grouping(Editor *editor, Span left, int sign, Span right)
{
    const Code *code = editor->code;
    int in_left = expression_operator(code, left), in_right = expression_operator(code, right);
    Span spans[] = {{in_left + 1, right.to}, {left.from, in_right}};
    const int inner[] = {in_left, in_right};
    for (size_t i = 0; i < COUNT_OF(spans); i++)
        if (inner[i] != NONE && (level_of(code, sign) > 6) == (level_of(code, inner[i]) > 6) &&
            !(code_is(code, inner[i], code->tokens[sign].text) &&
              code_is(code, sign, "+ * && ||")))
            editor_add(editor, EDIT_GROUPING, spans[i], "(%s)", editor_text(editor, spans[i]));
    if (code_is(code, sign, "/") && !code_type(editor->code, left).is_real)
        editor_add(editor, EDIT_GROUPING, left, "(double)%s", editor_text(editor, left));
    if (code_is(code, sign, "* <<") && !code_type(editor->code, left).is_real)
        editor_add(editor, EDIT_GROUPING, left, "(long long)%s", editor_text(editor, left));
    if (code_is(code, sign, COMPARISONS) && code_is(code, in_left, COMPARISONS))
        editor_add(editor, EDIT_OPERATOR, one(sign), "&& %s %s",
                   editor_text(editor, (Span){in_left + 1, sign}), code->tokens[sign].text);
}

static void explore_assignment(Editor *editor, Span left, int sign, Span right, Role role)
{
    bool is_number = type_is_number(code_type(editor->code, left));
    if (is_number)
        edit_sign(editor, sign);
    if (code_is(editor->code, sign, "=") && role != ROLE_EFFECT)
        editor_add(editor, EDIT_BOUNDARY, one(sign), "==");
    else if (code_is(editor->code, sign, "=") &&
             expression_operator(editor->code, right) == NONE &&
             editor->code->tokens[right.from].kind == C_WORD)
        swap(editor, left, right);
    explore(editor, left, ROLE_TARGET);
    explore(editor, right, is_number ? ROLE_VALUE : ROLE_TERM);
}

static void explore_binary(Editor *editor, Span span, int sign, Role role)
{
    const Code *code = editor->code;
    Span left = {span.from, sign}, right = {sign + 1, span.to};
    if (code_is(code, sign, ASSIGNMENTS)) {
        explore_assignment(editor, left, sign, right, role);
    } else if (code_is(code, sign, "?")) {
        int colon = code_find(code, right, ":");
        explore(editor, left, ROLE_TRUTH);
        explore(editor, (Span){sign + 1, colon}, ROLE_VALUE);
        explore(editor, (Span){colon + 1, span.to}, ROLE_VALUE);
        swap(editor, (Span){sign + 1, colon}, (Span){colon + 1, span.to});
    } else if (code_is(code, sign, ",") || code_has(code, left, "cout cin cerr")) {
        if (role == ROLE_TRUTH && code_is(code, sign, ","))
            editor_add(editor, EDIT_OPERATOR, one(sign), " &&");
        editor_add(editor, EDIT_PART, (Span){sign, span.to}, "%s", "");
        explore(editor, left, ROLE_EFFECT);
        explore(editor, right, code_is(code, sign, "<<") ? ROLE_VALUE : ROLE_EFFECT);
    } else {
        edit_sign(editor, sign);
        edit_grouping(editor, left, sign, right);
        if (code_is(code, sign, "==") && role == ROLE_EFFECT)
            editor_add(editor, EDIT_BOUNDARY, one(sign), "=");
        if (code_is(code, sign, "+") && !code_is(code, expression_operator(code, left), "+ -"))
            edit_scale(editor, left);
        // `^` is taken for a power.
        if (code_is(code, sign, "^") && code_is(code, sign - 1, "2"))
            editor_add(editor, EDIT_OPERATOR, (Span){sign - 1, sign + 1}, "1 <<");
        if (code_is(code, sign, "^") && code_is(code, sign + 1, "2"))
            editor_add(editor, EDIT_OPERATOR, (Span){sign, sign + 2}, "* %s",
                       code->tokens[sign - 1].text);
        if (code_is(code, sign, "- / % << >>"))
            swap(editor, left, right);
        if (!code_is(code, sign, COMPARISONS)) {
            editor_add(editor, EDIT_PART, (Span){sign, span.to}, "%s", "")->token = sign + 1;
            editor_add(editor, EDIT_PART, (Span){span.from, sign + 1}, "%s", "");
        }
        Role inner = code_is(code, sign, "&& ||")   ? ROLE_TRUTH
                     : code_is(code, sign, "* / %") ? ROLE_FACTOR
                     : code_is(code, sign, "+ -")   ? ROLE_TERM
                                                    : ROLE_VALUE;
        explore(editor, left, code_is(code, sign, COMPARISONS) ? ROLE_TERM : inner);
        explore(editor, right, inner);
    }
}

static void edit_number(Editor *editor, int token)
{
    const char *text = editor->code->tokens[token].text;
    char *suffix = NULL;
    long long value = strtoll(text, &suffix, 0);
    if (*suffix == '.' || *suffix == 'e' || value > INT32_MAX) {
        editor_add(editor, EDIT_NUMBER, one(token), "(%s + 1)", text);
        editor_add(editor, EDIT_NUMBER, one(token), "(%s - 1)", text);
        value = 0;
        suffix = "";
    }
    const long long others[] = {value + 1, value - 1, 0,          1,         value + 2,
                                value - 2, value * 2, value * 10, value / 2, -value};
    bool follows_sign = code_is(editor->code, token - 1, "- +");
    for (size_t i = 0; i < COUNT_OF(others); i++)
        if (others[i] != value && (others[i] >= 0 || !follows_sign))
            editor_add(editor, i < 2 ? EDIT_NUMBER : EDIT_FAR_VALUE, one(token), "%lld%s",
                       others[i], suffix);
    if (code_is(editor->code, token - 1, "=") && value <= 1) {
        // The start of a search for the least or the greatest.
        editor_add(editor, EDIT_FAR_VALUE, one(token), "1000000000");
        editor_add(editor, EDIT_FAR_VALUE, one(token), "-1000000000");
    }
}

static void edit_atom(Editor *editor, int token, bool is_target)
{
    const Token *atom = &editor->code->tokens[token];
    if (atom->kind == C_NUMBER)
        edit_number(editor, token);
    if (atom->kind == C_STRING)
        edit_string(editor, token);
    if (atom->kind == C_CHARACTER) {
        editor_add(editor, EDIT_OFFSET, one(token), "(%s + 1)", atom->text);
        editor_add(editor, EDIT_OFFSET, one(token), "(%s - 1)", atom->text);
    }
    if (atom->kind != C_STRING && atom->kind != C_SIGN)
        edit_name(editor, token, is_target);
}

// A name, a constant or parentheses, and then any indices, members and arguments.
static void explore_postfix(Editor *editor, Span span, Role role)
{
    const Code *code = editor->code;
    const Name *name = code_name_at(code, span.from);
    if (name != NULL && name->kind <= NAME_MEMBER && code_chain_end(code, span.from) == span.to)
        edit_operand(editor, span);
    if (code_is(code, span.from + 1, "("))
        edit_callee(editor, (Span){span.from, code_skip(code, span.from + 1)});
    for (int at = span.from; at < span.to; at = code_skip(code, at)) {
        Span inside = code_inside(code, at);
        if (code_is(code, at, "(") && at == span.from) {
            if (expression_operator(code, inside) != NONE && role != ROLE_TRUTH)
                editor_add(editor, EDIT_GROUPING, (Span){at, inside.to + 1}, "%s",
                           editor_text(editor, inside))
                    ->prior /= 2;
            explore(editor, inside, role == ROLE_FACTOR ? ROLE_VALUE : role);
        } else if (code_is(code, at, "( {")) {
            explore_list(editor, inside);
        } else if (code_is(code, at, "[")) {
            explore(editor, inside, ROLE_VALUE);
            if (code_is(code, inside.to + 1, "["))
                swap(editor, inside, code_inside(code, inside.to + 1));
        } else if (code_is(code, at, "++ --")) {
            const char *operand = editor_text(editor, (Span){span.from, at});
            edit_sign(editor, at);
            if (role == ROLE_EFFECT) {
                editor_add(editor, EDIT_FAR_VALUE, span, "%s %c= 2", operand,
                           code->tokens[at].text[0]);
            } else {
                editor_add(editor, EDIT_OPERATOR, span, "%s%s", code->tokens[at].text, operand);
                editor_add(editor, EDIT_PART, one(at), "%s", "");
            }
        } else {
            edit_atom(editor, at, role == ROLE_TARGET || code_is(code, at + 1, "++ --"));
        }
    }
}

static void explore_prefix(Editor *editor, Span span, Role role)
{
    const Code *code = editor->code;
    int at = span.from;
    Span rest = {code_skip(code, at), span.to};
    if (code_is(code, at, "++ --")) {
        edit_sign(editor, at);
        if (role != ROLE_EFFECT)
            editor_add(editor, EDIT_OPERATOR, span, "%s%s", editor_text(editor, rest),
                       code->tokens[at].text);
    }
    if (code_is(code, at, "! - ~ ++ -- & *") ||
        (is_cast(code, at) && role != ROLE_EFFECT && !code_is(code, rest.from, "{")))
        editor_add(editor, code_is(code, at, "! - ~") ? EDIT_OPERATOR : EDIT_PART,
                   (Span){at, rest.from}, "%s", "");
    if (code_is(code, at, "!") && role != ROLE_TRUTH)
        editor_add(editor, EDIT_OPERATOR, one(at), "~");
    if (code_is(code, at, "*") && code_is(code, span.to - 1, "++ --"))
        editor_add(editor, EDIT_GROUPING, (Span){at, span.to - 1}, "(%s)",
                   editor_text(editor, (Span){at, span.to - 1}));
    explore(editor, rest, code_is(code, at, "++ -- &") ? ROLE_TARGET : ROLE_TERM);
}

// Edits of an expression as a whole, whatever it is made of.
static void edit_whole(Editor *editor, Span span, int sign, Role role)
{
    const Code *code = editor->code;
    const char *text = editor_text(editor, span);
    bool is_group = code_is(code, span.from, "(") && code_skip(code, span.from) == span.to;
    bool is_literal = span.to == span.from + 1 && code->tokens[span.from].kind != C_WORD;
    if (role == ROLE_TRUTH && !is_group && !code_is(code, sign, COMPARISONS) &&
        !code_is(code, span.from, "!"))
        editor_add(editor, EDIT_NEGATION, span, sign == NONE ? "!%s" : "!(%s)", text)->prior *=
            sign == NONE ? 2 : 1;
    if ((role != ROLE_VALUE && role != ROLE_FACTOR) || is_group || is_literal ||
        !type_is_number(code_type(editor->code, span)))
        return;
    if (code_is(code, sign, COMPARISONS " && || ?"))
        return;
    const char *open = sign == NONE || code_is(code, sign, "+ - * / %") ? "" : "(";
    const char *close = *open != '\0' ? ")" : "";
    for (const char *way = "+-"; *way != '\0'; way++)
        editor_add(editor, EDIT_OFFSET, span,
                   role == ROLE_FACTOR ? "(%s%s%s %c 1)" : "%s%s%s %c 1", open, text, close,
                   *way);
    if (role == ROLE_FACTOR)
        return;
    if (*open == '\0')
        edit_summand(editor, span);
    if (code_is(code, span.to, ")") && code_has(code, editor->whole, BYTE_COUNTERS))
        edit_scale(editor, span);
    open = sign == NONE ? "" : "(";
    close = sign == NONE ? "" : ")";
    editor_add(editor, EDIT_FAR_VALUE, span, "%s%s%s * 2", open, text, close);
    editor_add(editor, EDIT_FAR_VALUE, span, "%s%s%s / 2", open, text, close);
    if (!code_is(code, span.from - 1, "[") && !code_is(code, span.from, "-"))
        editor_add(editor, EDIT_NEGATION, span, "-%s%s%s", open, text, close)->prior *= 0.7;
    bool is_real = code_type(code, span).is_real;
    for (int at = span.from; at < span.to; at++)
        is_real |= code->tokens[at].kind == C_NUMBER && strchr(code->tokens[at].text, '.');
    if (code_is(code, sign, is_real ? "- * /" : "-"))
        editor_add(editor, EDIT_NEGATION, span, "%sabs(%s)", is_real ? "f" : "", text);
    if (span.to > span.from + 1)
        editor_add(editor, EDIT_FAR_VALUE, span, "0");
    if (sign == NONE && code_has(code, editor->whole, "scanf fscanf"))
        editor_add(editor, EDIT_OPERATOR, span, "&%s", text);
}

static void explore(Editor *editor, Span span, Role role)
{
    const Code *code = editor->code;
    if (span.from >= span.to)
        return;
    int sign = expression_operator(code, span);
    edit_whole(editor, span, sign, role);
    if (sign != NONE)
        explore_binary(editor, span, sign, role);
    else if (code_is(code, span.from, "! - + ~ ++ -- & *") || is_cast(code, span.from))
        explore_prefix(editor, span, role);
    else if (code_is(code, span.from, "sizeof") && code_is(code, span.from + 1, "(") &&
             code_name_at(code, span.from + 2) != NULL && !begins_type(code, span.from + 2))
        editor_add(editor, EDIT_OPERATOR, one(span.from + 1), "(*");
    else if (!code_is(code, span.from, "sizeof [ new"))
        explore_postfix(editor, span, role);
}

void edit_expression(Editor *editor, SiteKind kind)
{
    Span span = editor->whole;
    Role role = kind == SITE_CONDITION ? ROLE_TRUTH
                : kind == SITE_VALUE   ? ROLE_VALUE
                                       : ROLE_EFFECT;
    if (kind == SITE_STATEMENT) {
        span.to--;
        if (code_is(editor->code, span.from, "goto break continue throw delete"))
            return;
        if (code_is(editor->code, span.from, "return")) {
            span.from++;
            role = ROLE_VALUE;
        }
    }
    explore(editor, span, role);
}
