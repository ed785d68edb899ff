// Edits that put one name for another.
#include "engine/locate/edits.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_VARIABLES = 12,
    MOST_FOR_A_NUMBER = 5,
    MOST_SIBLINGS = 8,
    MOST_RENAMED = 6
};

static const Type number = {"int", 0, true, false};

// Words of the language and the library that are taken for each other.
static const char *const families[] = {"true false",
                                       "min max",
                                       "fmin fmax",
                                       "floor ceil round",
                                       "abs fabs",
                                       "sin cos",
                                       "toupper tolower",
                                       "isupper islower",
                                       "INT_MAX INT_MIN",
                                       "strcpy strcat",
                                       "first second",
                                       "front back",
                                       "push_back push_front",
                                       "pop_back pop_front",
                                       "lower_bound upper_bound",
                                       "isalpha isdigit isalnum",
                                       "__builtin_popcount __builtin_popcountll",
                                       "__builtin_ctz __builtin_ctzll __builtin_clzll"};

static bool takes_the_same(const Code *code, const Name *one, const Name *other)
{
    for (const Name *a = one + 1, *b = other + 1, *end = code->names + code->name_count;;
         a++, b++) {
        bool has_a = a < end && a->group == one->suffix.from;
        bool has_b = b < end && b->group == other->suffix.from;
        if (!has_a || !has_b)
            return has_a == has_b;
        if (!types_agree(a->type, b->type))
            return false;
    }
}

// A function that is declared need not be linked, so one in a header must be in use.
static bool are_siblings(const Code *code, const Name *name, const Name *other, int where)
{
    if (other->kind != name->kind || strcmp(other->text, name->text) == 0 ||
        !types_agree(name->type, other->type))
        return false;
    if (name->kind != NAME_FUNCTION)
        return other->group == name->group &&
               (name->group != NONE || span_holds(other->scope, where));
    return code_lookup(code, other->text, where) == other &&
           takes_the_same(code, name, other) && strcmp(other->text, "main") != 0 &&
           editor_may_call(code, other);
}

bool editor_may_call(const Code *code, const Name *function)
{
    for (int i = 0; i < code->function_count; i++)
        if (strcmp(code->names[code->functions[i].name].text, function->text) == 0)
            return true;
    char *call = format(" %s(", function->text);
    bool is_linked = false;
    for (size_t i = 0; i < code->snapshot->count && !is_linked; i++) {
        const SourceFile *file = &code->snapshot->files[i];
        is_linked = file->owner == OWNER_COURSE && file->parts == (IN_PROGRAM | IN_TESTS) &&
                    strstr(file->text, call) != NULL;
    }
    free(call);
    return is_linked;
}

// What could stand for the word at @p token, other than a variable.
static List siblings_of(const Code *code, int token)
{
    List siblings = {0};
    for (size_t i = 0; i < COUNT_OF(families); i++) {
        List family = code_is(code, token, families[i]) ? list_words(families[i]) : (List){0};
        for (size_t k = 0; k < family.count; k++)
            if (!code_is(code, token, family.items[k]) &&
                (code_name_at(code, token) == NULL) ==
                    (code_lookup(code, family.items[k], token) == NULL))
                list_add(&siblings, family.items[k]);
        list_free(&family);
    }
    const Name *meant = code_name_at(code, token), *end = code->names + code->name_count;
    if (meant == NULL || meant->kind == NAME_VARIABLE || meant->kind == NAME_TYPE)
        return siblings;
    // Any struct that has a member of this name may be the one.
    for (const Name *name = meant; name >= code->names && name < end; name--) {
        if (name != meant &&
            (name->kind != NAME_MEMBER || strcmp(name->text, meant->text) != 0))
            continue;
        for (int distance = 1; distance < code->name_count; distance++)
            for (int at = (int)(name - code->names) - distance, side = 0; side < 2;
                 side++, at += 2 * distance)
                if (at >= 0 && at < code->name_count && siblings.count < MOST_SIBLINGS &&
                    are_siblings(code, name, &code->names[at], token))
                    list_add_once(&siblings, code->names[at].text);
    }
    return siblings;
}

// Other characters of the file, for one of them.
static void edit_character(Editor *editor, int token)
{
    const Code *code = editor->code;
    List others = {0};
    list_add(&others, code->tokens[token].text);
    LIST_ADD(&others, code_is(code, token, "'\\n'") ? "' '" : "'\\n'");
    for (int distance = 1; distance < code->token_count && others.count < MOST_SIBLINGS;
         distance++)
        for (int at = token - distance; at <= token + distance; at += 2 * distance)
            if (at >= 0 && at < code->token_count && code->tokens[at].kind == C_CHARACTER)
                list_add_once(&others, code->tokens[at].text);
    for (size_t i = 1; i < others.count; i++)
        editor_add(editor, EDIT_VARIABLE, (Span){token, token + 1}, "%s", others.items[i]);
    list_free(&others);
}

void edit_name(Editor *editor, int token, bool is_target)
{
    const Code *code = editor->code;
    Span span = {token, token + 1};
    if (code->tokens[token].kind == C_CHARACTER) {
        edit_character(editor, token);
        return;
    }
    List siblings = siblings_of(code, token);
    for (size_t i = 0; i < siblings.count; i++)
        editor_add(editor, EDIT_SIBLING, span, "%s", siblings.items[i])->prior /=
            1 + (double)i / MOST_SIBLINGS;
    list_free(&siblings);

    const Name *name = code_name_at(code, token), *others[MOST_VARIABLES];
    bool is_constant =
        code->tokens[token].kind == C_NUMBER || (name != NULL && name->kind == NAME_CONSTANT);
    if (!is_constant &&
        (name == NULL || name->kind > NAME_MEMBER || code_is(code, token - 1, ". ->")))
        return;
    int count = code_variables(editor->code, token, is_constant ? number : name->type, others,
                               is_constant ? MOST_FOR_A_NUMBER : MOST_VARIABLES);
    for (int i = 0; i < count; i++) {
        if (others[i] == name || (is_target && others[i]->kind == NAME_CONSTANT))
            continue;
        Edit *edit = editor_add(editor, is_constant ? EDIT_FAR_VALUE : EDIT_VARIABLE, span,
                                "%s", others[i]->text);
        edit->prior /= 1 + (double)i / MOST_VARIABLES;
        if (!is_constant && strcmp(others[i]->type.base, name->type.base) != 0)
            edit->prior /= 2;
        if (code_never_reads(code, others[i]))
            edit->prior = 1;
    }
    for (int value = 0; value <= 1 && name != NULL && type_is_number(name->type); value++)
        if (!is_target)
            editor_add(editor, EDIT_FAR_VALUE, span, "%d", value);
}

// Each of @p from becomes the word at its place in @p to, if that changes two tokens or more.
static void rename_all(Editor *editor, EditKind kind, const char *const from[2],
                       const char *const to[2])
{
    const Code *code = editor->code;
    Text text = {0};
    int changed = 0, first = NONE;
    for (int at = editor->whole.from; at < editor->whole.to; at++) {
        const Token *token = &code->tokens[at];
        int which = strcmp(token->text, from[0]) == 0   ? 0
                    : strcmp(token->text, from[1]) == 0 ? 1
                                                        : NONE;
        if (which != NONE && changed++ == 0)
            first = at;
        text_addf(&text, "%s%s",
                  at > editor->whole.from && token->start > token[-1].end ? " " : "",
                  which != NONE ? to[which] : token->text);
    }
    if (changed >= 2)
        editor_add(editor, kind, editor->whole, "%s", text.data)->token = first;
    free(text.data);
}

void edit_throughout(Editor *editor)
{
    static const char *const signs[][4] = {{"<", ">", "<=", ">="}, {"<=", ">=", "<", ">"},
                                           {"<", ">", ">", "<"},   {"&&", "", "||", ""},
                                           {"||", "", "&&", ""},   {"&&", "||", "||", "&&"},
                                           {"+", "-", "-", "+"},   {"==", "!=", "!=", "=="}};
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        rename_all(editor, EDIT_OPERATOR, signs[i], signs[i] + 2);
    const Code *code = editor->code;
    List done = {0};
    for (int at = editor->whole.from; at < editor->whole.to; at++) {
        const Name *name = code_name_at(code, at), *variables[MOST_RENAMED];
        if (name == NULL || name->kind > NAME_CONSTANT || list_contains(&done, name->text))
            continue;
        list_add(&done, name->text);
        List others = siblings_of(code, at);
        int count = name->kind == NAME_VARIABLE
                        ? code_variables(editor->code, at, name->type, variables, MOST_RENAMED)
                        : 0;
        for (int i = 0; i < count; i++)
            list_add(&others, variables[i]->text);
        for (size_t i = 0; i < others.count; i++) {
            const char *pair[] = {name->text, others.items[i], name->text};
            if (strcmp(pair[0], pair[1]) == 0)
                continue;
            int before = editor->edits->count;
            rename_all(editor, EDIT_SWAP, pair, pair + 1);
            if (editor->edits->count > before && !code_has(code, editor->whole, pair[1]))
                editor->edits->items[before].prior *= 0.7;
        }
        list_free(&others);
    }
    list_free(&done);
}
