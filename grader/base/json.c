#include "base/json.h"

#include "base/files.h"
#include "base/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

json_t *json_must_load(const char *path)
{
    size_t size = 0;
    char *bytes = file_must_read(path, &size);
    if (strlen(bytes) != size)
        fatal("%s is UTF-16 or not text; save it as UTF-8", path);
    char *text = unix_text(bytes);
    json_error_t error;
    json_t *value = json_loads(text, JSON_REJECT_DUPLICATES, &error);
    if (value == NULL)
        fatal("%s, line %d: %s", path, error.line, error.text);
    free(text);
    free(bytes);
    return value;
}

char *json_pretty(const json_t *value)
{
    char *dump = json_dumps(value, JSON_INDENT(2) | JSON_REAL_PRECISION(12));
    if (dump == NULL)
        fatal("cannot write JSON");
    char *text = format("%s\n", dump);
    free(dump);
    return text;
}

void json_save(const char *path, const json_t *value)
{
    char *text = json_pretty(value);
    file_write_text(path, text);
    free(text);
}

const char *json_text(const json_t *object, const char *key, const char *otherwise)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text != NULL ? text : otherwise;
}

double json_number(const json_t *object, const char *key)
{
    return json_number_value(json_object_get(object, key));
}

json_t *json_points(double points)
{
    double rounded = round(points * 1e4) / 1e4;
    return rounded == floor(rounded) ? json_integer((json_int_t)rounded) : json_real(rounded);
}
