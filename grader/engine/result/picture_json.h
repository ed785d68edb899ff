/**
 * @file
 * A picture as JSON, for the cache. Only the grader that wrote one reads it.
 */
#ifndef ENGINE_RESULT_PICTURE_JSON_H
#define ENGINE_RESULT_PICTURE_JSON_H

#include "draw/picture.h"

#include <jansson.h>

/** All of @p picture as a new value; null for null. */
json_t *picture_to_json(const Picture *picture);

/** The picture that @p value holds, which the caller frees; null if it holds none. */
Picture *picture_from_json(const json_t *value);

#endif
