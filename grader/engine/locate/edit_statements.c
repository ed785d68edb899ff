// Edits of whole statements: those that go, those that move, and those that may be missing.
#include "engine/locate/edits.h"

#include <stdlib.h>
#include <string.h>

#define JUMPS "return break continue goto"
#define WRITES "= += -= *= /= %= |= &= ^= <<= >>= ++ --"

enum {
    MOST_CLAUSES = 5,
    MOST_NEARBY = 4,
    MOST_COPIES = 8,
    MOST_TARGETS = 8,
    LONGEST_COPY = 40,
    // How many sites away a statement is looked for.
    REACH = 400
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

// The sites of the same file in order of distance; null for a @p rank that falls outside it.
static const Site *nearby(const Editor *editor, int rank)
{
    const Code *code = editor->code;
    int index = editor->site + (rank % 2 == 0 ? -1 - rank / 2 : 1 + rank / 2);
    if (index < 0 || index >= code->site_count)
        return NULL;
    const Site *site = &code->sites[index];
    int file = code->tokens[site_of(editor)->span.from].file;
    return code->tokens[site->span.from].file == file ? site : NULL;
}

// A token at which just those names are in sight that the site sees.
static int place_of(const Editor *editor)
{
    const Site *site = site_of(editor);
    return site->kind == SITE_GAP && site->is_bare ? site->block.from : site->span.from;
}

static void add_clauses(Editor *editor, Span span, List *clauses)
{
    const Code *code = editor->code;
    int sign = expression_operator(code, span);
    if (code_is(code, sign, "&& ||")) {
        add_clauses(editor, (Span){span.from, sign}, clauses);
        add_clauses(editor, (Span){sign + 1, span.to}, clauses);
    } else if (span.from < span.to && span.to - span.from < LONGEST_COPY &&
               !code_has(code, span, WRITES " scanf") &&
               editor_sees(editor, span, place_of(editor))) {
        list_add_once(clauses, editor_text(editor, span));
    }
}

List editor_clauses(Editor *editor, size_t most)
{
    List clauses = {0};
    for (int rank = 0; rank < REACH && clauses.count < most; rank++) {
        const Site *site = nearby(editor, rank);
        if (site != NULL && site->kind == SITE_CONDITION)
            add_clauses(editor, site->span, &clauses);
    }
    return clauses;
}

static void edit_condition(Editor *editor)
{
    const Code *code = editor->code;
    Span span = editor->whole;
    bool is_if = code_is(code, span.from - 2, "if");
    editor_add(editor, EDIT_FORCED, span, "0");
    if (is_if)
        editor_add(editor, EDIT_FORCED, span, "1");
    List clauses = editor_clauses(editor, MOST_CLAUSES);
    for (size_t i = 0, count = clauses.count; i < count; i++)
        list_addf(&clauses, "!(%s)", clauses.items[i]);
    const Name *names[MOST_NEARBY];
    for (int at = span.from, used = 0; at < span.to && used < 2; at++) {
        const Name *name = code_is(code, at - 1, ". ->") ? NULL : code_name_at(code, at);
        if (name == NULL || name->kind != NAME_VARIABLE || !type_is_number(name->type))
            continue;
        used++;
        list_addf(&clauses, "%s == 0", name->text);
        list_addf(&clauses, "%s > 0", name->text);
        list_addf(&clauses, "%s >= 0", name->text);
        for (int i = editor_variables(editor, at, number, names, MOST_NEARBY); i-- > 0;)
            if (names[i] != name)
                list_addf(&clauses, "%s %s %s", name->text,
                          code_is(code, at - 1, "[ +") ? "<" : "!=", names[i]->text);
    }
    const char *text = editor_text(editor, span);
    bool is_weak = code_is(code, expression_operator(code, span), "|| = , ?");
    for (size_t i = 0; i < clauses.count; i++) {
        editor_add(editor, EDIT_CLAUSE, span, is_weak ? "%s && (%s)" : "%s && %s",
                   clauses.items[i], text);
        if (is_if)
            editor_add(editor, EDIT_CLAUSE, span, "%s || %s", clauses.items[i], text);
    }
    list_free(&clauses);
}

// The text of a span as it stands, with its comments and line feeds.
static char *raw_text(const Code *code, Span span)
{
    const Token *first = &code->tokens[span.from];
    return format("%.*s", (int)(code->tokens[span.to - 1].end - first->start),
                  code->snapshot->files[first->file].text + first->start);
}

// The line after a gap is blamed, or at the end of a block the line before it.
static Edit *insert(Editor *editor, EditKind kind, const char *pattern, ...) PRINTF_LIKE(3, 4);

static Edit *insert(Editor *editor, EditKind kind, const char *pattern, ...)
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
    edit_set_variant(edit, statement.data);
    free(old);
    return edit;
}

static bool is_at_edge(const Site *gap)
{
    return gap->previous.from == gap->previous.to || gap->next.from == gap->next.to;
}

// Past a neighbor, into or out of a body, or to an end of its own.
static void edit_place(Editor *editor)
{
    const Code *code = editor->code;
    const Site *site = site_of(editor);
    const Site *after = site + 1 < code->sites + code->site_count ? site + 1 : site;
    for (int rank = 0; rank < REACH; rank++) {
        const Site *gap = nearby(editor, rank);
        if (gap == NULL || gap->kind != SITE_GAP || gap->function != site->function)
            continue;
        int at = gap->span.from;
        bool is_beside = gap->block.from == site->block.from;
        bool is_outside =
            gap->next.from == site->owner.from || gap->previous.to == site->owner.to;
        bool is_inside = is_at_edge(gap) &&
                         (gap->owner.to == site->span.from || gap->owner.from == site->span.to);
        if (is_beside
                ? at == site->span.from || at == site->span.to ||
                      !(is_at_edge(gap) || at == site->previous.from || at == after->next.to)
                : !(is_inside || (is_outside && !span_holds(site->owner, gap->block.from))))
            continue;
        Editor there = editor_open(code, editor->edits, (int)(gap - code->sites));
        if (!editor_sees(editor, site->span, place_of(&there)))
            continue;
        Edit *edit = insert(&there, EDIT_MOVE, "%s", editor_text(editor, site->span));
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
    int count = editor_variables(editor, place_of(editor), result, names, MOST_NEARBY);
    for (int i = 0; i < count && is_last && result.base != NULL; i++)
        list_addf(&jumps, "return %s;", names[i]->text);
    // Anywhere else, a jump would leave code that nothing reaches.
    for (size_t i = 0;
         i < jumps.count && (is_last || code_is(code, gap->next.from, "case default")); i++)
        insert(editor, EDIT_JUMP, "%s", jumps.items[i]);

    bool is_first = gap->previous.from == gap->previous.to;
    List clauses = is_last && is_first ? (List){0} : editor_clauses(editor, 2);
    count = editor_variables(editor, place_of(editor), number, names, 2);
    for (int i = 0; i < count; i++)
        list_addf(&clauses, "%s == 0", names[i]->text);
    for (size_t i = 0; i < clauses.count; i++)
        for (size_t k = 0; k < plain; k++)
            insert(editor, EDIT_GUARD, "if (%s) %s", clauses.items[i], jumps.items[k])->prior /=
                is_first ? 1 : 2;
    list_free(&clauses);
    list_free(&jumps);
}

// The statement, and what would undo it.
static void insert_copy(Editor *editor, Span span, double share)
{
    static const char *const opposites[][2] = {
        {"++", "--"}, {"+=", "-="}, {"true", "false"}, {"= 1;", "= 0;"}, {"=1;", "=0;"}};
    const char *text = editor_text(editor, span);
    insert(editor, EDIT_COPY, "%s", text)->prior *= share;
    for (size_t i = 0; i < 2 * COUNT_OF(opposites); i++) {
        char *opposite =
            replace_all(text, opposites[i / 2][i % 2], opposites[i / 2][1 - i % 2]);
        if (strcmp(opposite, text) != 0)
            insert(editor, EDIT_COPY, "%s", opposite)->prior *= 1.2 * share;
        free(opposite);
    }
}

static void insert_copies(Editor *editor)
{
    const Code *code = editor->code;
    const Site *gap = site_of(editor);
    for (int rank = 0, count = 0; rank < REACH && count < MOST_COPIES; rank++) {
        const Site *site = nearby(editor, rank);
        if (site == NULL || site->kind != SITE_STATEMENT ||
            site->span.to - site->span.from > LONGEST_COPY ||
            code_is(code, site->span.from, JUMPS " (") ||
            !editor_sees(editor, site->span, place_of(editor)))
            continue;
        insert_copy(editor, site->span, 1 - 0.5 * count++ / MOST_COPIES);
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
            editor_sees(editor, site->span, place_of(editor)))
            insert(editor, EDIT_COPY, "%s", like.variant + strspn(like.variant, " "))->prior *=
                like.prior + 0.3;
    }
    Span body = function_of(editor)->body;
    if (code_has(code, body, PRINTERS) &&
        (is_at_edge(gap) || code_is(code, gap->previous.from, "for while")))
        insert(editor, EDIT_COPY,
               code_has(code, body, "cout") ? "std::cout << '\\n';" : "putchar('\\n');");
}

// Where the name at @p token ends, with its indices and members.
static int chain_end(const Code *code, int token)
{
    int end = token + 1;
    while (code_is(code, end, "[ . ->"))
        end = code_is(code, end, "[") ? code_skip(code, end) : end + 2;
    return end;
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
    Type type = editor_type(editor, span);
    static const char *const changes[] = {" = 0", " = 1", "++", "--"};
    for (size_t i = 0; i < COUNT_OF(changes) && type_is_number(type); i++)
        insert(editor, EDIT_ASSIGNMENT, "%s%s;", target, changes[i])->prior *= share;
    const Name *names[MOST_NEARBY];
    int count = type.base != NULL
                    ? editor_variables(editor, place_of(editor), type, names, MOST_NEARBY)
                    : 0;
    for (int i = 0; i < count; i++)
        if (strcmp(names[i]->text, target) != 0)
            insert(editor, EDIT_ASSIGNMENT, "%s = %s;", target, names[i]->text)->prior *=
                0.7 * share;
    // As after `if (length < best)`.
    const Site *test = site_of(editor);
    while (test > code->sites && test->span.from > site_of(editor)->block.from - 2)
        test--;
    int sign = test->kind == SITE_CONDITION ? expression_operator(code, test->span) : NONE;
    Span sides[] = {{test->span.from, sign}, {sign + 1, test->span.to}};
    for (int i = 0; i < 2 && code_is(code, sign, "< <= > >= == !="); i++)
        if (code_equals(code, sides[i], code, span))
            insert(editor, EDIT_ASSIGNMENT, "%s = %s;", target,
                   editor_text(editor, sides[1 - i]))
                ->prior *= 1.5;
}

static void insert_assignments(Editor *editor)
{
    const Code *code = editor->code;
    Span body = function_of(editor)->body;
    List done = {0};
    int place = place_of(editor);
    for (int rank = 0; rank < 2 * REACH && done.count < MOST_TARGETS; rank++) {
        int at = place + (rank % 2 == 0 ? rank / 2 : -1 - rank / 2);
        const Name *name = span_holds(body, at) && !code_is(code, at - 1, ". ->")
                               ? code_name_at(code, at)
                               : NULL;
        if (name == NULL || name->kind > NAME_MEMBER ||
            code_has(code, name->specifiers, "const"))
            continue;
        Span span = {
            at - (code_is(code, at - 1, "*") && name->type.depth > 0 && name->token != at),
            name->token == at ? at + 1 : chain_end(code, at)};
        if (!editor_sees(editor, span, place) ||
            list_contains(&done, editor_text(editor, span)) || code_is(code, span.to, "(") ||
            code_has(code, span, "++ --") ||
            (span.to == at + 1 && name->suffix.from < name->suffix.to))
            continue;
        list_add(&done, editor_text(editor, span));
        insert_assignments_to(editor, span, 1 - 0.5 * (double)done.count / MOST_TARGETS);
    }
    list_free(&done);
}

void edit_gap(Editor *editor)
{
    insert_jumps(editor);
    insert_copies(editor);
    insert_assignments(editor);
}
