/**
 * @file
 * Every student's points in every assignment of a term: what `term.csv` and the term's page show.
 */
#ifndef CLASS_TERM_TOTALS_H
#define CLASS_TERM_TOTALS_H

#include "base/list.h"

/** One assignment. */
typedef struct {
    const char *id;  /**< Also the name of its folder, beside the term's page. */
    const char *due; /**< As the syllabus gives it, or null. */
    bool is_graded;  /**< Whether it has a class page yet. */
    double weight;   /**< What its points are multiplied by in the total. */
    double worth;    /**< Its full points before the weight; 0 unless it is graded. */
} TermColumn;

/** One student in one assignment. */
typedef struct {
    double points;  /**< Before the weight. Not a number if there is no grade. */
    char *stem;     /**< Names their page in that assignment; null if they have none. */
    long days_late; /**< Started days, or 0. */
} TermCell;

/** One student. */
typedef struct {
    char *student;   /**< Their name in `term.csv`. */
    TermCell *cells; /**< One for each column. */
    double total;    /**< With the weights. Not a number if the grader failed on them. */
} TermRow;

/** The whole term. */
typedef struct {
    const char *title;   /**< The syllabus's. */
    TermColumn *columns; /**< In the syllabus's order. */
    size_t column_count; /**< How many. */
    TermRow *rows;       /**< By name. */
    size_t count;        /**< How many. */
    List notes;          /**< What the instructor should know, in sentences. */
} Totals;

#endif
