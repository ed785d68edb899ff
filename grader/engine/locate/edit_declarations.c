// Edits of declarations. Start values and tables can be switched; the rest need their own builds.
#include "engine/locate/edits.h"

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_TABLE = 150,
    MOST_NEARBY = 4
};

static Span one(int token)
{
    return (Span){token, token + 1};
}

static void edit_start(Editor *editor, const Name *name)
{
    Span last = one(name->suffix.to - 1);
    const char *text = editor_text(editor, last);
    if (!type_is_number(name->type)) {
        if (name->is_local)
            edit_set_variant(
                editor_add(editor, EDIT_START, last, "%s = {0}", text),
                format("__builtin_memset(&%s, 0, sizeof %s);", name->text, name->text));
        return;
    }
    List values = {0};
    LIST_ADD(&values, "0", "1", "-1");
    const Name *others[MOST_NEARBY];
    for (int i = code_variables(editor->code, name->specifiers.from, name->type, others,
                                MOST_NEARBY);
         i-- > 0;)
        list_add(&values, others[i]->text);
    for (size_t i = !name->is_local; i < (name->is_local ? values.count : 3); i++) {
        Edit *edit = editor_add(editor, EDIT_START, last, "%s = %s", text, values.items[i]);
        edit_set_variant(edit, format("%s = %s;", name->text, values.items[i]));
        edit->prior *= i == 0 ? 1 : i == 1 ? 0.8 : 0.4;
    }
    list_free(&values);
}

// The variable is filled once more, from the edited initializer.
static void edit_table(Editor *editor, const Name *name)
{
    Edits *edits = editor->edits;
    int first = edits->count;
    editor->whole = name->value;
    edit_expression(editor, SITE_VALUE);
    edit_throughout(editor);
    for (Edit *edit = edits->items + first; edit < edits->items + edits->count; edit++)
        edit_set_variant(edit,
                         format("__typeof__(%s) edit_copy = %s; __builtin_memcpy((void *)&%s, "
                                "&edit_copy, sizeof edit_copy);",
                                name->text, edit->variant, name->text));
}

static void edit_macro(Editor *editor, int token)
{
    const char *text = editor->code->tokens[token].text;
    CToken value = c_token_first(text + 1);
    while (value.kind != C_NUMBER && value.kind != C_END)
        value = c_token_next(value);
    char *end = NULL;
    long long number = strtoll(value.start, &end, 0);
    if (value.kind != C_NUMBER || *end == '.' || *end == 'e' || number > INT32_MAX)
        return;
    const long long others[] = {number + 1, number - 1, number * 4, number * 100};
    for (size_t i = 0; i < (number > 2 ? COUNT_OF(others) : 2); i++)
        editor_add(editor, EDIT_DECLARATION, one(token), "%.*s%lld%s",
                   (int)(value.start - text), text, others[i], end)
            ->prior *= i % 2 == 0 ? 1 : 0.6;
}

static void edit_constant(Editor *editor, Span value)
{
    const char *text = editor_text(editor, value);
    bool is_simple = value.to == value.from + 1;
    static const char *const changes[] = {"+ 1", "* 4", "- 1"};
    for (size_t i = 0; i < COUNT_OF(changes); i++)
        editor_add(editor, EDIT_DECLARATION, value, is_simple ? "%s %s" : "(%s) %s", text,
                   changes[i])
            ->prior *= 1 - 0.2 * (double)i;
}

// All dimensions grow at once: which of them was short is for the student to find.
static void edit_size(Editor *editor, const Name *name)
{
    const Code *code = editor->code;
    bool is_flat = code_skip(code, name->suffix.from) == name->suffix.to;
    const char *const changes[] = {"+ 1", is_flat ? "* 100" : "* 4"};
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        Text text = {0};
        for (int at = name->suffix.from; at < name->suffix.to; at = code_skip(code, at)) {
            Span size = code_inside(code, at);
            if (size.from == size.to)
                text_add(&text, "[]");
            else
                text_addf(&text, size.to == size.from + 1 ? "[%s %s]" : "[(%s) %s]",
                          editor_text(editor, size), changes[i]);
        }
        editor_add(editor, EDIT_SIZE, name->suffix, "%s", text.data)->prior *= i == 0 ? 0.8 : 1;
        free(text.data);
    }
}

static void edit_type(Editor *editor, const Name *name)
{
    static const char *const wider[][2] = {
        {"char short bool uint8_t int8_t uint16_t int16_t", "int"},
        {"int unsigned uint32_t int32_t", "long long"},
        {"int float", "double"},
        {"unsigned size_t", "int"}};
    const Code *code = editor->code;
    int word = name->specifiers.to - 1;
    if (code_has(code, name->specifiers, "long") || word < name->specifiers.from)
        return;
    // A conversion that reads into it would have to change as well.
    for (int at = name->token; at < name->scope.to && at < code->token_count; at++)
        if (code_is(code, at - 1, "&") && code_is(code, at, name->text))
            return;
    bool has_sign = word > name->specifiers.from && code_is(code, word - 1, "unsigned signed");
    for (size_t i = 0; i < COUNT_OF(wider); i++)
        if (code_is(code, word, wider[i][0]))
            editor_add(editor, EDIT_TYPE, (Span){word - has_sign, word + 1}, "%s", wider[i][1])
                ->prior *= code_is(code, word, "int") ? 0.5 : 1;
    if (name->is_local && code_is(code, name->specifiers.from, "static"))
        editor_add(editor, EDIT_DECLARATION, one(name->specifiers.from), "%s", "");
}

// A semicolon that ends an `if` or a loop at once, and an `if` that should repeat.
static void edit_heads(Editor *editor)
{
    const Code *code = editor->code;
    for (const Site *site = code->sites; site < code->sites + code->site_count; site++) {
        if (site->kind == SITE_GAP && site->is_bare && site->next.to == site->next.from + 1 &&
            code_is(code, site->next.from, ";"))
            editor_add(editor, EDIT_DECLARATION, site->next, "%s", "")->prior = 1;
        if (site->kind == SITE_SKIP && code_is(code, site->next.from, "if") &&
            !code_has(code, site->next, "else return break continue") &&
            code_has(code, site->next, "= ++ -- += -= /="))
            editor_add(editor, EDIT_DECLARATION, one(site->next.from), "while")->prior /= 2;
    }
}

void edit_declarations(const Code *code, Edits *edits)
{
    Editor apart = editor_open(code, edits, NONE);
    int typed = NONE;
    for (const Name *name = code->names; name < code->names + code->name_count; name++) {
        if (code->snapshot->files[code->tokens[name->token].file].owner == OWNER_COURSE)
            continue;
        int first = edits->count, length = name->value.to - name->value.from;
        bool is_parameter = code_is(code, name->group, "(");
        if (name->gap != NONE) {
            Editor editor = editor_open(code, edits, name->gap);
            if (length == 0 && !code_is(code, name->suffix.from, "("))
                edit_start(&editor, name);
            else if (length <= LONGEST_TABLE &&
                     (!name->is_local || code_is(code, name->value.from, "{")))
                edit_table(&editor, name);
            editor_close(&editor);
        }
        if (name->kind == NAME_CONSTANT && code->tokens[name->token].kind == C_DIRECTIVE)
            edit_macro(&apart, name->token);
        else if (length > 0 && name->gap == NONE && type_is_number(name->type) &&
                 !is_parameter &&
                 (name->kind == NAME_CONSTANT || !name->is_local ||
                  code_has(code, name->specifiers, "static")))
            edit_constant(&apart, name->value);
        if (code_is(code, name->suffix.from, "[") && name->suffix.from < name->suffix.to &&
            !is_parameter)
            edit_size(&apart, name);
        if (name->kind != NAME_CONSTANT && name->specifiers.from != typed && !is_parameter &&
            strcmp(name->text, "main") != 0 && !code_is(code, name->specifiers.from - 2, "for"))
            edit_type(&apart, name);
        typed = name->specifiers.from;
        while (first < edits->count)
            edits->items[first++].subject = name->text;
    }
    edit_heads(&apart);
    editor_close(&apart);
}
