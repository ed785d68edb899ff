/**
 * @file
 * The course as its manifest, `exercises/course.json`, describes it.
 */
#ifndef ENGINE_COURSE_H
#define ENGINE_COURSE_H

#include "base/digest.h"
#include "base/text.h"
#include "unit/problem.h"
#include "warden/protocol.h"

#include <jansson.h>

/** Where the manifest is, from the course's root. */
#define MANIFEST_PATH "exercises/course.json"

/** What scales a passed test's share of the points. */
typedef enum {
    CHALLENGE_NONE,   /**< Nothing. */
    CHALLENGE_LENGTH, /**< The answer's length against Case::best. */
    CHALLENGE_TIME    /**< CPU time against Case::best. */
} Challenge;

/** One stage. Its strings live as long as its Course. */
typedef struct Stage {
    const char *id;                 /**< As "tromino/3-central-tromino". */
    char *unit;                     /**< As "tromino". */
    const char *unit_title;         /**< As "A floor with a pillar". */
    const char *title;              /**< The lesson's title. */
    const Problem *problem;         /**< Its input and output. */
    double points;                  /**< Shared among its judge tests and CUnit tests. */
    List edit;                      /**< The files that the student edits, by name. */
    List given;                     /**< Ready-made sources, relative to `exercises/`. */
    const struct Stage **uses;      /**< Earlier stages that it links, directly or not. */
    size_t use_count;               /**< How many. */
    const char *cases;              /**< Its judge tests' file or folder, from the root. */
    const struct JudgeTests *tests; /**< In place of that file: tests already read. Or null. */
    double tolerance;               /**< Case::tolerance of a folder's tests. */
    bool counts_every_pass;   /**< Whether passes that one fixed answer gives earn points. */
    Limits limits;            /**< For each test, unless the test has its own time. */
    long target_ms;           /**< A time shown beside the slowest test's, ungraded; or 0. */
    Challenge challenge;      /**< What scales a test's share. */
    json_t *tiers;            /**< For a challenge: objects with `within` and `share`. */
    double weight;            /**< For a challenge: the shares of a test that has a best. */
    const char *written_file; /**< The edited file that an instructor marks, or null. */
    const char *rubric_file;  /**< Its rubric, in the stage's folder. */
    double written_points;    /**< What it is worth, on top of the points. */
    bool is_plain;            /**< Whether it has a stock comparison and a folder of tests. */
    List derived;             /**< Owns the strings above that are not in the manifest. */
    json_t *entry;            /**< The manifest's entry. */
} Stage;

/** The whole course. */
typedef struct {
    char *root;         /**< The absolute folder that holds the Makefile. */
    Stage *stages;      /**< In teaching order. */
    size_t stage_count; /**< How many. */
    json_t *manifest;   /**< The whole file. */
} Course;

/** Some stages, in teaching order. */
typedef struct {
    const Stage **stages; /**< The caller frees this array. */
    size_t count;         /**< How many. */
} Selection;

/** Reads the manifest under @p root. A fault in it is fatal, and named. */
Course *course_load(const char *root);

/** Frees the course and its stages. */
void course_free(Course *course);

/** The absolute path of what printf would print, taken from the root. The caller frees it. */
char *course_path(const Course *course, const char *pattern, ...) PRINTF_LIKE(2, 3);

/** digest_add_file() for a path from the root. */
void digest_add_course_file(Digest *digest, const Course *course, const char *relative);

/** The title that the instructor has given the course, or null. */
const char *course_title(const Course *course);

/** For a challenge: how many times a test's best still earns the top tier's share. */
double stage_best_tier(const Stage *stage);

/** Whether this copy has the reference solutions. A handout does not. */
bool course_has_solutions(const Course *course);

/**
 * The stages that @p names asks for: ids, short ids or units, parted by commas; all of them
 * for null. An unknown name is fatal, with the nearest one suggested.
 */
Selection course_select(const Course *course, const char *names);

/** The length of a stage's @p id up to the end of its number, as "tromino/3"; or all. */
size_t stage_short_id_length(const char *id);

/** The one stage that @p name means. Anything else is fatal. */
const Stage *course_stage(const Course *course, const char *name);

#endif
