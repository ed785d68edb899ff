/**
 * @file
 * The class's scores. It keeps a few facts of each result, and leaves the rest in the files.
 */
#ifndef CLASS_GRADEBOOK_H
#define CLASS_GRADEBOOK_H

#include "engine/course/course.h"
#include "engine/result/result.h"

/** One student's grade for one stage. */
typedef struct {
    StageStatus status; /**< How it went. */
    double score;       /**< From the tests. */
    List mistakes;      /**< The ids of those named. */
    char *failed_test;  /**< In words, the first test that fails; or null. */
    bool has_proof;     /**< Whether the written part was handed in. */
    bool is_listed;     /**< Whether the file of marks has a row for it. */
    bool is_marked;     /**< Whether that row has a mark. */
    double mark;        /**< The instructor's, for the written part. */
    char *comment;      /**< The instructor's, or null. */
} Grade;

/** One student's row. */
typedef struct {
    Result header; /**< The result without its stages. */
    char *path;    /**< The result's file. */
    char *student; /**< The name, with a number after it if two students share it. */
    Grade *grades; /**< One for each stage of the course. */
} Row;

/** The whole class. */
typedef struct {
    const Course *course; /**< The instructor's copy. */
    Selection stages;     /**< Those that some result has. */
    double *max_scores;   /**< For each stage of the course, as it was graded. */
    Row *rows;            /**< By name. */
    size_t count;         /**< How many. */
    List notes;           /**< What the instructor should know that is about no one row. */
} Gradebook;

/** Reads result files. One that is damaged, or disagrees with another, is fatal. */
Gradebook gradebook_read(const Course *course, const List *paths);

/** A row's grade for a stage. */
Grade *gradebook_grade(const Gradebook *book, const Row *row, const Stage *stage);

/** What a stage is worth, with its written part; all stages together for null. */
double gradebook_worth(const Gradebook *book, const Stage *stage);

/**
 * A row's points for a stage with its mark, or for all stages with null, to two decimals.
 * Not a number when some of that is ungraded.
 */
double gradebook_points(const Gradebook *book, const Row *row, const Stage *stage);

/** Points as a plain number, or "" for not a number. The caller frees it. */
char *points_text(double points);

/** The text of `gradebook.csv`. The caller frees it. */
char *gradebook_csv(const Gradebook *book);

/** Frees what the gradebook holds. */
void gradebook_free(Gradebook *book);

#endif
