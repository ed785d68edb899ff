/**
 * @file
 * Views of a result. None of them runs anything.
 */
#ifndef REPORT_REPORT_H
#define REPORT_REPORT_H

#include "engine/course/cases.h"
#include "engine/result/result.h"
#include "report/page.h"

/** How much a text report spells out. Each is shorter than the one before. */
typedef enum {
    LAYOUT_FULL,  /**< A line for each stage, and a table of the tests. */
    LAYOUT_BRIEF, /**< A line for each other unit, and one for the tests. */
    LAYOUT_TIGHT, /**< The failure and little else, with its words beside its picture. */
    LAYOUT_BARE   /**< Only the grade and the failure, with one mistake explained. */
} Layout;

/** What a text report needs besides the result. */
typedef struct {
    const Course *course;     /**< For lessons' and files' names. */
    const char *work_label;   /**< The folder that was graded, as "exercises". */
    const char *file;         /**< The standalone program that was judged, or null. */
    const JudgeTests *folder; /**< Its tests, if they are a folder's and no stage's. Or null. */
    Screen screen;            /**< Where it is shown. */
    Layout layout;            /**< The longest layout to use. */
    bool is_early;            /**< Whether to stop where the search for suspects has its say. */
} ReportSetting;

/**
 * The result for a terminal: progress, the first failure in depth, and the next step. It has
 * the longest layout that fits the screen. In a pipe, the early text is the start of the whole.
 */
char *report_text(const Result *result, const ReportSetting *setting);

/** One stage's tests, warnings and failure, as report_text() shows them. */
char *report_stage_text(const StageResult *stage, const ReportSetting *setting);

/** The part of report_stage_text() that shows the failure, its mistakes and how to rerun it. */
void report_add_failure(Page *page, const StageResult *stage, const ReportSetting *setting);

/** Adds `FROM=` to a make command, unless the work is in its usual place. */
void report_add_origin(Text *command, const ReportSetting *setting);

/** Appends the command that runs the program on the failure's input. */
void report_add_rerun(Page *page, const StageResult *stage, const ReportSetting *setting);

/** Appends the commands that run a CUnit @p test alone, and that open its hints. */
void report_add_unit_rerun(Page *page, const StageResult *stage, const char *test,
                           const ReportSetting *setting);

/** Appends a suspect's place, source and reason. */
void report_add_suspect(Page *page, const Suspect *suspect);

/** The words before a suspect's place, as firm as its evidence. */
const char *suspect_opening(const Suspect *suspect);

/** A suspect's reason as a sentence. The caller frees it. */
char *suspect_reason(const Suspect *suspect);

/** The first CUnit test that fails, or null. */
const UnitTestResult *report_failed_unit_test(const StageResult *stage);

/** The result as JUnit XML, with a suite for each stage. */
char *report_junit(const Result *result);

/** How many of a stage's judge tests pass. */
size_t report_tests_passed(const StageResult *stage);

/** How many of its CUnit tests do. */
size_t report_unit_tests_passed(const StageResult *stage);

/** A verdict spelled out, as "Wrong answer". */
const char *verdict_in_words(Verdict verdict);

/** The stage to work on: the first that fails, or else the first not started; or null. */
const StageResult *report_current_stage(const Result *result);

/** The folder's test that a stage's failure is on, or null. */
const JudgeTest *report_folder_test(const StageResult *stage, const ReportSetting *setting);

/** The file that the command to reproduce a failure reads, or null. The caller frees it. */
char *report_input_path(const StageResult *stage, const ReportSetting *setting);

#endif
