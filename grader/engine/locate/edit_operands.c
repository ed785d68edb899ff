// Edits that bring in what the expression lacks: an operand, a summand, a factor, another call.
#include "engine/locate/edits.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_OPERANDS = 6,
    MOST_ARRAYS = 3,
    MOST_SUMMANDS = 4,
    MOST_FACTORS = 4,
    MOST_CALLEES = 4
};

static const Type number = {"int", 0, true, false};

void edit_operand(Editor *editor, Span span)
{
    Type type = code_type(editor->code, span);
    const char *text = editor_text(editor, span);
    const Snippet *snippets[MOST_OPERANDS];
    int count = snippets_of_type(editor->snippets, type, snippets, MOST_OPERANDS);
    for (int i = 0; i < count; i++)
        if (!(snippets[i]->is_name && span.to == span.from + 1) &&
            strcmp(snippets[i]->text, text) != 0)
            editor_add(editor, EDIT_OPERAND, span, "%s", snippets[i]->text)->prior *=
                snippets[i]->share;
    Type pointee = {type.base, 0, false, false};
    count = type.depth == 1 && !type.is_numeric
                ? snippets_of_type(editor->snippets, pointee, snippets, MOST_OPERANDS)
                : 0;
    for (int i = 0; i < count; i++)
        editor_add(editor, EDIT_VARIABLE, span, "&%s", snippets[i]->text)->prior *=
            snippets[i]->share;
    // A position is often taken for what is stored there.
    count = 0;
    for (const Snippet *snippet = editor->snippets.items;
         type_is_number(type) && snippet < editor->snippets.items + editor->snippets.count;
         snippet++)
        if (snippet->type.is_numeric && snippet->type.depth == 1 && count++ < MOST_ARRAYS)
            editor_add(editor, EDIT_OPERAND, span, "%s[%s]", snippet->text, text)->prior *=
                snippet->share;
}

void edit_summand(Editor *editor, Span span)
{
    const char *text = editor_text(editor, span);
    const Snippet *snippets[MOST_SUMMANDS];
    int count = snippets_of_type(editor->snippets, number, snippets, MOST_SUMMANDS);
    for (int i = 0; i < 2 * count; i++)
        if (strstr(text, snippets[i / 2]->text) != text)
            editor_add(editor, EDIT_OPERAND, span, "%s %c %s", text, "+-"[i % 2],
                       snippets[i / 2] -> text)
                ->prior *= snippets[i / 2]->share * (i % 2 == 0 ? 0.6 : 0.4);
}

// The constant or `sizeof` that the sign at @p token multiplies or divides by; else empty.
static Span factor_after(const Code *code, int token)
{
    int at = token + 1;
    if (!code_is(code, token, "* / %") || code_is(code, at, "0 1"))
        return (Span){0};
    if (code_is(code, at, "sizeof") && code_is(code, at + 1, "("))
        return (Span){at, code_skip(code, at + 1)};
    const Name *name = code_name_at(code, at);
    bool is_constant =
        code->tokens[at].kind == C_NUMBER || (name != NULL && name->kind == NAME_CONSTANT);
    return (Span){at, at + is_constant};
}

void edit_scale(Editor *editor, Span term)
{
    const Code *code = editor->code;
    int sign = expression_operator(code, term);
    if (code_is(code, sign, "*") || code_has(code, term, "sizeof"))
        return;
    const char *text = editor_text(editor, term);
    const char *open = sign == NONE || code_is(code, sign, "/ %") ? "" : "(";
    const char *close = *open != '\0' ? ")" : "";
    List factors = {0};
    for (int rank = 0; rank < 2 * code->token_count && factors.count < MOST_FACTORS; rank++) {
        int at = term.to + (rank % 2 == 0 ? rank / 2 : -1 - rank / 2);
        Span factor = at >= 0 && at < code->token_count ? factor_after(code, at) : (Span){0};
        if (factor.from < factor.to)
            list_add_once(&factors, editor_text(editor, factor));
    }
    size_t constants = factors.count;
    const Name *names[MOST_FACTORS];
    int count = code_variables(code, term.from, number, names, MOST_FACTORS);
    for (int i = 0; i < count; i++)
        list_add_once(&factors, names[i]->text);
    for (size_t i = 0; i < factors.count; i++)
        editor_add(editor, i < constants ? EDIT_OFFSET : EDIT_FAR_VALUE, term, "%s%s%s * %s",
                   open, text, close, factors.items[i])
            ->prior /= i < constants ? 1 + 0.3 * (double)i : 1;
    list_free(&factors);
}

// 0 if the snippet cannot be passed as such a parameter, and more the better it can.
static int fitness(const Snippet *snippet, Type parameter)
{
    if (snippet->type.base == NULL || parameter.base == NULL)
        return 0;
    bool is_alike = strcmp(snippet->type.base, parameter.base) == 0;
    return types_agree(snippet->type, parameter)
               ? 2 + is_alike
               : is_alike && snippet->type.depth + 1 == parameter.depth;
}

char *snippets_call(const Code *code, Snippets snippets, const Name *function)
{
    List arguments = {0}, taken = {0};
    bool is_whole = true;
    for (const Name *parameter = function + 1;
         is_whole && parameter < code->names + code->name_count &&
         parameter->group == function->suffix.from;
         parameter++) {
        const Snippet *best = NULL;
        int most = 0;
        for (const Snippet *snippet = snippets.items; snippet < snippets.items + snippets.count;
             snippet++) {
            if (fitness(snippet, parameter->type) > most &&
                !list_contains(&taken, snippet->text)) {
                most = fitness(snippet, parameter->type);
                best = snippet;
            }
        }
        is_whole = best != NULL;
        if (is_whole) {
            list_add(&taken, best->text);
            list_addf(&arguments, "%s%s", most == 1 ? "&" : "", best->text);
        }
    }
    char *joined = list_join(&arguments, ", ");
    char *call =
        is_whole && strcmp(function->text, "main") != 0 && editor_may_call(code, function)
            ? format("%s(%s)", function->text, joined)
            : NULL;
    free(joined);
    list_free(&arguments);
    list_free(&taken);
    return call;
}

void edit_callee(Editor *editor, Span call)
{
    const Code *code = editor->code;
    const Name *called = code_name_at(code, call.from);
    if (called == NULL || called->kind != NAME_FUNCTION)
        return;
    Snippets given = {0};
    Span inside = code_inside(code, call.from + 1);
    for (Span item = inside; item.from < inside.to; item.from = item.to + 1) {
        item.to = code_find(code, (Span){item.from, inside.to}, ",");
        APPEND(given.items, given.count,
               (Snippet){must_copy(editor_text(editor, item)), .type = code_type(code, item)});
    }
    for (int i = code->name_count - 1, count = 0; i >= 0 && count < MOST_CALLEES; i--) {
        const Name *other = &code->names[i];
        if (other->kind != NAME_FUNCTION || !types_agree(other->type, called->type) ||
            strcmp(other->text, called->text) == 0 ||
            code_lookup(code, other->text, call.from) != other)
            continue;
        char *text = snippets_call(code, given, other);
        if (text != NULL && !ends_with(text, "()")) {
            editor_add(editor, EDIT_OPERAND, call, "%s", text);
            count++;
        }
        free(text);
    }
    snippets_free(&given);
}
