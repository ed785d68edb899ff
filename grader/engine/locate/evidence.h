/**
 * @file
 * All that speaks against the student's lines, and the suspects that it adds up to.
 */
#ifndef ENGINE_LOCATE_EVIDENCE_H
#define ENGINE_LOCATE_EVIDENCE_H

#include "engine/locate/screen.h"

/** What speaks against a line. Of two that weigh the same, the first gives the reason. */
typedef enum {
    CLUE_EDIT,     /**< An edit there does some good. */
    CLUE_CRASH,    /**< The program breaks there. */
    CLUE_ARRAY,    /**< It declares an array that is used there. */
    CLUE_WARNING,  /**< The compiler warns of it. */
    CLUE_LOOP,     /**< The program does not leave the loop. */
    CLUE_MISPRINT, /**< It prints the first wrong byte. */
    CLUE_SILENCE,  /**< The program ends there with nothing printed. */
    CLUE_REACH     /**< Failing tests reach it more than passing ones. */
} ClueKind;

/** What the real tests say of a cure. */
typedef enum {
    CHECK_NONE,   /**< They were not asked. */
    CHECK_PASSED, /**< They pass. */
    CHECK_FAILED  /**< One fails. */
} Check;

/** How many of the passing tests reach a line that failing ones do. */
typedef enum {
    COMPANY_MANY, /**< Half or more; or no test passes. */
    COMPANY_FEW,  /**< Less than half. */
    COMPANY_NONE  /**< None, although some pass. */
} Company;

/** One piece of evidence. */
typedef struct {
    ClueKind kind;   /**< What it is. */
    int file;        /**< In the snapshot. */
    int line;        /**< From 1. */
    double strength; /**< From 0 to 1, among clues of its kind; for an edit, its prior. */
    Company company; /**< For reach. */
    EditKind change; /**< From here on, for an edit: what it does. */
    Effect effect;   /**< What comes of it. */
    int round;       /**< How many edits were kept before it was tried. */
    bool is_kept;    /**< Whether later rounds build on it. */
    Check check;     /**< For a cure. */
    bool is_doubted; /**< Whether a cure on its line has failed that check. */
    char *shown;     /**< The line as edited. */
    int edit;        /**< Its index in its round. */
} Clue;

/** The evidence in one stage. `{0}` is none. */
typedef struct {
    Clue *clues;       /**< In the order found. */
    int count;         /**< How many. */
    int checked_tests; /**< How many tests a cure that passed was checked on. */
    int skipped_tests; /**< How many were too long for that. */
} Evidence;

/** Adds what grading saw: the line of a crash, and the compiler's warnings. */
void evidence_from_grading(Evidence *evidence, const Inquiry *inquiry);

/** Adds what the samples' runs show without any edit. */
void evidence_from_runs(Evidence *evidence, const Inquiry *inquiry, const Code *code);

/** From 0 to 1: how well reaching @p site goes with failing. 0 in code that was given. */
double site_suspicion(const Inquiry *inquiry, const Code *code, int site);

/** How much a clue speaks against its line. */
double clue_weight(const Evidence *evidence, const Inquiry *inquiry, const Clue *clue);

/** Fills in the suspects of @p result. */
void evidence_accuse(const Evidence *evidence, const Inquiry *inquiry, StageResult *result);

/** Frees the clues. */
void evidence_free(Evidence *evidence);

#endif
