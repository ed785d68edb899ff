// Edits that bring in what the expression lacks: another operand, a summand, another call.
#include "engine/locate/edits.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_OPERANDS = 6,
    MOST_ARRAYS = 3,
    MOST_SUMMANDS = 4,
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
