/**
 * @file
 * What the readers of declarations and of statements share.
 */
#ifndef ENGINE_LOCATE_PARSER_H
#define ENGINE_LOCATE_PARSER_H

#include "engine/locate/code.h"

/** Where the reading stands. It is copied for each body. */
typedef struct {
    Code *code;     /**< What is being filled in. */
    Site around;    /**< What a site here would say of its surroundings. */
    int scope_end;  /**< Where the names declared here go out of sight. */
    int group;      /**< The brace that opens the struct being read, or #NONE. */
    int depth;      /**< How many bodies are open. */
    bool has_sites; /**< Whether the code is the student's. */
} Parser;

/** Reads declarations outside any function. */
void parse_declarations(Parser parser, Span span);

/** Reads the declaration that @p span begins with. Returns its end, or #NONE if there is none. */
int parse_declaration(const Parser *parser, Span span);

/** Reads the block that opens at @p brace. */
void parse_block(Parser parser, int brace);

/** Adds a site, unless the code is not the student's. Returns it, or null. */
Site *parser_add_site(const Parser *parser, SiteKind kind, Span span);

/** Whether a token can only begin a type. */
bool begins_type(const Code *code, int token);

#endif
