/**
 * @file
 * The file that describes a term. docs/term.md lists its keys.
 */
#ifndef CLASS_TERM_SYLLABUS_H
#define CLASS_TERM_SYLLABUS_H

#include "class/term/moment.h"
#include "engine/course/course.h"

/** One assignment, as the syllabus sets it. Its paths are ready to open. */
typedef struct {
    const json_t *entry; /**< Its object in the file. */
    const char *id;      /**< Names its column and its folders. */
    const char *title;   /**< What Canvas calls it; the id unless given. */
    char *stage_names;   /**< Parted by commas, as course_select() takes them. */
    Selection stages;    /**< The same, looked up. */
    bool has_due;        /**< Whether there is a deadline. */
    Moment due;          /**< The last moment that is on time. */
    double per_day;      /**< The part of the earned points that each started day costs. */
    double days;         /**< After how many days work earns nothing; may be infinite. */
    double weight;       /**< What its points are multiplied by in the total. */
    WallClock clock;     /**< For its times that have no offset. */
    char *times;         /**< The file of submission times, or null. */
    bool is_group_work;  /**< Whether one member's submission counts for the whole group. */
    char *groups;        /**< The file of its own groups, or null for the roster's. */
    char *marks;         /**< Its file or folder of marks, or null for the usual ones. */
} Homework;

/** A term. Its paths are ready to open. */
typedef struct {
    const char *path;    /**< Of the file. */
    json_t *root;        /**< All of it, which holds the strings. */
    const char *title;   /**< The term's. */
    char *roster;        /**< The roster's path, or null. */
    char *private_tests; /**< The folder of private tests, or null. */
    char *adjustments;   /**< The path of `adjustments.csv`, which need not exist. */
    char *markers;       /**< Those who mark proofs, parted by commas; or null. */
    Homework *homework;  /**< The assignments, in the file's order. */
    size_t count;        /**< How many. */
} Syllabus;

/** Reads a syllabus. A fault is fatal, with its line. @p path must outlive the syllabus. */
Syllabus syllabus_read(const Course *course, const char *path);

/** The assignment with this id, or null. */
const Homework *syllabus_find(const Syllabus *syllabus, const char *id);

/** Makes sure that the files which the assignment names are there, now that they are needed. */
void syllabus_check_files(const Syllabus *syllabus, const Homework *homework);

/** Whether @p name is the stage's id, its short id or its unit. */
bool stage_is_called(const Stage *stage, const char *name);

/** Frees what the syllabus holds. */
void syllabus_free(Syllabus *syllabus);

#endif
