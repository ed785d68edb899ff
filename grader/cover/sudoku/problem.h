/**
 * @file
 * The problem "cover-sudoku": puzzles in; for each, its solution or a verdict out.
 */
#ifndef COVER_SUDOKU_PROBLEM_H
#define COVER_SUDOKU_PROBLEM_H

#include "cover/sudoku/model.h"
#include "unit/problem.h"

/** The problem of stage cover/6. Its recipe `copies N PUZZLE...` is N disguises of each. */
extern const Problem cover_sudoku;

/** What one line of output says. The first three equal the number of solutions they claim. */
typedef enum {
    CLAIM_NONE,    /**< "no solution". */
    CLAIM_ONE,     /**< 81 cells. */
    CLAIM_MANY,    /**< "many solutions". */
    CLAIM_GARBLED, /**< Anything else. */
    CLAIM_MISSING  /**< The output has ended. */
} SudokuClaimKind;

/** One line of output. */
typedef struct {
    SudokuClaimKind kind; /**< What it says. */
    Sudoku grid;          /**< For #CLAIM_ONE, its cells. Some may be blank. */
} SudokuClaim;

/** Takes the next line that is not blank. */
SudokuClaim sudoku_next_claim(InputLines *output);

/** AC if @p grid is a solution of @p puzzle. Else WA, with up to two cells at fault in @p bad. */
Judgement sudoku_grid_check(const Sudoku *puzzle, const Sudoku *grid, int bad[2]);

/** Judges one line of output. */
Judgement sudoku_claim_check(const Sudoku *puzzle, const SudokuClaim *claim);

/** Problem::generate. */
char *sudoku_generate(const char *recipe);

/** Problem::vary: each puzzle in disguise, and always one that has a single solution. */
Case sudoku_vary(const Case *model, Random *random);

/** Problem::propose: fewer puzzles, and then fewer blanks. */
void sudoku_propose(const char *input, List *smaller);

/** Problem::draw: for a failure, the first puzzle answered wrongly; else the first few. */
Picture *sudoku_draw(const Case *test, const char *output, DrawPurpose purpose);

#endif
