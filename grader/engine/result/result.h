/**
 * @file
 * The result of a grading, which every report is a view of. docs/commands.md describes its JSON.
 *
 * A result owns all that it points to, and its strings are safe to show. A string is null only
 * where its comment says so. A new field needs a member here and a row in result.c.
 */
#ifndef ENGINE_RESULT_RESULT_H
#define ENGINE_RESULT_RESULT_H

#include "base/list.h"
#include "draw/picture.h"
#include "unit/judgement.h"

/** One judge test. */
typedef struct {
    char *name;      /**< As "01". */
    Verdict verdict; /**< Means nothing if the test was not run; see test_passed(). */
    bool is_not_run; /**< Whether grading stopped before it: it neither passes nor fails. */
    long time_ms;    /**< CPU time. */
    long memory_kb;  /**< Peak resident memory. */
    char *message;   /**< What is wrong; null if nothing is, or the test is private. */
    long length;     /**< The answer's, in a challenge scored by length; else 0. */
    double best;     /**< The length or time that a challenge compares with; else 0. */
    double share;    /**< Where there is a best: the part of its points that the test earns. */
} TestResult;

/** One CUnit test. */
typedef struct {
    char *name;      /**< The test function's. */
    bool passed;     /**< False too if it was not run. */
    bool is_not_run; /**< Whether grading stopped before it: it neither passes nor fails. */
    char *message;   /**< What is wrong, or null. */
} UnitTestResult;

/** A mistake that a detector found. */
typedef struct {
    char *id;      /**< As "greedy". */
    char *input;   /**< One that shows it, or "". */
    char *message; /**< What the program does wrong. */
    char *lesson;  /**< The path of the lesson to read. */
    char *section; /**< The heading in it. */
} NamedMistake;

/** A line of the student's that may hold the fault. */
typedef struct {
    char *file;   /**< As reports name it. */
    long line;    /**< Counted from 1. */
    char *reason; /**< Why it is suspected. */
    bool is_sure; /**< Whether the evidence leaves no doubt. */
    char *source; /**< The line's text, without its indentation. */
    char *edit; /**< The same as mended, or null. It gives the answer away: no report has it. */
} Suspect;

/** Where and why a run broke. */
typedef struct {
    char *file;  /**< Where, or "". */
    long line;   /**< Where, or 0. */
    char *cause; /**< In a plain sentence. */
    char *calls; /**< The student's lines on the stack, innermost first; null unless several. */
} CrashSite;

/** What failed. */
typedef enum {
    FAILURE_COMPILE,
    FAILURE_TEST,
    FAILURE_UNIT_TEST
} FailureKind;

/** The one failure of a stage that is described in depth. */
typedef struct {
    FailureKind kind;   /**< What failed. */
    char *message;      /**< What is wrong. */
    Verdict verdict;    /**< For all but a CUnit test. */
    char *test;         /**< The test's name; null if the input is no test's. */
    char *input;        /**< The smallest failing input found, or null. */
    char *output;       /**< The start of what was printed, or null. */
    char *log;          /**< The compiler's output, or null. */
    bool is_sanitized;  /**< Whether only the sanitized build fails. */
    CrashSite *crash;   /**< Null if nothing broke. */
    char *picture_text; /**< The failure drawn without color, or null. */
    char *picture_svg;  /**< The same as an SVG document, or null. */
    Picture *picture;   /**< What those two were drawn from. Null too if read from a report. */
} Failure;

/** Where a student stands in a stage. */
typedef enum {
    STATUS_UNGRADED, /**< There is no result. No report has such a stage. */
    STATUS_PASSED,
    STATUS_FAILED,
    STATUS_BLOCKED,
    STATUS_NOT_STARTED,
    STATUS_COUNT
} StageStatus;

/** One stage's part of a result. */
typedef struct {
    char *id;                   /**< As "tromino/5-judge". */
    char *title;                /**< From the manifest. */
    StageStatus status;         /**< How it went. */
    double score;               /**< Only a lower bound if some tests were not run. */
    double max_score;           /**< What its tests are worth. */
    TestResult *tests;          /**< The judge tests. */
    size_t test_count;          /**< How many. */
    UnitTestResult *unit_tests; /**< The CUnit tests. */
    size_t unit_test_count;     /**< How many. */
    long tests_not_run;         /**< How many of both kinds were not run. */
    NamedMistake *mistakes;     /**< Most likely first. */
    size_t mistake_count;       /**< How many. */
    Suspect *suspects;          /**< Most likely first. */
    size_t suspect_count;       /**< How many. */
    List warnings;              /**< The compiler's. */
    List notes;                 /**< Remarks, such as a leak. */
    bool lacks_sanitizers;      /**< Whether memory errors could not be looked for. */
    long target_ms;             /**< An ungraded time to aim for, or 0. */
    Failure *failure;           /**< Null if there is none to show. */
    char *blocked_by;           /**< The earlier stage's id; null unless blocked. */
    char *files;      /**< A fingerprint of what was graded. Null if read from a report. */
    char *key;        /**< In a class: a fingerprint of all that this depends on. Else null. */
    char *setting;    /**< In a class: one of the instructor's part of that. Else null. */
    char *proof;      /**< In a class: the written part, if handed in. Else null. */
    char *proof_id;   /**< In a class: a fingerprint of that part. Else null. */
    char *proof_pdf;  /**< In a class: the name of its PDF, beside the result. Else null. */
    List stand_ins;   /**< In a term: the earlier stages for which the reference stood in. */
    bool is_searched; /**< In a class: whether the search for suspects is done. */
    char *mend; /**< In a class: the first suspect's edit, for the instructor. Else null. */
} StageResult;

/** A file that a student handed in. */
typedef struct {
    char *path; /**< As reports name it. */
    char *text; /**< With line feeds for line ends. A very long one is cut. */
} HandedFile;

/** A whole result. `{0}` is the empty one. */
typedef struct {
    double score;          /**< Over all stages. */
    double max_score;      /**< Over all stages. */
    StageResult *stages;   /**< In the order of the course. */
    size_t stage_count;    /**< How many. */
    char *error;           /**< In place of all the above: why the grader failed. Else null. */
    char *student;         /**< In a class: whose it is. Else null, and the rest is unused. */
    char *lms;             /**< "moodle" or "canvas" if that system named the files; else "". */
    char *lms_id;          /**< The student's number in that system, or "". */
    char *lms_file;        /**< From Canvas, the upload that feedback answers; else null. */
    char *stem;            /**< Names the student's result and page. */
    bool is_isolated;      /**< Whether the sandbox was on. */
    List submission_notes; /**< Remarks on the files that were handed in. */
    HandedFile *sources;   /**< The student's own code. An older result has none. */
    size_t source_count;   /**< How many. */
} Result;

/** A status as reports spell it, such as "not-started". */
const char *status_name(StageStatus status);

/** Whether a judge test was run and accepted. */
bool test_passed(const TestResult *test);

/** Appends a copy of @p stage, and adds its points to the totals. Returns the copy. */
StageResult *result_add_stage(Result *result, const StageResult *stage);

/** Makes @p stage blocked by the stage @p earlier: it earns nothing, and is accused of nothing. */
void stage_result_block(StageResult *stage, const char *earlier);

/** The JSON report. The caller frees it. */
char *result_json(const Result *result);

/** Reads a JSON report. False, with @p result empty, if it is missing, damaged or not format 1. */
bool result_load(const char *path, Result *result);

/** A stage's result as text for the cache, with its picture as data. The caller frees it. */
char *stage_result_pack(const StageResult *stage);

/** Reads what stage_result_pack() gave. False, with @p stage empty, for null or other text. */
bool stage_result_unpack(const char *text, StageResult *stage);

/** Frees what @p stage holds, and leaves it empty. */
void stage_result_free(StageResult *stage);

/** Frees what @p result holds, and leaves it empty. */
void result_free(Result *result);

#endif
