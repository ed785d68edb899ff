// Edits of whole statements: those that go, and those that move.
#include "engine/locate/edits.h"

#include <stdlib.h>
#include <string.h>

static const Site *site_of(const Editor *editor)
{
    return &editor->code->sites[editor->site];
}

static const Function *function_of(const Editor *editor)
{
    return &editor->code->functions[site_of(editor)->function];
}

const Site *editor_nearby(const Editor *editor, int rank)
{
    const Code *code = editor->code;
    int index = editor->site + (rank % 2 == 0 ? -1 - rank / 2 : 1 + rank / 2);
    if (index < 0 || index >= code->site_count)
        return NULL;
    const Site *site = &code->sites[index];
    int file = code->tokens[site_of(editor)->span.from].file;
    return code->tokens[site->span.from].file == file ? site : NULL;
}

int editor_place(const Editor *editor)
{
    const Site *site = site_of(editor);
    return site->kind == SITE_GAP && site->is_bare ? site->block.from : site->span.from;
}

// The text of a span as it stands, with its comments and line feeds.
static char *raw_text(const Code *code, Span span)
{
    const Token *first = &code->tokens[span.from];
    return format("%.*s", (int)(code->tokens[span.to - 1].end - first->start),
                  code->snapshot->files[first->file].text + first->start);
}

// The line after a gap is blamed, or at the end of a block the line before it.
Edit *editor_insert(Editor *editor, EditKind kind, const char *pattern, ...)
{
    const Site *gap = site_of(editor);
    Text statement = {0};
    va_list arguments;
    va_start(arguments, pattern);
    text_addv(&statement, pattern, arguments);
    va_end(arguments);
    bool is_last = gap->next.from == gap->next.to;
    int token = gap->span.from - is_last;
    Span span = gap->is_bare ? gap->block : (Span){token, token + 1};
    char *old = raw_text(editor->code, span);
    Edit *edit = editor_add(editor, kind, span, gap->is_bare ? "{ %s %s }" : "%s %s",
                            is_last ? old : statement.data, is_last ? statement.data : old);
    edit->token = token;
    // Where several places would do, it is the last step of a block that is forgotten.
    if (kind > EDIT_JUMP && kind < EDIT_GUARD)
        edit->prior *= is_last || code_is(editor->code, gap->next.from, JUMPS) ? 1.1 : 0.9;
    edit_set_variant(edit, statement.data);
    free(old);
    return edit;
}

bool gap_is_at_edge(const Site *gap)
{
    return gap->previous.from == gap->previous.to || gap->next.from == gap->next.to;
}

// Past a neighbor, into or out of a body, or to an end of its own.
static void edit_place(Editor *editor)
{
    const Code *code = editor->code;
    const Site *site = site_of(editor);
    const Site *after = site + 1 < code->sites + code->site_count ? site + 1 : site;
    for (int rank = 0; rank < SITE_REACH; rank++) {
        const Site *gap = editor_nearby(editor, rank);
        if (gap == NULL || gap->kind != SITE_GAP || gap->function != site->function)
            continue;
        int at = gap->span.from;
        bool is_beside = gap->block.from == site->block.from;
        bool is_outside =
            gap->next.from == site->owner.from || gap->previous.to == site->owner.to;
        bool is_inside = gap_is_at_edge(gap) &&
                         (gap->owner.to == site->span.from || gap->owner.from == site->span.to);
        if (is_beside
                ? at == site->span.from || at == site->span.to ||
                      !(gap_is_at_edge(gap) || at == site->previous.from ||
                        at == after->next.to)
                : !(is_inside || (is_outside && !span_holds(site->owner, gap->block.from))))
            continue;
        Editor there = editor_open(code, editor->edits, (int)(gap - code->sites));
        if (!code_sees(editor->code, site->span, editor_place(&there)))
            continue;
        Edit *edit = editor_insert(&there, EDIT_MOVE, "%s", editor_text(editor, site->span));
        edit->dropped = editor->site;
        edit->token = site->span.from;
    }
}

void edit_statement(Editor *editor)
{
    const Code *code = editor->code;
    const Site *site = site_of(editor);
    Span span = site->span, first = {span.from, span.from + 1};
    if (site->kind == SITE_CONDITION && span.from < span.to)
        edit_condition(editor);
    if (site->kind == SITE_SKIP) {
        edit_set_variant(editor_add(editor, EDIT_DELETION, site->next, ";"), must_copy("1"));
        editor->edits->items[editor->edits->count - 1].prior /= 2;
        if (site->chain != NONE)
            edit_set_variant(
                editor_add(editor, EDIT_ELSE, first, "else %s", editor_text(editor, first)),
                format("edit_chain == %d && !(edit_chain = 0)", site->chain));
    }
    if (site->kind != SITE_STATEMENT)
        return;
    editor_add(editor, EDIT_DELETION, span, ";");
    edit_place(editor);
    Type result = code->names[function_of(editor)->name].type;
    const Name *called = code_name_at(code, span.from);
    if (called != NULL && called->kind == NAME_FUNCTION && type_is_number(result) &&
        type_is_number(called->type))
        editor_add(editor, EDIT_OPERATOR, first, "return %s", called->text);
    if (!code_is(code, span.from, JUMPS) || !site->is_in_loop)
        return;
    if (!code_is(code, span.from, "break"))
        editor_add(editor, EDIT_OPERATOR, span, "break;");
    if (!code_is(code, span.from, "continue"))
        editor_add(editor, EDIT_OPERATOR, span, "continue;");
}
