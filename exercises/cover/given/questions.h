/**
 * @file
 * Ready-made: the input of stage cover/1, a DLX file followed by questions about it.
 */
#ifndef COVER_QUESTIONS_H
#define COVER_QUESTIONS_H

#include "dlx_reader.h"

/** The limits of this input. They are low because the stage builds the whole matrix. */
enum {
    QUESTIONS_MAX_SIDE = 5000, /**< Items, and options. */
    QUESTIONS_MAX_COUNT = 1000 /**< Questions. */
};

/** What a question asks for. Its line begins with the name, in lower case, and a colon. */
typedef enum {
    ASK_MATRIX,    /**< The rows of the matrix. */
    ASK_SETS,      /**< The options, read back from the matrix. */
    ASK_OPTIONS,   /**< The options that hold one item. */
    ASK_EDGES,     /**< The edges of the bipartite graph. */
    ASK_TRANSPOSE, /**< The options of the transposed instance. */
    ASK_COVER,     /**< Whether some options are an exact cover. */
    ASK_HIT        /**< Whether some items are an exact hitting set. */
} QuestionKind;

/** One question. */
typedef struct {
    QuestionKind kind; /**< What it asks for. */
    InputLine line;    /**< Where it stands in the text. */
    int *numbers;      /**< The items or options that it names, all different. */
    int count;         /**< How many. */
} Question;

/** An instance with its questions. A file that has none is taken to ask `matrix:`. */
typedef struct {
    Instance instance;   /**< What is asked about. */
    DlxDropped dropped;  /**< Options that were left out, and have no label. */
    Question *questions; /**< In the file's order. */
    int count;           /**< How many. */
} Questions;

/** Fills @p questions, which point into @p text. On a fault it fills @p error instead. */
bool questions_parse(const char *text, Questions *questions, InputError *error);

/** Frees the instance and the questions. */
void questions_free(Questions *questions);

#endif
