/**
 * @file
 * A folder of tests named on the command line, as a stage that is in no manifest.
 */
#ifndef CLI_FOLDER_H
#define CLI_FOLDER_H

#include "cli/subcommand.h"
#include "engine/course/cases.h"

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
