/**
 * @file
 * The class's scores. It keeps a few facts of each result, and leaves the rest in the files.
 */
#ifndef CLASS_GRADEBOOK_H
#define CLASS_GRADEBOOK_H

#include "class/student.h"
#include "engine/course/course.h"
#include "engine/result/result.h"

/** Why a proof has no mark that counts, though one was given. */
typedef enum {
    DOUBT_NONE,    /**< There is no such reason. */
    DOUBT_LAPSED,  /**< The proof has changed since it was marked. */
    DOUBT_CONFLICT /**< Two markers disagree. */
} MarkDoubt;

/** One student's grade for one stage. */
typedef struct {
    StageStatus status;    /**< How it went. */
    double score;          /**< From the tests. */
    List mistakes;         /**< The ids of those named. */
    char *failed_test;     /**< In words, the first test that fails; or null. */
    bool lacks_sanitizers; /**< Whether memory errors could not be looked for. */
    bool has_proof;        /**< Whether the written part was handed in. */
    bool is_listed;        /**< Whether the file of marks has a row for it. */
    bool is_marked;        /**< Whether that row has a mark. */
    double mark;           /**< The instructor's, for the written part. */
    char *comment;         /**< The instructor's, or null. */
    MarkDoubt doubt;       /**< Unless none, the proof counts as not marked. */
    char *proof_id;        /**< A fingerprint of the written part, or null. */
    char *proof_pdf;       /**< The path of the written part, if that is a PDF; else null. */
    List stand_ins; /**< The ids of the earlier stages for which the reference stood in. */
} Grade;

/** One change that the instructor has made to a student's grade, or a remark. */
typedef struct {
    const Stage *stage; /**< Null if it is about the whole assignment. */
    double add;         /**< Points to add, or 0. */
    bool is_set;        /**< Whether the points are overridden. */
    double set;         /**< By how many. */
    char *effect;       /**< In words, as "2 points added."; "" for a mere remark. */
    char *reason;       /**< The instructor's comment, or "". It may have several lines. */
} Adjustment;

/** When the work came. All zero outside a term. */
typedef struct {
    bool is_unknown; /**< Whether there is a deadline, but no time of submission. */
    long days;       /**< Started days past the student's own deadline, or 0. */
    double penalty;  /**< The part of the earned points that this costs, from 0 to 1. */
    char *words;     /**< Sentences for the student's page; null unless the work is late. */
} Lateness;

/** One student's row. */
typedef struct {
    Result header; /**< The result without its stages. */
    char *path;    /**< The result's file. */
    char *student; /**< The name, with a number after it if two students share it. */
    Grade *grades; /**< One for each stage of the course. */

    Lateness lateness;       /**< When the work came. */
    Adjustment *adjustments; /**< In the order of the instructor's file. */
    size_t adjustment_count; /**< How many. */
    char *group;             /**< The group that shares the result, or null. Each has a row. */
    List partners;           /**< The names of its other members. */
} Row;

/** The whole class. */
typedef struct {
    const Course *course; /**< The instructor's copy. */
    const char *title;    /**< In a term: its title and the assignment's id. Else null. */
    Selection stages;     /**< Those that some result has. */
    double *max_scores;   /**< For each stage of the course, as it was graded. */
    Row *rows;            /**< By name. */
    size_t count;         /**< How many. */
    List notes;           /**< What the instructor should know that is about no one row. */
} Gradebook;

/** Reads result files. One that is damaged, or disagrees with another, is fatal. */
Gradebook gradebook_read(const Course *course, const List *paths);

/** A gradebook with a row for each student, and no grades. */
Gradebook gradebook_of_names(const Course *course, const Students *found);

/** Appends a copy of a row's result and marks, and returns it. The rows may move. */
Row *gradebook_copy_row(Gradebook *book, size_t place);

/** Frees what a row holds. */
void gradebook_free_row(const Gradebook *book, Row *row);

/** A row's grade for a stage. */
Grade *gradebook_grade(const Gradebook *book, const Row *row, const Stage *stage);

/** What a stage is worth, with its written part; all stages together for null. */
double gradebook_worth(const Gradebook *book, const Stage *stage);

/**
 * A row's points for a stage, or for all stages with null, to two decimals: with the mark, the
 * late penalty and the adjustments. Not a number when some of that is ungraded.
 */
double gradebook_points(const Gradebook *book, const Row *row, const Stage *stage);

/**
 * The points of the stage at @p place in Gradebook::stages, for a system that adds the stages up
 * itself. The last stages also carry what was adjusted for the whole assignment.
 */
double gradebook_share(const Gradebook *book, const Row *row, size_t place);

/** Points as a plain number, or "" for not a number. The caller frees it. */
char *points_text(double points);

/** The text of `gradebook.csv`. The caller frees it. */
char *gradebook_csv(const Gradebook *book);

/** Frees what the gradebook holds. */
void gradebook_free(Gradebook *book);

#endif
