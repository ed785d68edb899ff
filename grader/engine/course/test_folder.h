/**
 * @file
 * Judge tests from a folder as teachers have them. docs/commands.md describes its forms.
 */
#ifndef ENGINE_TEST_FOLDER_H
#define ENGINE_TEST_FOLDER_H

#include "engine/course/cases.h"

/**
 * The tests in @p folder and below it, in natural order, with the stage's time limit and
 * tolerance. A folder with no tests, or past a limit, is fatal. So is an input with no answer,
 * unless @p may_lack_answers. Remarks on files that were left out go to @p notes.
 */
JudgeTests test_folder_read(const char *folder, const Stage *stage, bool may_lack_answers,
                            List *notes);

/** Whether a file of this name, in a folder of tests, is an input. */
bool test_folder_takes(const char *path);

#endif
