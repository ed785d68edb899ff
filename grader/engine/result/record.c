#include "engine/result/record.h"

#include "base/list.h"
#include "engine/result/picture_json.h"

#include <stdlib.h>
#include <string.h>

#define MEMBER(type, record, offset) (*(type *)((char *)(record) + (offset)))

// The structs that a field points to, and how many they are.
static char *records_of(const Field *field, const void *record, size_t *count)
{
    char *records = MEMBER(void *, record, field->offset);
    *count = field->type == FIELD_RECORDS ? MEMBER(size_t, record, field->count_offset)
                                          : records != NULL;
    return records;
}

// Null for a field that is left out.
static json_t *write_field(const Field *field, const void *record, bool with_pictures)
{
    const void *member = (const char *)record + field->offset;
    bool skips_zero = field->presence == PRESENT_IF_SET;
    size_t count = 0;
    json_t *array = NULL;
    switch (field->type) {
    case FIELD_TEXT:
        return json_string(*(char *const *)member);
    case FIELD_FLAG:
        return *(const bool *)member ? json_true() : skips_zero ? NULL : json_false();
    case FIELD_INTEGER:
        return skips_zero && *(const long *)member == 0 ? NULL
                                                        : json_integer(*(const long *)member);
    case FIELD_POINTS:
        return json_points(*(const double *)member);
    case FIELD_CHOICE:
        return json_string(field->spell(*(const int *)member));
    case FIELD_TEXTS:
        array = json_array();
        for (const List *list = member; count < list->count; count++)
            json_array_append_new(array, json_string(list->items[count]));
        return array;
    case FIELD_RECORD:
        member = records_of(field, record, &count);
        return count > 0 ? record_write(field->of, member, with_pictures) : NULL;
    case FIELD_RECORDS:
        array = json_array();
        for (const char *one = records_of(field, record, &count); count-- > 0;
             one += field->of->size)
            json_array_append_new(array, record_write(field->of, one, with_pictures));
        return array;
    case FIELD_PICTURE:
        return with_pictures ? picture_to_json(*(Picture *const *)member) : NULL;
    }
    return NULL;
}

json_t *record_write(const RecordType *type, const void *record, bool with_pictures)
{
    json_t *object = json_object();
    for (const Field *field = type->fields; field->key != NULL; field++) {
        bool applies = (field->applies == NULL || field->applies(record)) &&
                       (field->presence != PRESENT_IN_CACHE || with_pictures);
        json_t *value = applies ? write_field(field, record, with_pictures) : NULL;
        if (value != NULL)
            json_object_set_new(object, field->key, value);
    }
    return object;
}

static bool read_records(const Field *field, void *record, const json_t *value,
                         bool with_pictures)
{
    bool is_many = field->type == FIELD_RECORDS, is_whole = !is_many || json_is_array(value);
    size_t count = is_many ? json_array_size(value) : 1;
    char *records = MEMBER(void *, record, field->offset) = must_alloc(count, field->of->size);
    if (is_many)
        MEMBER(size_t, record, field->count_offset) = count;
    for (size_t i = 0; i < count && is_whole; i++)
        is_whole = record_read(field->of, records + i * field->of->size,
                               is_many ? json_array_get(value, i) : value, with_pictures);
    return is_whole;
}

static bool read_field(const Field *field, void *record, const json_t *value,
                       bool with_pictures)
{
    void *member = (char *)record + field->offset;
    const char *text = json_string_value(value);
    switch (field->type) {
    case FIELD_TEXT:
        *(char **)member = text != NULL ? must_copy(text) : NULL;
        return text != NULL;
    case FIELD_FLAG:
        *(bool *)member = json_is_true(value);
        return json_is_boolean(value);
    case FIELD_INTEGER:
        *(long *)member = (long)json_integer_value(value);
        return json_is_integer(value);
    case FIELD_POINTS:
        *(double *)member = json_number_value(value);
        return json_is_number(value);
    case FIELD_CHOICE:
        for (int *choice = member; text != NULL && field->spell(*choice) != NULL; ++*choice)
            if (strcmp(field->spell(*choice), text) == 0)
                return true;
        return false;
    case FIELD_TEXTS:
        for (size_t i = 0; json_is_string(json_array_get(value, i)); i++)
            list_add(member, json_string_value(json_array_get(value, i)));
        return json_is_array(value) && ((List *)member)->count == json_array_size(value);
    case FIELD_RECORD:
    case FIELD_RECORDS:
        return read_records(field, record, value, with_pictures);
    case FIELD_PICTURE:
        *(Picture **)member = with_pictures ? picture_from_json(value) : NULL;
        return !with_pictures || *(Picture **)member != NULL;
    }
    return false;
}

bool record_read(const RecordType *type, void *record, const json_t *object, bool with_pictures)
{
    for (const Field *field = type->fields; field->key != NULL; field++) {
        const json_t *value = json_object_get(object, field->key);
        if (value != NULL ? !read_field(field, record, value, with_pictures)
                          : field->presence == PRESENT_ALWAYS)
            return false;
        if (value == NULL && field->type == FIELD_TEXT && field->presence == PRESENT_USUALLY)
            MEMBER(char *, record, field->offset) = must_copy("");
    }
    return json_is_object(object);
}

void record_free(const RecordType *type, void *record)
{
    for (const Field *field = type->fields; field->key != NULL; field++) {
        if (field->type == FIELD_TEXT) {
            free(MEMBER(char *, record, field->offset));
        } else if (field->type == FIELD_TEXTS) {
            list_free(&MEMBER(List, record, field->offset));
        } else if (field->type == FIELD_PICTURE) {
            picture_free(MEMBER(Picture *, record, field->offset));
        } else if (field->of != NULL) {
            size_t count = 0;
            char *records = records_of(field, record, &count);
            for (size_t i = 0; i < count; i++)
                record_free(field->of, records + i * field->of->size);
            free(records);
        }
    }
    memset(record, 0, type->size);
}
