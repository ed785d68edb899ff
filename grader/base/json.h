/**
 * @file
 * Short forms for the Jansson calls that the grader makes all the time.
 */
#ifndef BASE_JSON_H
#define BASE_JSON_H

#include <jansson.h>

/** Parses a file that people may have edited. A fault is fatal, with its line. */
json_t *json_must_load(const char *path);

/** Replaces the file at @p path with @p value, in one step. */
void json_save(const char *path, const json_t *value);

/** @p value as indented text with a final line feed. The caller frees it. */
char *json_pretty(const json_t *value);

/** The string under @p key, or @p otherwise. */
const char *json_text(const json_t *object, const char *key, const char *otherwise);

/** The number under @p key, or 0. */
double json_number(const json_t *object, const char *key);

/** Points to four decimals, as an integer where they are whole. */
json_t *json_points(double points);

#endif
