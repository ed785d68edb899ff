/**
 * @file
 * A program as tokens, declared names, and the sites where an edit can be switched on.
 *
 * This is no compiler's view: nothing is expanded, and types are guessed. It need only be right
 * most of the time, since the compiler has the last word on every edit.
 */
#ifndef ENGINE_LOCATE_CODE_H
#define ENGINE_LOCATE_CODE_H

#include "base/c_tokens.h"
#include "engine/run/snapshot.h"

/** Appends a value to an array that doubles as it grows. */
#define APPEND(array, count, ...)                                                              \
    do {                                                                                       \
        if (((count) & ((count)-1)) == 0)                                                      \
            (array) = must_resize((array), 2 * (size_t)(count) + 1, sizeof *(array));          \
        (array)[(count)] = (__VA_ARGS__);                                                      \
        (count)++;                                                                             \
    } while (0)

/** A value that any index may have. */
enum {
    NONE = -1 /**< It names nothing. */
};

/** Tokens in a row. */
typedef struct {
    int from; /**< The first. */
    int to;   /**< The one after the last. */
} Span;

/** One token. Each file's last is a #C_END. */
typedef struct {
    char *text;      /**< Its spelling. */
    CTokenKind kind; /**< What it is. */
    int file;        /**< In the snapshot. */
    int line;        /**< From 1. */
    size_t start;    /**< Its first byte in the file. */
    size_t end;      /**< The byte after its last. */
    int closer; /**< For an opening bracket, the one that closes it; else the token itself. */
} Token;

/** What is known of a type. `{0}` is nothing. */
typedef struct {
    const char *base; /**< The last word of its specifiers. */
    int depth;        /**< Its stars and dimensions. */
    bool is_numeric;  /**< Whether the base is a number or an enum. */
    bool is_real;     /**< Whether that is `float` or `double`. */
} Type;

/** What a name stands for. */
typedef enum {
    NAME_VARIABLE,
    NAME_MEMBER,
    NAME_CONSTANT,
    NAME_FUNCTION,
    NAME_TYPE
} NameKind;

/** One declared name. */
typedef struct {
    NameKind kind;    /**< What it stands for. */
    const char *text; /**< Its spelling. */
    int token;        /**< Where it is declared; for a macro, the directive. */
    Type type;        /**< For a function, that of its result. */
    Span scope;       /**< Where it can be used alone. */
    int group;        /**< The bracket that opens its struct, enum or parameters; or #NONE. */
    Span specifiers;  /**< As `static const int`. */
    Span suffix;      /**< Its dimensions, or a function's parameters. */
    Span value;       /**< Its initializer; empty without one. */
    int gap;          /**< The site where a variable can be given another start, or #NONE. */
    bool is_local;    /**< Whether it is declared in a function, or is a parameter. */
} Name;

/** What stands at a site. */
typedef enum {
    SITE_STATEMENT, /**< One without a body, with its semicolon. */
    SITE_CONDITION, /**< That of an `if` or a loop. */
    SITE_EFFECT,    /**< The first or last part of a `for`. */
    SITE_VALUE,     /**< An initializer, or what a `switch` looks at. */
    SITE_GAP,       /**< Nothing: a place between statements. */
    SITE_SKIP,      /**< Nothing: the place before a statement that could be passed over. */
    SITE_START /**< Nothing: the place after a global variable, before the program starts. */
} SiteKind;

/** A place where an edit can be switched on. Sites are in order, and never overlap. */
typedef struct {
    SiteKind kind;     /**< What stands there. */
    Span span;         /**< Its tokens. */
    int function;      /**< The one that holds it, or #NONE. */
    int name;          /**< For an initializer, the variable; else #NONE. */
    Span previous;     /**< The statement before it in its block; empty if there is none. */
    Span next;         /**< For a gap or a skip: the statement after it, or empty. */
    Span block;        /**< The body that holds it, with its braces if it has any. */
    Span owner;        /**< The statement whose body that is. */
    int chain;         /**< The first `if` of the chain that ends at or before it, or #NONE. */
    bool is_bare;      /**< Whether that body has no braces. */
    bool is_in_loop;   /**< Whether `continue` may stand there. */
    bool is_in_switch; /**< Whether a `switch` is around it. */
    bool is_plain;     /**< Whether the compiler rejects a switch there. */
} Site;

/** A function with a body. */
typedef struct {
    int name;      /**< Among the names. */
    Span body;     /**< With its braces. */
    bool is_given; /**< Whether it is just as in the skeleton. */
    bool is_stub;  /**< Whether it is, although it was left to be written. */
} Function;

/** A program's headers, and the student's files. */
typedef struct {
    const Snapshot *snapshot; /**< What was read. */
    Token *tokens;            /**< Headers first. */
    int token_count;          /**< How many. */
    Name *names;              /**< In order of declaration. */
    int name_count;           /**< How many. */
    Site *sites;              /**< In the student's files. */
    int site_count;           /**< How many. */
    Function *functions;      /**< In the student's files. */
    int function_count;       /**< How many. */
    List spellings;           /**< Holds the names of macros. */
} Code;

/** Whether a token is spelled as one of @p choices, which are parted by spaces. */
bool code_is(const Code *code, int token, const char *choices);

/** The token after this one, or after the brackets that it opens. */
int code_skip(const Code *code, int token);

/** The first token outside brackets that is one of @p choices; else the span's end. */
int code_find(const Code *code, Span span, const char *choices);

/** Whether any token of @p span, in brackets or not, is one of @p choices. */
bool code_has(const Code *code, Span span, const char *choices);

/** The tokens between an opening bracket and its closer. */
Span code_inside(const Code *code, int opener);

/** Appends the tokens on one line, without comments. */
void code_spell(const Code *code, Span span, Text *text);

/** Whether two spans, of the same program or of two, have the same tokens. */
bool code_equals(const Code *code, Span span, const Code *other_code, Span other);

/** Whether @p span holds @p token. */
bool span_holds(Span span, int token);

/** What @p text means at the token @p where, or null. */
const Name *code_lookup(const Code *code, const char *text, int where);

/** What a word stands for: a member after a dot or an arrow, else as code_lookup(). Null if unknown. */
const Name *code_name_at(const Code *code, int token);

/** Whether a value of one type could well stand for one of the other. */
bool types_agree(Type one, Type other);

/** Whether @p type is a number, and no pointer or array. */
bool type_is_number(Type type);

#endif
