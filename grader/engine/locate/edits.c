#include "engine/locate/edits.h"

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_SITE = 300,
    // No more are made, so that a huge program takes no more time or memory than a large one.
    MOST_EDITS = 150000,
    SHOWN_BYTES = 400
};

// Set by hand, after the mends that proved right in real students' programs.
static const double priors[EDIT_KIND_COUNT] = {
    [EDIT_BOUNDARY] = 1,      [EDIT_COMPARISON] = 0.45,
    [EDIT_OPERATOR] = 0.8,    [EDIT_FAR_OPERATOR] = 0.25,
    [EDIT_NUMBER] = 0.8,      [EDIT_FAR_VALUE] = 0.2,
    [EDIT_OFFSET] = 0.5,      [EDIT_VARIABLE] = 0.5,
    [EDIT_SIBLING] = 0.7,     [EDIT_SWAP] = 0.55,
    [EDIT_PART] = 0.45,       [EDIT_NEGATION] = 0.35,
    [EDIT_FORCED] = 0.2,      [EDIT_CLAUSE] = 0.25,
    [EDIT_GROUPING] = 0.55,   [EDIT_TEXT] = 1,
    [EDIT_FORMAT] = 0.7,      [EDIT_DELETION] = 0.4,
    [EDIT_START] = 0.9,       [EDIT_ELSE] = 0.7,
    [EDIT_MOVE] = 0.4,        [EDIT_DECLARATION] = 0.7,
    [EDIT_SIZE] = 0.7,        [EDIT_TYPE] = 0.6,
    [EDIT_JUMP] = 0.35,       [EDIT_COPY] = 0.3,
    [EDIT_ASSIGNMENT] = 0.25, [EDIT_GUARD] = 0.15,
    [EDIT_OPERAND] = 0.25,    [EDIT_CALL] = 0.3};

Editor editor_open(const Code *code, Edits *edits, int site)
{
    return (Editor){code, edits, site,
                    .whole = site != NONE ? code->sites[site].span : (Span){0}};
}

void editor_close(Editor *editor)
{
    snippets_free(&editor->snippets);
    list_free(&editor->texts);
}

const char *editor_text(Editor *editor, Span span)
{
    Text text = {0};
    code_spell(editor->code, span, &text);
    list_adopt(&editor->texts, text.data);
    return text.data;
}

Edit *editor_add(Editor *editor, EditKind kind, Span span, const char *pattern, ...)
{
    Text text = {0}, variant = {0};
    va_list arguments;
    va_start(arguments, pattern);
    text_addv(&text, pattern, arguments);
    va_end(arguments);
    char *replacement = text_take(&text);
    code_spell(editor->code, (Span){editor->whole.from, editor->site != NONE ? span.from : 0},
               &variant);
    text_addf(&variant, " %s ", replacement);
    code_spell(editor->code, (Span){span.to, editor->whole.to}, &variant);
    Edits *edits = editor->edits;
    APPEND(edits->items, edits->count,
           (Edit){kind, editor->site, NONE, span, replacement, variant.data, span.from,
                  priors[kind], .serial = edits->count});
    return &edits->items[edits->count - 1];
}

void edit_set_variant(Edit *edit, char *variant)
{
    free(edit->variant);
    edit->variant = variant;
}

static void propose_at(const Code *code, int site, Edits *edits)
{
    Editor editor = editor_open(code, edits, site);
    SiteKind kind = code->sites[site].kind;
    if (kind != SITE_START && kind != SITE_SKIP && code->sites[site].function != NONE)
        editor.snippets = snippets_at(code, editor_place(&editor),
                                      code->functions[code->sites[site].function].body);
    if (kind == SITE_GAP) {
        edit_gap(&editor);
    } else if (kind != SITE_START && editor.whole.to - editor.whole.from <= LONGEST_SITE) {
        edit_expression(&editor, kind);
        edit_throughout(&editor);
        edit_statement(&editor);
    }
    editor_close(&editor);
}

void edits_propose(const Code *code, const double *suspicion, Edits *edits)
{
    edit_declarations(code, edits);
    for (int gaps = 0; gaps <= 1; gaps++)
        for (int i = 0; i < code->site_count && edits->count < MOST_EDITS; i++)
            if (suspicion[i] > 0 && (code->sites[i].kind == SITE_GAP) == gaps)
                propose_at(code, i, edits);
    for (Edit *edit = edits->items; edit < edits->items + edits->count; edit++)
        edit->prior = edit->prior < 1 ? edit->prior : 1;
}

static int by_promise(const void *one, const void *other)
{
    const Edit *a = one, *b = other;
    return a->promise != b->promise ? (a->promise < b->promise ? 1 : -1)
                                    : a->serial - b->serial;
}

// Spaces are passed over, so that one change counts once, however it was arrived at.
static int compare_effects(const Edit *a, const Edit *b)
{
    if (a->site != b->site || a->dropped != b->dropped)
        return a->site != b->site ? a->site - b->site : a->dropped - b->dropped;
    if (a->site == NONE)
        return a->serial - b->serial;
    const char *left = a->variant, *right = b->variant;
    for (bool is_quoted = false;; left++, right++) {
        left += is_quoted ? 0 : strspn(left, " ");
        right += is_quoted ? 0 : strspn(right, " ");
        if (*left != *right || *left == '\0')
            return (unsigned char)*left - (unsigned char)*right;
        is_quoted |= *left == '"' || *left == '\'';
    }
}

static int by_effect(const void *one, const void *other)
{
    int order = compare_effects(one, other);
    return order != 0 ? order : by_promise(one, other);
}

static void drop_from(Edits *edits, int count)
{
    while (edits->count > count) {
        free(edits->items[--edits->count].text);
        free(edits->items[edits->count].variant);
    }
}

void edits_order(Edits *edits)
{
    if (edits->count == 0)
        return;
    qsort(edits->items, (size_t)edits->count, sizeof(Edit), by_effect);
    for (int i = 1; i < edits->count; i++)
        if (compare_effects(&edits->items[i - 1], &edits->items[i]) == 0)
            edits->items[i].promise = 0;
    qsort(edits->items, (size_t)edits->count, sizeof(Edit), by_promise);
    int kept = 0;
    while (kept < edits->count && edits->items[kept].promise > 0)
        kept++;
    drop_from(edits, kept);
}

static int count_lines(const char *text, size_t size)
{
    int count = 0;
    for (size_t i = 0; i < size; i++)
        count += text[i] == '\n';
    return count;
}

// Takes over @p source.
static char *patch(char *source, const Code *code, Span span, const char *replacement)
{
    size_t start = code->tokens[span.from].start, end = code->tokens[span.to - 1].end;
    Text text = {0};
    text_add_bytes(&text, source, start);
    text_add(&text, replacement);
    text_repeat(&text, "\n",
                count_lines(source + start, end - start) -
                    count_lines(replacement, strlen(replacement)));
    text_add(&text, source + end);
    free(source);
    return text.data;
}

char *edit_make(const Code *code, const Edit *edit)
{
    char *text = must_copy(code->snapshot->files[code->tokens[edit->token].file].text);
    if (edit->dropped == NONE)
        return patch(text, code, edit->span, edit->text);
    // The later patch comes first, so that the other's offsets still hold.
    Span dropped = code->sites[edit->dropped].span;
    if (dropped.from > edit->span.from)
        return patch(patch(text, code, dropped, ";"), code, edit->span, edit->text);
    return patch(patch(text, code, edit->span, edit->text), code, dropped, ";");
}

static char *show_move(const Code *code, const Edit *edit)
{
    const Site *gap = &code->sites[edit->site];
    bool is_last = gap->next.from == gap->next.to;
    Text text = {0};
    code_spell(code, code->sites[edit->dropped].span, &text);
    text_addf(&text, " // belongs %s line %d%s", is_last ? "after" : "before",
              code->tokens[gap->span.from - is_last].line,
              gap->is_bare ? ", in braces with it"
              : is_last    ? ", in its block"
                           : "");
    return text.data;
}

char *edit_show(const Code *code, const Edit *edit)
{
    Text text = {0};
    if (edit->dropped != NONE) {
        text.data = show_move(code, edit);
    } else if (edit->kind == EDIT_DELETION) {
        text_add(&text, "// ");
        code_spell(code, edit->span, &text);
    } else {
        char *source = edit_make(code, edit);
        List lines = list_split(source, '\n');
        for (int line = code->tokens[edit->span.from].line;
             line <= code->tokens[edit->span.to - 1].line && (size_t)line <= lines.count;
             line++) {
            const char *start = lines.items[line - 1] + strspn(lines.items[line - 1], " \t");
            text_addf(&text, "%s%s", text.length > 0 && *start != '\0' ? " " : "", start);
        }
        list_free(&lines);
        free(source);
    }
    char *shown = printable_text(text.data != NULL ? text.data : "", SHOWN_BYTES);
    free(text.data);
    return shown;
}

void edits_free(Edits *edits)
{
    drop_from(edits, 0);
    free(edits->items);
    *edits = (Edits){0};
}
