/**
 * @file
 * What is asked of every student: the stages, their files and the instructor's tests.
 * It is worked out once for a class.
 */
#ifndef CLASS_ASSIGNMENT_H
#define CLASS_ASSIGNMENT_H

#include "base/digest.h"
#include "class/private_tests.h"

/** One file that students edit. */
typedef struct {
    const Stage *stage; /**< Its stage. */
    const char *file;   /**< Its name. */
    char *path;         /**< As "tromino/5-judge/main.c". */
    char *skeleton;     /**< What students start from. */
    bool is_pdf;        /**< Whether it is the PDF that may stand for the written file. */
    bool has_own_name;  /**< Whether no other stage of the assignment has a file so named. */
} Slot;

/** What the instructor has set for one stage. */
typedef struct {
    bool is_needed;    /**< Whether it is graded, or used by a stage that is. */
    JudgeTests tests;  /**< What replaces the public judge tests; empty to keep them. */
    bool may_stand_in; /**< Whether its solution replaces a student's work that fails. */
    Digest setting;    /**< Of its manifest entry, tests and given files. */
} Task;

/** The assignment. */
typedef struct {
    const Course *course;    /**< The instructor's copy. */
    Selection graded;        /**< The stages that get a column. */
    const char *compiler;    /**< The C compiler. */
    Task *tasks;             /**< One for each stage of the course. */
    Slot *slots;             /**< The edited files of the needed stages. */
    size_t slot_count;       /**< How many. */
    List file_names;         /**< Their names. */
    Digest tools;            /**< Of the grader, the compiler and the code that stages share. */
    int (*await_turn)(void); /**< See ExamOptions. Null unless a crew shares the machine. */
} Assignment;

/** The assignment of the stages that @p stages names, as for course_select(). */
Assignment assignment_make(const Course *course, const char *stages, const char *compiler,
                           const PrivateTests *private_tests);

/** Lets the solutions stand in for the stages that are used and not graded. */
void assignment_lend_stand_ins(Assignment *assignment);

/** The task of one of the course's stages. */
Task *assignment_task(const Assignment *assignment, const Stage *stage);

/** Whether @p text is the slot's skeleton, line ends, final ones and a BOM aside. */
bool slot_is_untouched(const Slot *slot, const char *text);

/** Frees what the assignment holds. */
void assignment_free(Assignment *assignment);

#endif
