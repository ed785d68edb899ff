/**
 * @file
 * Structs described by a table of their fields, which is enough to write, read and free them.
 */
#ifndef ENGINE_RESULT_RECORD_H
#define ENGINE_RESULT_RECORD_H

#include "base/json.h"

#include <stdbool.h>

/** A member's type in C. */
typedef enum {
    FIELD_TEXT,    /**< `char *`. Null is left out. */
    FIELD_FLAG,    /**< `bool`. */
    FIELD_INTEGER, /**< `long`. */
    FIELD_POINTS,  /**< `double`, written to four decimals. */
    FIELD_CHOICE,  /**< An enum, written as a word. */
    FIELD_TEXTS,   /**< #List. */
    FIELD_RECORD,  /**< A pointer to a struct. Null is left out. */
    FIELD_RECORDS, /**< A pointer to structs, with a `size_t` that counts them. */
    FIELD_PICTURE  /**< `Picture *`, which reports leave out. */
} FieldType;

/** Whether JSON has a field. */
typedef enum {
    PRESENT_USUALLY, /**< Written. When it is not there to read, a text is "". */
    PRESENT_ALWAYS,  /**< Written, and the record is damaged without it. */
    PRESENT_IF_SET,  /**< Left out when zero or null. */
    PRESENT_IN_CACHE /**< The same, and like a picture it is never in a report. */
} Presence;

/** A struct's description. */
typedef struct RecordType RecordType;

/** One member of a struct. */
typedef struct {
    const char *key;                     /**< Its name in JSON. */
    size_t offset;                       /**< Its place in the struct. */
    FieldType type;                      /**< Its type. */
    Presence presence;                   /**< Whether JSON has it. */
    bool (*applies)(const void *record); /**< If not null: whether to write it at all. */
    const char *(*spell)(int value);     /**< A choice's words; null past the last. */
    const RecordType *of;                /**< The type of the record or records. */
    size_t count_offset;                 /**< The place of the records' count. */
} Field;

/** A struct's description. */
struct RecordType {
    size_t size;         /**< Of the struct. */
    const Field *fields; /**< In the order of the JSON, up to one without a key. */
};

/** A new JSON object with the fields of @p record. */
json_t *record_write(const RecordType *type, const void *record, bool with_pictures);

/** Fills in an empty @p record, ignoring unknown keys. Free it even when this fails. */
bool record_read(const RecordType *type, void *record, const json_t *object,
                 bool with_pictures);

/** Frees what @p record holds, and zeroes it. */
void record_free(const RecordType *type, void *record);

#endif
