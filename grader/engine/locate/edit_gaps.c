// The statements that may be missing between two others.
#include "engine/locate/edits.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_NEARBY = 4,
    MOST_GUARDS = 16,
    MOST_OPENING_GUARDS = 70,
    MOST_COPIES = 8,
    MOST_CALLS = 8,
    MOST_TARGETS = 8,
    MOST_ARRAYS = 2,
    MOST_STORED = 5,
    LONGEST_COPY = 40
};

static const Type number = {"int", 0, true, false};

static const Site *site_of(const Editor *editor)
{
    return &editor->code->sites[editor->site];
}

static const Function *function_of(const Editor *editor)
{
    return &editor->code->functions[site_of(editor)->function];
}

static void insert_jumps(Editor *editor)
{
    const Code *code = editor->code;
    const Site *gap = site_of(editor);
    Type result = code->names[function_of(editor)->name].type;
    List jumps = {0};
    if (gap->is_in_loop || gap->is_in_switch)
        list_add(&jumps, "break;");
    if (gap->is_in_loop)
        list_add(&jumps, "continue;");
    if (result.base == NULL || type_is_number(result))
        LIST_ADD(&jumps, "return 0;", "return 1;");
    else if (result.depth == 0 && strcmp(result.base, "void") == 0)
        list_add(&jumps, "return;");
    size_t plain = jumps.count;
    bool is_last = gap->next.from == gap->next.to;
    const Name *names[MOST_NEARBY];
    int count = code_variables(editor->code, editor_place(editor), result, names, MOST_NEARBY);
    for (int i = 0; i < count && is_last && result.base != NULL; i++)
        list_addf(&jumps, "return %s;", names[i]->text);
    // Anywhere else, a jump would leave code that nothing reaches.
    for (size_t i = 0;
         i < jumps.count && (is_last || code_is(code, gap->next.from, "case default")); i++)
        editor_insert(editor, EDIT_JUMP, "%s", jumps.items[i]);

    bool is_first = gap->previous.from == gap->previous.to;
    // A base case, or a refusal of bad arguments.
    bool is_opening = gap->span.from == function_of(editor)->body.from + 1;
    Snippets guards = editor_conditions(editor, is_opening ? MOST_OPENING_GUARDS : MOST_GUARDS);
    for (int i = 0; i < guards.count; i++)
        for (size_t k = 0; k < plain; k++)
            editor_insert(editor, EDIT_GUARD, "if (%s) %s", guards.items[i].text,
                          jumps.items[k])
                ->prior *= guards.items[i].share * (is_opening ? 2
                                                    : is_first ? 1.3
                                                               : 0.7);
    snippets_free(&guards);
    list_free(&jumps);
}

// The statement, and what would undo it.
static void insert_copy(Editor *editor, const char *text, double share)
{
    static const char *const opposites[][2] = {
        {"++", "--"}, {"+=", "-="}, {"true", "false"}, {"= 1;", "= 0;"}, {"=1;", "=0;"}};
    editor_insert(editor, EDIT_COPY, "%s", text)->prior *= share;
    for (size_t i = 0; i < 2 * COUNT_OF(opposites); i++) {
        char *opposite =
            replace_all(text, opposites[i / 2][i % 2], opposites[i / 2][1 - i % 2]);
        if (strcmp(opposite, text) != 0)
            editor_insert(editor, EDIT_COPY, "%s", opposite)->prior *= 1.2 * share;
        free(opposite);
    }
}

// The statement, with the nearest variable of its type for one that is out of sight; or null.
static char *brought_here(Editor *editor, Span span)
{
    const Code *code = editor->code;
    const char *stranger = NULL;
    const Snippet *native = NULL;
    Text text = {0};
    for (int at = span.from; at < span.to; at++) {
        const Token *token = &code->tokens[at];
        bool is_seen = code_sees(code, (Span){at, at + 1}, editor_place(editor));
        const Name *name = is_seen ? NULL : code_name_at(code, at);
        if (name != NULL && stranger == NULL &&
            snippets_of_type(editor->snippets, name->type, &native, 1) > 0)
            stranger = token->text;
        if (!is_seen && (stranger == NULL || strcmp(stranger, token->text) != 0)) {
            free(text.data);
            return NULL;
        }
        text_addf(&text, "%s%s", at > span.from && token->start > token[-1].end ? " " : "",
                  is_seen ? token->text : native->text);
    }
    return text.data;
}

static void insert_copies(Editor *editor)
{
    const Code *code = editor->code;
    const Site *gap = site_of(editor);
    for (int rank = 0, count = 0; rank < SITE_REACH && count < MOST_COPIES; rank++) {
        const Site *site = editor_nearby(editor, rank);
        if (site == NULL || site->kind != SITE_STATEMENT ||
            site->span.to - site->span.from > LONGEST_COPY ||
            code_is(code, site->span.from, JUMPS " ("))
            continue;
        char *text = brought_here(editor, site->span);
        if (text != NULL)
            insert_copy(editor, text, 1 - 0.5 * count++ / MOST_COPIES);
        free(text);
    }
    // Statements come in pairs: one for the row and one for the column, or a call and its undoing.
    for (int i = 0, count = editor->edits->count; i < count; i++) {
        Edit like = editor->edits->items[i];
        if (like.site == NONE || abs(like.site - editor->site) > MOST_COPIES ||
            (like.kind != EDIT_SIBLING && like.kind != EDIT_SWAP))
            continue;
        const Site *site = &code->sites[like.site];
        bool is_call = code_is(code, like.span.to, "(");
        if (site->kind == SITE_STATEMENT && !code_is(code, site->span.from, JUMPS) &&
            (is_call || abs(like.site - editor->site) == 1) &&
            code_sees(editor->code, site->span, editor_place(editor)))
            editor_insert(editor, EDIT_COPY, "%s", like.variant + strspn(like.variant, " "))
                ->prior *= like.prior + 0.3;
    }
    Span body = function_of(editor)->body;
    if (code_has(code, body, PRINTERS) &&
        (gap_is_at_edge(gap) || code_is(code, gap->previous.from, "for while")))
        editor_insert(editor, EDIT_COPY,
                      code_has(code, body, "cout") ? "std::cout << '\\n';" : "putchar('\\n');");
}

static void insert_assignments_to(Editor *editor, Span span, double share)
{
    const Code *code = editor->code;
    Span body = function_of(editor)->body;
    int writes = 0;
    for (int at = body.from; at + span.to - span.from < body.to; at++)
        writes += code_equals(code, span, code, (Span){at, at + span.to - span.from}) &&
                  (code_is(code, at + span.to - span.from, WRITES) ||
                   code_is(code, at - 1, "++ -- &"));
    // What is set once and never changed is the likeliest to lack a statement.
    share *= writes == 1 ? 1.3 : 1;
    const char *target = editor_text(editor, span);
    Type type = code_type(editor->code, span);
    static const char *const changes[] = {" = 0", " = 1", "++", "--", " = -1"};
    for (size_t i = 0; i < COUNT_OF(changes) && type_is_number(type); i++)
        editor_insert(editor, EDIT_ASSIGNMENT, "%s%s;", target, changes[i])->prior *=
            share * (i < 4 ? 1 : 0.6);
    static const char *const signs[] = {"=", "+=", "-=", "%=", "&="};
    const Snippet *snippets[MOST_NEARBY];
    int count = snippets_of_type(editor->snippets, type, snippets, MOST_NEARBY);
    for (int i = 0; i < count; i++)
        for (size_t k = 0; k < (type_is_number(type) ? COUNT_OF(signs) : 1); k++)
            if (strcmp(snippets[i]->text, target) != 0)
                editor_insert(editor, EDIT_ASSIGNMENT, "%s %s %s;", target, signs[k],
                              snippets[i]->text)
                    ->prior *=
                    0.8 * share * snippets[i]->share / (k < 2 ? 1 + 0.5 * (double)k : 3);
    // As after `if (length < best)`.
    const Site *test = site_of(editor);
    while (test > code->sites && test->span.from > site_of(editor)->block.from - 2)
        test--;
    int sign = test->kind == SITE_CONDITION ? expression_operator(code, test->span) : NONE;
    Span sides[] = {{test->span.from, sign}, {sign + 1, test->span.to}};
    for (int i = 0; i < 2 && code_is(code, sign, "< <= > >= == !="); i++)
        if (code_equals(code, sides[i], code, span))
            editor_insert(editor, EDIT_ASSIGNMENT, "%s = %s;", target,
                          editor_text(editor, sides[1 - i]))
                ->prior *= 1.5;
}

static void insert_assignments(Editor *editor)
{
    const Code *code = editor->code;
    Span body = function_of(editor)->body;
    List done = {0};
    int place = editor_place(editor);
    for (int rank = 0; rank < 2 * SITE_REACH && done.count < MOST_TARGETS; rank++) {
        int at = place + (rank % 2 == 0 ? rank / 2 : -1 - rank / 2);
        const Name *name = span_holds(body, at) && !code_is(code, at - 1, ". ->")
                               ? code_name_at(code, at)
                               : NULL;
        if (name == NULL || name->kind > NAME_MEMBER ||
            code_has(code, name->specifiers, "const"))
            continue;
        Span span = {
            at - (code_is(code, at - 1, "*") && name->type.depth > 0 && name->token != at),
            name->token == at ? at + 1 : code_chain_end(code, at)};
        if (!code_sees(editor->code, span, place) ||
            list_contains(&done, editor_text(editor, span)) || code_is(code, span.to, "(") ||
            code_has(code, span, "++ --") ||
            (span.to == at + 1 && name->suffix.from < name->suffix.to))
            continue;
        list_add(&done, editor_text(editor, span));
        insert_assignments_to(editor, span, 1 - 0.5 * (double)done.count / MOST_TARGETS);
    }
    list_free(&done);
}

// A function that the student calls nowhere is the likeliest to be forgotten.
static bool is_ever_called(const Code *code, const Name *function)
{
    for (int i = 0; i < code->function_count; i++)
        if (code_has(code, code->functions[i].body, function->text))
            return true;
    return false;
}

static void insert_calls(Editor *editor)
{
    const Code *code = editor->code;
    for (int i = code->name_count - 1, count = 0; i >= 0 && count < MOST_CALLS; i--) {
        const Name *name = &code->names[i];
        const Snippet *target = NULL;
        if (name->kind != NAME_FUNCTION || name->type.base == NULL || name->type.is_numeric ||
            (strcmp(name->type.base, "void") != 0 &&
             snippets_of_type(editor->snippets, name->type, &target, 1) == 0) ||
            code_lookup(code, name->text, editor_place(editor)) != name)
            continue;
        char *call = snippets_call(code, editor->snippets, name);
        if (call != NULL)
            editor_insert(editor, EDIT_CALL, "%s%s%s;", target != NULL ? target->text : "",
                          target != NULL ? " = " : "", call)
                ->prior *= (is_ever_called(code, name) ? 0.6 : 1.2) / (1 + 0.1 * count++);
        free(call);
    }
}

// Whether any function sets an element of the array, which is known by its last word.
static bool is_ever_filled(const Code *code, const char *array)
{
    const char *word = array + strlen(array);
    while (word > array && strchr(".>", word[-1]) == NULL)
        word--;
    for (int at = 0; at < code->token_count; at++)
        if (strcmp(code->tokens[at].text, word) == 0 && code_is(code, at + 1, "[") &&
            (code_is(code, code_skip(code, at + 1), WRITES) || code_is(code, at - 1, "& >>")))
            return true;
    return false;
}

// The end of a string, or an element of an array that nothing fills.
static void insert_stores(Editor *editor)
{
    const Snippet *numbers[MOST_STORED];
    int count = snippets_of_type(editor->snippets, number, numbers, MOST_STORED), arrays = 0;
    for (const Snippet *array = editor->snippets.items;
         array < editor->snippets.items + editor->snippets.count && arrays < MOST_ARRAYS;
         array++) {
        if (!array->type.is_numeric || array->type.depth != 1)
            continue;
        bool is_string = strcmp(array->type.base, "char") == 0;
        if (!is_string && is_ever_filled(editor->code, array->text))
            continue;
        arrays++;
        for (int i = 0; i < count; i++)
            for (int k = 0; k < (is_string ? 1 : count); k++)
                editor_insert(editor, EDIT_ASSIGNMENT, "%s[%s] = %s;", array->text,
                              numbers[i]->text, is_string ? "'\\0'" : numbers[k]->text)
                    ->prior *= numbers[i]->share * (is_string ? 1.5 : numbers[k]->share);
    }
}

void edit_gap(Editor *editor)
{
    insert_calls(editor);
    insert_stores(editor);
    insert_jumps(editor);
    insert_copies(editor);
    insert_assignments(editor);
}
