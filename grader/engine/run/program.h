/**
 * @file
 * From a snapshot to something that runs, in any of the languages that the judge takes.
 */
#ifndef ENGINE_PROGRAM_H
#define ENGINE_PROGRAM_H

#include "engine/run/snapshot.h"
#include "engine/run/toolchain.h"

/** A program in its scratch folder. */
typedef struct Program Program;

/** What to build, as bits: `1 << BuildKind` for each build, and this for the CUnit program. */
enum {
    WANT_TESTS = 1 << BUILD_COUNT
};

/** A language that the judge takes. */
typedef struct {
    const char *name;              /**< As "C++". */
    const char *const *extensions; /**< Its files' endings, up to a null pointer. */
    const char *tool;              /**< The command that it needs; null for the C compiler. */
    const char *package;           /**< The Debian package that has the command. */
    const char *standard;          /**< For C and C++: the flag that picks the dialect. */
    int time_factor;               /**< What its time limits are multiplied by. */
    void (*build)(Program *program, unsigned wanted); /**< Fills in the commands or the log. */
} Language;

/** A program in its scratch folder. */
struct Program {
    const Toolchain *toolchain; /**< What builds and starts it. */
    const Snapshot *snapshot;   /**< Its files. */
    const Language *language;   /**< What it is written in. */
    char *tool;                 /**< The path of its compiler or interpreter. */
    char *scratch;              /**< Its folder. */
    List commands[BUILD_COUNT]; /**< What starts each build; empty for one that is not there. */
    List test_command;          /**< What starts the CUnit program, or empty. */
    char *error_log;            /**< Why it does not compile, or null. */
    List warnings;              /**< The compiler's, on this stage's edited files. */
};

/** Whether the language of the standalone program at @p path is known and installed. */
bool program_can_build(const char *path);

/** Lays the files out in a scratch folder. An unknown language or missing tool is fatal. */
Program program_open(const Toolchain *toolchain, const Snapshot *snapshot);

/** Makes the builds in @p wanted that its language and this machine have. */
void program_build(Program *program, unsigned wanted);

/** Whether a build tool succeeded. The first failure goes into Program::error_log. */
bool program_note_outcome(Program *program, const Outcome *outcome);

/** Language::build for C and C++. */
void program_compile(Program *program, unsigned wanted);

/** Removes the scratch folder. */
void program_close(Program *program);

#endif
