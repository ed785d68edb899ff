#include "engine/locate/snippets.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_VARIABLES = 16,
    MOST_MEMBERS = 12,
    MOST_SPELLED = 16,
    LONGEST_SNIPPET = 14,
    // How many tokens away a snippet is looked for.
    REACH = 250,
    // The snippet of this rank is half as likely as the first.
    HALF_RANK = 6
};

static const Type number = {"int", 0, true, false};
static const double unread_share = 4, member_share = 0.55;

int code_variables(const Code *code, int where, Type type, const Name **found, int most)
{
    int count = 0;
    for (int i = code->name_count - 1; i >= 0 && count < most; i--) {
        const Name *name = &code->names[i];
        bool is_own =
            code->snapshot->files[code->tokens[name->token].file].owner != OWNER_COURSE;
        if (name->kind <= NAME_CONSTANT && is_own && span_holds(name->scope, where) &&
            !span_holds(name->value, where) &&
            (type.base == NULL || types_agree(name->type, type)) &&
            code_lookup(code, name->text, where) == name)
            found[count++] = name;
    }
    return count;
}

bool code_sees(const Code *code, Span span, int where)
{
    for (int at = span.from; at < span.to; at++) {
        const Name *name = code_is(code, at - 1, ". ->") ? NULL : code_name_at(code, at);
        const Name *there = name != NULL ? code_lookup(code, name->text, where) : NULL;
        if (name != there && (there == NULL || !types_agree(name->type, there->type)))
            return false;
    }
    return true;
}

Type code_type(const Code *code, Span span)
{
    if (span.from >= span.to ||
        code_is(code, span.from, "{ & NULL nullptr stdin stdout endl") ||
        code_is(code, span.to - 1, "}") || code->tokens[span.from].kind == C_STRING) {
        bool is_address = span.from < span.to && code_is(code, span.from, "&");
        return is_address ? (Type){"&", 1, false, false} : (Type){0};
    }
    int sign = expression_operator(code, span);
    if (sign != NONE)
        return code_is(code, sign, "+ - * /") ? code_type(code, (Span){span.from, sign})
                                              : number;
    int stars = 0;
    while (code_is(code, span.from + stars, "*"))
        stars++;
    Type type = number;
    for (int at = span.from + stars; at < span.to; at = code_skip(code, at)) {
        const Name *name = code_name_at(code, at);
        if (name != NULL)
            type = name->type;
        else if (code_is(code, at, "malloc calloc realloc"))
            type = (Type){0};
        else if (code->tokens[at].kind == C_WORD ||
                 (code_is(code, at, "[") && --type.depth < 0))
            type = number;
    }
    type.depth = type.depth > stars ? type.depth - stars : 0;
    return type;
}

int code_chain_end(const Code *code, int token)
{
    int end = token + 1;
    while (code_is(code, end, "[ . ->"))
        end = code_is(code, end, "[") ? code_skip(code, end) : end + 2;
    return end;
}

bool code_never_reads(const Code *code, const Name *name)
{
    for (int at = name->token + 1; name->is_local && at < name->scope.to; at++) {
        if (strcmp(code->tokens[at].text, name->text) != 0 || code_is(code, at - 1, ". ->"))
            continue;
        bool is_set = code_is(code, at + 1, "=") && !code_is(code, at - 1, "*");
        if (!is_set && !(code_is(code, at - 2, "void") && code_is(code, at + 1, ";")))
            return false;
    }
    return name->is_local;
}

void snippets_add(Snippets *snippets, Snippet snippet)
{
    for (Snippet *known = snippets->items; known < snippets->items + snippets->count; known++) {
        if (strcmp(known->text, snippet.text) == 0) {
            known->share = known->share < snippet.share ? snippet.share : known->share;
            free(snippet.text);
            return;
        }
    }
    APPEND(snippets->items, snippets->count, snippet);
}

// A struct is named just before its braces or just after them.
static void add_members(const Code *code, Snippets *snippets, Snippet whole)
{
    if (whole.type.is_numeric || whole.type.depth > 1 || whole.type.base == NULL)
        return;
    int count = 0;
    for (const Name *name = code->names; name < code->names + code->name_count; name++)
        if (name->kind == NAME_MEMBER && count < MOST_MEMBERS &&
            (code_is(code, name->group - 1, whole.type.base) ||
             code_is(code, code_skip(code, name->group), whole.type.base)))
            snippets_add(snippets,
                         (Snippet){format("%s%s%s", whole.text,
                                          whole.type.depth > 0 ? "->" : ".", name->text),
                                   name->type,
                                   .share = whole.share * member_share / (1 + 0.05 * count++)});
}

// What is written nearest is likeliest to be meant.
static void add_spelled(const Code *code, Snippets *snippets, int where, Span body)
{
    List seen = {0};
    for (int rank = 0; rank < 2 * REACH && seen.count < MOST_SPELLED; rank++) {
        int at = where + (rank % 2 == 0 ? rank / 2 : -1 - rank / 2);
        const Name *name = span_holds(body, at) && !code_is(code, at - 1, ". ->")
                               ? code_name_at(code, at)
                               : NULL;
        if (name == NULL || name->kind > NAME_CONSTANT)
            continue;
        Span span = {at, name->token == at ? at + 1 : code_chain_end(code, at)};
        if (span.to > at + LONGEST_SNIPPET || span.to > body.to ||
            code_is(code, span.to, "(") || code_has(code, span, WRITES) ||
            span_holds(name->value, where) || !code_sees(code, span, where))
            continue;
        Text text = {0};
        code_spell(code, span, &text);
        double share = 1 / (1 + (double)seen.count / HALF_RANK);
        list_add_once(&seen, text.data);
        snippets_add(snippets,
                     (Snippet){text.data, code_type(code, span), share, span.to == at + 1});
    }
    list_free(&seen);
}

static int by_share(const void *one, const void *other)
{
    const Snippet *a = one, *b = other;
    return a->share != b->share ? (a->share < b->share ? 1 : -1) : strcmp(a->text, b->text);
}

void snippets_keep_best(Snippets *snippets, int most)
{
    if (snippets->count > 0)
        qsort(snippets->items, (size_t)snippets->count, sizeof(Snippet), by_share);
    while (snippets->count > most)
        free(snippets->items[--snippets->count].text);
}

Snippets snippets_at(const Code *code, int where, Span body)
{
    Snippets snippets = {0};
    const Name *names[MOST_VARIABLES];
    int count = code_variables(code, where, (Type){0}, names, MOST_VARIABLES);
    for (int i = 0; i < count; i++)
        snippets_add(&snippets, (Snippet){must_copy(names[i]->text), names[i]->type,
                                          code_never_reads(code, names[i])
                                              ? unread_share
                                              : 0.8 / (1 + (double)i / HALF_RANK),
                                          .is_name = true});
    add_spelled(code, &snippets, where, body);
    for (int depth = 0, done = 0; depth < 2; depth++)
        for (int end = snippets.count; done < end; done++)
            add_members(code, &snippets, snippets.items[done]);
    snippets_keep_best(&snippets, snippets.count);
    return snippets;
}

int snippets_of_type(Snippets snippets, Type type, const Snippet **found, int most)
{
    int count = 0;
    for (int i = 0; i < snippets.count && count < most; i++)
        if (types_agree(snippets.items[i].type, type))
            found[count++] = &snippets.items[i];
    return count;
}

void snippets_free(Snippets *snippets)
{
    snippets_keep_best(snippets, 0);
    free(snippets->items);
    *snippets = (Snippets){0};
}
