/**
 * @file
 * Plain stages: a statement, a solution and a folder of inputs, with a stock comparison.
 * `make new` lays one out, and docs/authoring.md describes it.
 */
#ifndef ENGINE_PLAIN_H
#define ENGINE_PLAIN_H

/** The folder of a plain stage's tests, in its folder of `exercises/`. */
#define PLAIN_TESTS "tests"

/** In a copy without solutions: the file in that folder that names the tests which count. */
#define PLAIN_TEST_LIST "list.json"

/** The version of that file. */
#define PLAIN_TEST_LIST_FORMAT 1

/** What a student starts from where the solution of @p file marks no part to leave out. */
const char *plain_starter(const char *file);

/** A title made from the last part of @p id, as "Word count" from "a/2-word-count". Free it. */
char *plain_title_of_id(const char *id);

/** The `#` heading of the lesson at @p path, or else plain_title_of_id(). Free it. */
char *plain_title(const char *path, const char *id);

#endif
