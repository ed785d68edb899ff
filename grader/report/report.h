/**
 * @file
 * Views of a result. None of them runs anything.
 */
#ifndef REPORT_REPORT_H
#define REPORT_REPORT_H

#include "engine/course/course.h"
#include "report/page.h"

/** How much a text report spells out. Each is shorter than the one before. */
typedef enum {
    LAYOUT_FULL,  /**< A line for each stage, and a table of the tests. */
    LAYOUT_BRIEF, /**< A line for each other unit, and one for the tests. */
    LAYOUT_TIGHT, /**< The failure and little else, with its words beside its picture. */
    LAYOUT_BARE   /**< Only the failure, with one mistake explained. */
} Layout;

/** What a text report needs besides the result. */
typedef struct {
    const Course *course;   /**< For lessons' and files' names. */
    const char *work_label; /**< The folder that was graded, as "exercises". */
    const char *file;       /**< The standalone program that was judged, or null. */
    Screen screen;          /**< Where it is shown. */
    Layout layout;          /**< The longest layout to use. */
} ReportSetting;

/**
 * The result for a terminal: progress, the first failure in depth, and the next step. It has
 * the longest layout that fits the screen.
 */
char *report_text(const json_t *result, const ReportSetting *setting);

/** One stage's tests, warnings and failure, as report_text() shows them. */
char *report_stage_text(const json_t *stage, const ReportSetting *setting);

/** The part of report_stage_text() that shows the failure, its mistakes and how to rerun it. */
void report_add_failure(Page *page, const json_t *stage, const ReportSetting *setting);

/** The result as JUnit XML, with a suite for each stage. */
char *report_junit(const json_t *result);

/** How many of a stage's `tests` or `unit_tests` pass. */
size_t report_count_passed(const json_t *tests);

/** A verdict's code spelled out, as "Wrong answer" for "WA". */
const char *verdict_in_words(const char *code);

/** The stage to work on: the first that fails, or else the first not started; or null. */
const json_t *report_current_stage(const json_t *result);

/** The file that the command to reproduce a failure reads, or null. The caller frees it. */
char *report_input_path(const json_t *stage);

#endif
