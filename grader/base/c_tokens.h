/**
 * @file
 * C and C++ source as tokens. Nothing is expanded, and any text gives some tokens.
 */
#ifndef BASE_C_TOKENS_H
#define BASE_C_TOKENS_H

#include <stdbool.h>
#include <stddef.h>

/** What a token is. Comments and white space are none. */
typedef enum {
    C_END,       /**< The end of the text. */
    C_WORD,      /**< A name or a keyword. */
    C_NUMBER,    /**< With its suffix. */
    C_STRING,    /**< With its quotes. */
    C_CHARACTER, /**< With its quotes. */
    C_DIRECTIVE, /**< A whole line that begins with `#`. */
    C_SIGN       /**< An operator, a bracket or any other character. */
} CTokenKind;

/** One token. It points into the text. */
typedef struct {
    CTokenKind kind;   /**< What it is. */
    const char *start; /**< Its first byte. */
    size_t length;     /**< In bytes. */
    int line;          /**< Where it starts, from 1. */
    int braces;        /**< How many are open around it. A brace is outside its own pair. */
    int parentheses;   /**< The same for parentheses and square brackets. */
} CToken;

/** The first token of @p text. */
CToken c_token_first(const char *text);

/** The token after @p token. After the end comes the end. */
CToken c_token_next(CToken token);

/** Whether @p token is spelled @p text. */
bool c_token_is(CToken token, const char *text);

#endif
