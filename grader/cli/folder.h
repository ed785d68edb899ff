/**
 * @file
 * A folder of tests named on the command line, as a stage that is in no manifest.
 */
#ifndef CLI_FOLDER_H
#define CLI_FOLDER_H

#include "cli/subcommand.h"
#include "engine/course/cases.h"

// clang-format off
/** The options that folder_stage_open() reads. */
#define FOLDER_OPTIONS \
    {"tests", "FOLDER", "or a folder of X.in with X.out or X.ans, or NN with NN.a"}, \
    {"compare", "HOW", "tokens (the default), exact, or a tolerance such as 1e-6"}, \
    {"reference", "PATH", "a program that supplies the folder's missing answers"}, \
    {"time-ms", "N", "the folder's time limit; 2000 if not given"}, \
    {"memory-mb", "N", "the folder's memory limit; 256 if not given"}
// clang-format on

/** The limits of a program that has no stage. */
enum {
    DEFAULT_TIME_MS = 2000, /**< For each test. */
    DEFAULT_MEMORY_MB = 256 /**< Also for its stack. */
};

/** The stage, and what it points to. */
typedef struct {
    Stage stage;      /**< Each test is worth a point. */
    JudgeTests tests; /**< All with their answers. */
    char *title;      /**< Which folder it is, and how answers are compared. */
    List notes;       /**< Remarks on the folder and the reference. */
} FolderStage;

/** Reads the folder that `--tests` names; null if none is named. A bad option is fatal. */
FolderStage *folder_stage_open(const Course *course, const Arguments *arguments);

/** Frees it. Null is allowed. */
void folder_stage_free(FolderStage *folder);

#endif
