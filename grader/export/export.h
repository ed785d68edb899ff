/**
 * @file
 * Packages for other systems. Each function writes under the folder that it is given.
 */
#ifndef EXPORT_EXPORT_H
#define EXPORT_EXPORT_H

#include "class/private_tests.h"
#include "class/term/syllabus.h"
#include "cli/subcommand.h"

/** The templates' folder, from the root. */
#define EXPORT_FILES "grader/export/files"

/** What the instructor has asked for. */
typedef struct {
    Selection stages;   /**< What the autograder grades. */
    PrivateTests tests; /**< On what. */
    Syllabus syllabus;  /**< Holds their strings, if they come from a term. */
} ExportChoice;

/** Reads the options, and the syllabus that they name. A fault is fatal. */
ExportChoice export_choose(const Course *course, const Arguments *arguments);

/** Frees what the choice holds. */
void export_choice_free(ExportChoice *choice);

/** Writes the Gradescope autograder. */
void export_gradescope(const Course *course, const ExportChoice *choice, const char *zip);

/** The stage's `uuid` for `problem.yaml`, made from its id alone. The caller frees it. */
char *export_uuid(const Stage *stage);

/** Adds what DOMjudge needs to a package that has its statement and samples. */
void export_for_domjudge(const Course *course, const Stage *stage, const char *folder);

/** A string that a unit's `export/package.json` must have. */
const char *package_text(const json_t *package, const char *key);

/** Writes a template as one C file, with the sources of the package's checker pasted in. */
void export_checker(const Course *course, const json_t *package, const char *template,
                    const char *path);

/** Writes the problem of @p stage as an ICPC package. */
void export_icpc(const Course *course, const Stage *stage, json_t *package, const char *folder);

/** Writes @p text, which it takes over, as the file @p name under @p folder. */
void export_put(const char *folder, const char *name, char *text);

/** A plain stage's name in a-z and 0-9, as ICPC asks, that is not among @p taken. Free it. */
char *plain_package_name(const Stage *stage, const List *taken);

/** Whether a plain stage's own files are a whole program, as an ICPC package needs. */
bool plain_stage_stands_alone(const Stage *stage);

/** Writes a plain stage as an ICPC package. It needs pandoc for the statement. */
void export_plain_icpc(const Course *course, const Stage *stage, const char *folder);

/** Writes a plain stage's comparison as a testlib checker. */
void export_plain_checker(const Course *course, const Stage *stage, const char *path);

#endif
