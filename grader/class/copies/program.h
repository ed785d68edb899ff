/**
 * @file
 * What each student wrote for one stage, and how much of that is their own.
 */
#ifndef CLASS_COPIES_PROGRAM_H
#define CLASS_COPIES_PROGRAM_H

#include "base/digest.h"
#include "class/gradebook.h"

/** The limits of the comparison, in tokens. */
enum {
    SHORTEST_RUN = 24,  /**< Shorter likenesses come by chance. */
    FEWEST_TOKENS = 60, /**< A pair that shares fewer shows nothing. */
    MOST_TOKENS = 20000 /**< The rest of a longer program is not compared. */
};

/** One token that counts. Braces, semicolons, qualifiers and directives do not. */
typedef struct {
    const char *start;  /**< In its file's text. */
    size_t length;      /**< In bytes. */
    size_t file;        /**< Which of the program's files. */
    bool is_name;       /**< Whether it is a name or a constant, of which all are alike. */
    bool is_discounted; /**< Whether it is the skeleton's, or common in the class. */
} CopyToken;

/** One submission's C files for one stage. */
typedef struct {
    const Row *row;    /**< Whose. Null for the skeleton. */
    const char *group; /**< Their group on the roster, or "". */
    List names;        /**< The files' names. */
    List texts;        /**< What each holds. */
    CopyToken *tokens; /**< Of all files, in order. */
    size_t count;      /**< How many. */
    size_t own_count;  /**< How many are not discounted. */
    size_t added;      /**< How many are not the skeleton's. */
    Digest shape;      /**< Of those. Renaming and reformatting do not change it. */
} Program;

/** All the programs of one stage. */
typedef struct {
    const Stage *stage; /**< The stage. */
    Program skeleton;   /**< What everybody began with. */
    Program *programs;  /**< Those that were started, in the gradebook's order. */
    size_t count;       /**< How many. */
} StagePrograms;

/** Adds a file to a program that has no tokens yet, if it is a C source or header. */
void program_add_file(Program *program, const char *name, const char *text);

/** The student or the group whose it is. Not for the skeleton. */
const char *program_owner(const Program *program);

/** Code that more of a stage's programs hold than this is common. */
size_t programs_common_limit(const StagePrograms *stage);

/** Finds the tokens, and discounts the skeleton's and the common ones. */
void programs_discount(StagePrograms *stage);

/** The tokens that are not discounted, one to a line. The caller frees the text. */
char *program_own_code(const Program *program);

/** Frees what the stage's programs hold. */
void programs_free(StagePrograms *stage);

#endif
