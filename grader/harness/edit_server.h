/**
 * @file
 * What the grader and a program with switchable edits agree on.
 *
 * #EDIT_ORDERS holds decimal numbers: those of EditOrder, and then three for each trial, which
 * are a site, its variant, and a site to leave out or -1. For each trial the program answers on
 * standard output with an EditReport, then the trial's output, then an EditTrace if it was asked.
 */
#ifndef HARNESS_EDIT_SERVER_H
#define HARNESS_EDIT_SERVER_H

/** The name of the environment variable. */
#define EDIT_ORDERS "COURSE_EDITS"

/** The sizes of an EditTrace. */
enum {
    EDIT_MOST_SITES = 8192, /**< Places in the source that can be switched. */
    EDIT_MOST_PRINTS = 1024 /**< Calls that print. */
};

/** What holds for all trials of one run. */
typedef struct {
    long is_unit_test; /**< Whether the output is what goes to descriptor 3. */
    long is_traced;    /**< Whether each trial gets an EditTrace. */
    long patience;     /**< The steps that a trial may take without passing a check. */
    long most_steps;   /**< Those that it may take in all. */
    long most_bytes;   /**< What it may print. */
    long most_mb;      /**< The address space that it may use, or 0 for any. */
} EditOrder;

/** How a trial ended. */
typedef enum {
    EDIT_BROKE,  /**< It crashed. */
    EDIT_ENDED,  /**< With status 0. */
    EDIT_EXITED, /**< With another status. */
    EDIT_STUCK,  /**< It ran out of patience, or printed too much. */
    EDIT_LONG    /**< It ran out of steps, and was still passing checks. */
} EditEnding;

/** The account of one trial. */
typedef struct {
    long ending;    /**< An EditEnding. */
    long steps;     /**< Sites passed in the student's code, and blocks in the course's. */
    long checks;    /**< The assertions of a CUnit test that held. */
    long last_site; /**< The site that it passed last, or -1. */
    long size;      /**< The bytes of output. */
} EditReport;

/** One call that prints. */
typedef struct {
    int site;   /**< Where it stands. */
    int offset; /**< How many bytes were printed before it. */
} EditPrint;

/** Where a trial went. */
typedef struct {
    unsigned char reached[EDIT_MOST_SITES]; /**< For each site, whether it was passed. */
    int print_count;                        /**< How many of the next there are. */
    EditPrint prints[EDIT_MOST_PRINTS];     /**< The first calls that print, in order. */
} EditTrace;

#endif
