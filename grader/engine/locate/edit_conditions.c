// The conditions that a program may lack, and the edits that add them to one that it has.
#include "engine/locate/edits.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_BORROWED = 5,
    MOST_TESTED = 12,
    MOST_COMPARED = 6,
    MOST_CLAUSES = 28,
    LONGEST_BORROWED = 40
};

static const Type number = {"int", 0, true, false};

// A way to test a snippet, and how common it is.
typedef struct {
    const char *text;
    double share;
} Test;

static const Test against_constants[] = {{"== 0", 0.8}, {"!= 0", 0.5}, {"== 1", 0.45},
                                         {"> 0", 0.4},  {"< 0", 0.4},  {">= 0", 0.3}};
static const Test against_others[] = {
    {"==", 0.8}, {"!=", 0.6}, {"<", 0.35}, {">=", 0.35}, {">", 0.25}};

static void borrow(Editor *editor, Span span, List *clauses)
{
    const Code *code = editor->code;
    int sign = expression_operator(code, span);
    if (code_is(code, sign, "&& ||")) {
        borrow(editor, (Span){span.from, sign}, clauses);
        borrow(editor, (Span){sign + 1, span.to}, clauses);
    } else if (span.from < span.to && span.to - span.from < LONGEST_BORROWED &&
               !code_has(code, span, WRITES " scanf") &&
               code_sees(code, span, editor_place(editor))) {
        list_add_once(clauses, editor_text(editor, span));
    }
}

static void add_borrowed(Editor *editor, Snippets *conditions)
{
    List clauses = {0};
    for (int rank = 0; rank < SITE_REACH && clauses.count < MOST_BORROWED; rank++) {
        const Site *site = editor_nearby(editor, rank);
        if (site != NULL && site->kind == SITE_CONDITION)
            borrow(editor, site->span, &clauses);
    }
    for (size_t i = 0; i < clauses.count; i++) {
        double share = 1 / (1 + 0.15 * (double)i);
        snippets_add(conditions, (Snippet){must_copy(clauses.items[i]), .share = share});
        snippets_add(conditions,
                     (Snippet){format("!(%s)", clauses.items[i]), .share = 0.7 * share});
    }
    list_free(&clauses);
}

Snippets editor_conditions(Editor *editor, int most)
{
    Snippets conditions = {0};
    add_borrowed(editor, &conditions);
    const Snippet *snippets[MOST_TESTED];
    int count = snippets_of_type(editor->snippets, number, snippets, MOST_TESTED);
    for (int i = 0; i < count; i++) {
        const Snippet *snippet = snippets[i];
        if (strcmp(snippet->type.base, "bool") == 0) {
            snippets_add(&conditions,
                         (Snippet){must_copy(snippet->text), .share = 1.3 * snippet->share});
            snippets_add(&conditions,
                         (Snippet){format("!%s", snippet->text), .share = snippet->share});
            continue;
        }
        for (size_t k = 0; k < COUNT_OF(against_constants); k++)
            snippets_add(&conditions,
                         (Snippet){format("%s %s", snippet->text, against_constants[k].text),
                                   .share = snippet->share * against_constants[k].share});
        for (int other = i + 1; other < count && other < MOST_COMPARED; other++)
            for (size_t k = 0; k < COUNT_OF(against_others); k++)
                snippets_add(&conditions,
                             (Snippet){format("%s %s %s", snippet->text, against_others[k].text,
                                              snippets[other]->text),
                                       .share = snippet->share * snippets[other]->share *
                                                against_others[k].share});
    }
    snippets_keep_best(&conditions, most);
    return conditions;
}

// Clauses come in rows that differ in a name or a sign, and the last of a row is forgotten.
static void add_twins(Editor *editor, int sign)
{
    const Code *code = editor->code;
    bool is_row = code_is(code, sign, "&& ||");
    Span last = {is_row ? sign + 1 : editor->whole.from, editor->whole.to};
    for (int i = editor->edits->count - 1;
         i >= 0 && editor->edits->items[i].site == editor->site; i--) {
        Edit like = editor->edits->items[i];
        if (like.span.from < last.from || like.span.to > last.to ||
            (like.kind != EDIT_VARIABLE && like.kind != EDIT_SIBLING &&
             like.kind != EDIT_SWAP && like.kind != EDIT_NEGATION))
            continue;
        for (int either = 0; either <= 1; either++)
            if (!is_row || code_is(code, sign, "||") == either)
                editor_add(editor, EDIT_CLAUSE, editor->whole, "%s %s %s%s%s",
                           editor_text(editor, editor->whole), either ? "||" : "&&",
                           editor_text(editor, (Span){last.from, like.span.from}), like.text,
                           editor_text(editor, (Span){like.span.to, last.to}))
                    ->prior *= like.prior * (is_row ? 2 : 1);
    }
}

void edit_condition(Editor *editor)
{
    const Code *code = editor->code;
    Span span = editor->whole;
    int sign = expression_operator(code, span);
    if (!code_is(code, sign, "= , ?"))
        add_twins(editor, sign);
    bool is_if = code_is(code, span.from - 2, "if");
    editor_add(editor, EDIT_FORCED, span, "0");
    if (is_if)
        editor_add(editor, EDIT_FORCED, span, "1");
    const char *text = editor_text(editor, span);
    Snippets clauses = editor_conditions(editor, MOST_CLAUSES);
    for (const Snippet *clause = clauses.items; clause < clauses.items + clauses.count;
         clause++) {
        editor_add(editor, EDIT_CLAUSE, span,
                   code_is(code, sign, "|| = , ?") ? "%s && (%s)" : "%s && %s", clause->text,
                   text)
            ->prior *= clause->share;
        editor_add(editor, EDIT_CLAUSE, span, "%s || %s", clause->text, text)->prior *=
            clause->share * (is_if ? 0.8 : 0.3);
    }
    snippets_free(&clauses);
}
