/**
 * @file
 * The values that the student could have written at a place: the material of larger edits.
 */
#ifndef ENGINE_LOCATE_SNIPPETS_H
#define ENGINE_LOCATE_SNIPPETS_H

#include "engine/locate/code.h"

/** The operators that change their operand. */
#define WRITES "= += -= *= /= %= |= &= ^= <<= >>= ++ --"

/** A variable, with any members and indices. */
typedef struct {
    char *text; /**< Its spelling. */
    Type type;  /**< Its type. */
    double
        share; /**< How likely it is to be meant: 1 for the nearest, more if nothing reads it. */
    bool is_name; /**< Whether it is one word. */
} Snippet;

/** Some snippets. `{0}` is none. */
typedef struct {
    Snippet *items; /**< The likeliest first. */
    int count;      /**< How many. */
} Snippets;

/** The variables in sight at a token that agree with @p type, nearest first. Returns how many. */
int code_variables(const Code *code, int where, Type type, const Name **found, int most);

/** Whether the variables in @p span are all in sight at the token @p where. */
bool code_sees(const Code *code, Span span, int where);

/** Whether nothing reads a local variable, which then is likely to be missed somewhere. */
bool code_never_reads(const Code *code, const Name *name);

/** Where the name at @p token ends, with its indices and members. */
int code_chain_end(const Code *code, int token);

/** The type of a name with its indices, members and arguments; else a guess. */
Type code_type(const Code *code, Span span);

/** The token that splits an expression in two, or #NONE. */
int expression_operator(const Code *code, Span span);

/** The variables in sight at @p where, their members, and what @p body spells with them. */
Snippets snippets_at(const Code *code, int where, Span body);

/** Adds a snippet, and takes over its text. One that is there already keeps the larger share. */
void snippets_add(Snippets *snippets, Snippet snippet);

/** Puts the likeliest first, and drops all but @p most. */
void snippets_keep_best(Snippets *snippets, int most);

/** The first snippets that agree with @p type. Returns how many. */
int snippets_of_type(Snippets snippets, Type type, const Snippet **found, int most);

/** Frees the snippets, and leaves none. */
void snippets_free(Snippets *snippets);

#endif
