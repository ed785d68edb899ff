/**
 * @file
 * The command line: `grader SUBCOMMAND [--option=value...] [word...]`.
 * The build lists each `const Subcommand` of a program in #all_subcommands.
 */
#ifndef CLI_SUBCOMMAND_H
#define CLI_SUBCOMMAND_H

#include "engine/course/course.h"

enum {
    /** Exit status that means "attempted work fails". */
    EXIT_WORK_FAILS = 1
};

/** One option of a subcommand. */
typedef struct {
    const char *name;  /**< Without its dashes. */
    const char *value; /**< What its value is called in the help; null for a switch. */
    const char *help;  /**< One line. */
} Option;

/** A parsed command line. */
typedef struct {
    json_t *options; /**< The options given, as strings by name. Use argument(). */
    List words;      /**< What is not an option. */
} Arguments;

/** One subcommand. */
typedef struct {
    const char *name;      /**< What the user types. */
    const char *summary;   /**< One line for the help. */
    const char *words;     /**< What its plain words are called in the help; null for none. */
    const Option *options; /**< Write OPTIONS({...}, {...}); null for none. */
    int (*run)(const Course *course, const Arguments *arguments); /**< Gives the exit status. */
    const char *tool; /**< Instead of run: the program in `build/` that has the subcommand. */
} Subcommand;

/** The one Subcommand::tool that is for students. */
#define SUBMIT_TOOL "grader-submit"

/** The value of Subcommand::options. */
#define OPTIONS(...) ((const Option[]){__VA_ARGS__, {0}})

/** This program's subcommands, then a null pointer. */
extern const Subcommand *const all_subcommands[];

/** The value of an option, or @p otherwise when it is not given. */
const char *argument(const Arguments *arguments, const char *name, const char *otherwise);

/** Whether a switch is on: given bare or as 1, yes, true or on. An unclear value is fatal. */
bool argument_is_on(const Arguments *arguments, const char *name);

/** The option that turns the search for suspects off. */
#define LOCATE_OPTION                                                                          \
    {                                                                                          \
        "locate", "off", "do not look for the faulty line"                                     \
    }

/** Whether to look for suspects: as #LOCATE_OPTION says, or else `COURSE_LOCATE`, or yes. */
bool arguments_want_suspects(const Arguments *arguments);

/** The whole of a program's main: finds the course from the program's path, and dispatches. */
int subcommand_main(int argc, char **argv, const Subcommand *const *subcommands);

#endif
