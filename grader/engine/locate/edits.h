/**
 * @file
 * Small changes that might mend a program. None of them knows any puzzle.
 */
#ifndef ENGINE_LOCATE_EDITS_H
#define ENGINE_LOCATE_EDITS_H

#include "engine/locate/snippets.h"

/** The names that print on standard output. */
#define PRINTERS "printf puts putchar fputs fputc putc fprintf fwrite cout"

/** The words that leave a statement. */
#define JUMPS "return break continue goto"

/** A bound of the edits that borrow code. */
enum {
    SITE_REACH = 400 /**< How many sites away it is looked for. */
};

/** What an edit does. */
typedef enum {
    EDIT_BOUNDARY,     /**< `<` for `<=`. */
    EDIT_COMPARISON,   /**< Any other comparison for one. */
    EDIT_OPERATOR,     /**< An operator for its nearest relative: `-` for `+`, `==` for `=`. */
    EDIT_FAR_OPERATOR, /**< One for any other. */
    EDIT_NUMBER,       /**< A constant for the next, or for its opposite. */
    EDIT_FAR_VALUE,    /**< A constant for a variable or the reverse, or a value doubled. */
    EDIT_OFFSET,       /**< One more or one less. */
    EDIT_VARIABLE,     /**< One variable for another. */
    EDIT_OPERAND,  /**< A value for another in sight, or a value gains an array or a summand. */
    EDIT_SIBLING,  /**< A member, enum constant or function for another of its kind. */
    EDIT_SWAP,     /**< Two things change places, or a name changes throughout. */
    EDIT_PART,     /**< An operand goes. */
    EDIT_NEGATION, /**< A `!` or a minus comes or goes. */
    EDIT_FORCED,   /**< A condition always holds, or never. */
    EDIT_CLAUSE,   /**< A condition gains a part. */
    EDIT_GROUPING, /**< Parentheses or a cast come or go. */
    EDIT_TEXT,     /**< A string says what the answer does. */
    EDIT_FORMAT,   /**< A conversion or the white space of a string changes. */
    EDIT_DELETION, /**< A statement goes. */
    EDIT_START,    /**< A variable gets a first value. */
    EDIT_ELSE,     /**< A statement becomes the `else` of the one before. */
    EDIT_MOVE,     /**< A statement moves. */
    EDIT_DECLARATION, /**< A named constant or a keyword changes. It has no site. */
    EDIT_SIZE,        /**< An array grows. It has no site. */
    EDIT_TYPE,        /**< A type widens. It has no site. */
    EDIT_JUMP,        /**< A `break`, `continue` or `return` is added. */
    EDIT_COPY,        /**< A statement is added that is like another. */
    EDIT_CALL,        /**< A call is added. */
    EDIT_ASSIGNMENT,  /**< An assignment is added. */
    EDIT_GUARD,       /**< A jump is added under a condition. */
    EDIT_KIND_COUNT
} EditKind;

/** One change. */
typedef struct {
    EditKind kind;       /**< What it does. */
    int site;            /**< Where it is switched on; #NONE if it needs a build of its own. */
    int dropped;         /**< For a move, the site of the statement that leaves; else #NONE. */
    Span span;           /**< The tokens that it replaces. */
    char *text;          /**< What replaces them. */
    char *variant;       /**< What the site holds instead when it is on. */
    int token;           /**< The token whose line is blamed. */
    double prior;        /**< From 0 to 1: how often such a change is the true one. */
    double promise;      /**< The same, given which tests reach it. */
    const char *subject; /**< For an edit of a declaration, the name declared; else null. */
    int serial;          /**< Breaks ties, so that every qsort gives one order. */
    bool is_broken;      /**< Whether the compiler rejects it. */
} Edit;

/** Some edits. `{0}` is none. */
typedef struct {
    Edit *items; /**< The edits. */
    int count;   /**< How many. */
} Edits;

/** What edits are being made for. */
typedef struct {
    const Code *code;  /**< The program. */
    Edits *edits;      /**< Where they go. */
    int site;          /**< Theirs. */
    Span whole;        /**< The tokens that a variant is made of. */
    Snippets snippets; /**< What could be written at the site. */
    List texts;        /**< Holds what editor_text() returns. */
} Editor;

/** An editor for a site; with #NONE, for edits that need builds of their own. */
Editor editor_open(const Code *code, Edits *edits, int site);

/** Frees the snippets, and what editor_text() returned. */
void editor_close(Editor *editor);

/** The spelling of @p span, until the editor is closed. */
const char *editor_text(Editor *editor, Span span);

/** Adds the edit that puts what printf would print for @p span. It is valid until the next. */
Edit *editor_add(Editor *editor, EditKind kind, Span span, const char *pattern, ...)
    PRINTF_LIKE(4, 5);

/** Gives an edit the @p variant, which it takes over. */
void edit_set_variant(Edit *edit, char *variant);

/** Whether a call of @p function would link. */
bool editor_may_call(const Code *code, const Name *function);

/** Adds the edits of the operators and operands in Editor::whole. */
void edit_expression(Editor *editor, SiteKind kind);

/** Adds the edits that put another name for the one at @p token. */
void edit_name(Editor *editor, int token, bool is_target);

/** Adds the edits that put one of Editor::snippets for a variable with its members and indices. */
void edit_operand(Editor *editor, Span span);

/** Adds the edits that add one of Editor::snippets to a number, as an index needs its start. */
void edit_summand(Editor *editor, Span span);

/** Adds the edits that call another function with what a call has, or with what is in sight. */
void edit_callee(Editor *editor, Span call);

/** A call of @p function on the snippets that fit, or null. The caller frees it. */
char *snippets_call(const Code *code, Snippets snippets, const Name *function);

/** Adds the edits that give a term a factor, as a row needs, or a count that should be of bytes. */
void edit_scale(Editor *editor, Span term);

/** Adds the edits that change a name or an operator throughout Editor::whole. */
void edit_throughout(Editor *editor);

/** Adds the edits of the conversions and white space in the string at @p token. */
void edit_string(Editor *editor, int token);

/** Adds edits of the site's strings, so that it prints @p due where it printed @p printed. */
void edit_wording(Editor *editor, const char *printed, const char *due);

/** A token at which just those names are in sight that the site sees. */
int editor_place(const Editor *editor);

/** The sites of the same file in order of distance; null for a @p rank that falls outside it. */
const Site *editor_nearby(const Editor *editor, int rank);

/** Conditions that may be missing at the site: those near it, and tests of its snippets. */
Snippets editor_conditions(Editor *editor, int most);

/** Adds the edits of a condition as a whole. Those of its parts must be the last so far. */
void edit_condition(Editor *editor);

/** Adds the edit that puts a statement into the site, which is a gap. */
Edit *editor_insert(Editor *editor, EditKind kind, const char *pattern, ...) PRINTF_LIKE(3, 4);

/** Whether a gap is the first or the last of its block. */
bool gap_is_at_edge(const Site *gap);

/** Adds the statements that might be missing in a gap. Its neighbors' edits must be there. */
void edit_gap(Editor *editor);

/** Adds the edits of the site's statement as a whole. */
void edit_statement(Editor *editor);

/** Adds the edits of start values, and those that need builds of their own. */
void edit_declarations(const Code *code, Edits *edits);

/** Adds every edit of the sites that have a share above 0 in @p suspicion. */
void edits_propose(const Code *code, const double *suspicion, Edits *edits);

/** Puts the most promising first, and drops repeats and those that promise nothing. */
void edits_order(Edits *edits);

/** The text of the edit's file with the edit made, and every line where it was. */
char *edit_make(const Code *code, const Edit *edit);

/** The blamed line as edited, for people. The caller frees it. */
char *edit_show(const Code *code, const Edit *edit);

/** Frees the edits, and leaves none. */
void edits_free(Edits *edits);

#endif
