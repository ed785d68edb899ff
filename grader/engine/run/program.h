/**
 * @file
 * A snapshot laid out in a scratch folder, with what has been built from it.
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
    List renamings;  /**< Flags that keep the student's names apart; see symbols.h. */
    char *error_log; /**< Why it does not compile, or null. */
    List warnings;   /**< The compiler's, on this stage's edited files. */
};

/** Lays the files out in a scratch folder. A missing tool is fatal. */
Program program_open(const Toolchain *toolchain, const Snapshot *snapshot,
                     const Language *language);

/** Makes the builds in @p wanted that its language and this machine have. */
void program_build(Program *program, unsigned wanted);

/**
 * Whether a build tool succeeded. A failure that is not the program's is fatal. Unless the tool
 * @p is_optional, the first other failure goes into Program::error_log.
 */
bool program_note_outcome(Program *program, const Outcome *outcome, bool is_optional);

/** The build that CUnit tests run in. */
BuildKind program_test_build(const Program *program);

/** Removes the scratch folder. */
void program_close(Program *program);

#endif
