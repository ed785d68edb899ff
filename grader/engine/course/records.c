#include "engine/course/records.h"

#include "base/files.h"
#include "base/json.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    RECORD_FORMAT = 1
};

char *record_text(const json_t *entry, const char *unit_title, const char *edition,
                  size_t place)
{
    json_t *record = json_pack("{s:i, s:s, s:o}", "format", RECORD_FORMAT, "unit_title",
                               unit_title, "stage", json_deep_copy(entry));
    if (edition != NULL) {
        json_object_set_new(record, "edition", json_string(edition));
        json_object_set_new(record, "place", json_integer((json_int_t)place));
    } else {
        json_object_del(json_object_get(record, "stage"), "points");
    }
    char *text = json_pretty(record);
    json_decref(record);
    return text;
}

typedef struct {
    const char *root;
    json_t *units;
    List listed;           // The ids in the manifest's own file.
    List known;            // Those, and the ones that have been looked for.
    size_t restored_units; // They come first, as their weeks did.
} Restorer;

static json_t *read_record(const char *root, const char *id)
{
    char *path = format("%s/" RECORDS_PATH "/%s.json", root, id);
    json_t *record = is_file(path) ? json_must_load(path) : NULL;
    if (record != NULL && (json_number(record, "format") != RECORD_FORMAT ||
                           !json_is_object(json_object_get(record, "stage"))))
        fatal("%s is not a stage's record of format %d. Delete it.", path, RECORD_FORMAT);
    free(path);
    return record;
}

static json_t *stages_of_unit(Restorer *restorer, const char *id, const json_t *record)
{
    char *name = path_folder(id);
    json_t *unit = NULL;
    for (size_t i = 0; i < json_array_size(restorer->units) && unit == NULL; i++)
        if (strcmp(json_text(json_array_get(restorer->units, i), "id", ""), name) == 0)
            unit = json_array_get(restorer->units, i);
    if (unit == NULL) {
        unit = json_pack("{s:s, s:s, s:[]}", "id", name, "title",
                         json_text(record, "unit_title", name), "stages");
        json_array_insert_new(restorer->units, restorer->restored_units++, unit);
    }
    free(name);
    return json_object_get(unit, "stages");
}

static bool is_named_in(const json_t *names, const char *id)
{
    for (size_t i = 0; i < json_array_size(names); i++)
        if (json_is_string(json_array_get(names, i)) &&
            strcmp(json_string_value(json_array_get(names, i)), id) == 0)
            return true;
    return false;
}

// By its number, or else before the listed stages; but between what it uses and its users.
static size_t place_among(const Restorer *restorer, const json_t *stages, const json_t *entry)
{
    const char *id = json_text(entry, "id", "");
    long number = strtol(path_name(id), NULL, 10);
    size_t count = json_array_size(stages), place = count;
    for (size_t i = 0; i < count; i++) {
        const json_t *other = json_array_get(stages, i);
        const char *other_id = json_text(other, "id", "");
        long other_number = strtol(path_name(other_id), NULL, 10);
        bool is_later = number > 0 && other_number > 0
                            ? other_number > number
                            : list_contains(&restorer->listed, other_id);
        if (is_named_in(json_object_get(entry, "uses"), other_id))
            place = count;
        else if (place == count &&
                 (is_later || is_named_in(json_object_get(other, "uses"), id)))
            place = i;
    }
    return place;
}

static void restore_uses(Restorer *restorer, const json_t *entry);

static void restore(Restorer *restorer, const char *id)
{
    if (id == NULL || list_contains(&restorer->known, id))
        return;
    list_add(&restorer->known, id);
    json_t *record = read_record(restorer->root, id);
    if (record == NULL)
        return;
    json_t *entry = json_object_get(record, "stage");
    if (json_object_get(entry, "points") == NULL)
        json_object_set_new(entry, "points", json_integer(0));
    restore_uses(restorer, entry);
    json_t *stages = stages_of_unit(restorer, id, record);
    json_array_insert(stages, place_among(restorer, stages, entry), entry);
    json_decref(record);
}

static void restore_uses(Restorer *restorer, const json_t *entry)
{
    const json_t *uses = json_object_get(entry, "uses");
    for (size_t i = 0; i < json_array_size(uses); i++)
        restore(restorer, json_string_value(json_array_get(uses, i)));
}

static void restore_earlier_handouts(Restorer *restorer, const char *edition)
{
    char *folder = format("%s/" RECORDS_PATH, restorer->root);
    List files = tree_list(folder), queue = {0};
    for (size_t i = 0; i < files.count; i++) {
        char *id = files.items[i];
        if (!ends_with(id, ".json") || path_name(id)[0] == '.')
            continue;
        *strrchr(id, '.') = '\0';
        json_t *record = read_record(restorer->root, id);
        // A file manager's copy of a record has another name than its stage.
        if (strcmp(json_text(record, "edition", edition), edition) != 0 &&
            strcmp(json_text(json_object_get(record, "stage"), "id", ""), id) == 0)
            list_addf(&queue, "%09.0f %s", json_number(record, "place"), id);
        json_decref(record);
    }
    list_sort(&queue);
    for (size_t i = 0; i < queue.count; i++)
        restore(restorer, strchr(queue.items[i], ' ') + 1);
    list_free(&queue);
    list_free(&files);
    free(folder);
}

void records_restore(const char *root, json_t *manifest)
{
    Restorer restorer = {.root = root, .units = json_object_get(manifest, "units")};
    json_t *entries = json_array();
    for (size_t i = 0; i < json_array_size(restorer.units); i++)
        json_array_extend(entries,
                          json_object_get(json_array_get(restorer.units, i), "stages"));
    for (size_t i = 0; i < json_array_size(entries); i++)
        list_add(&restorer.listed, json_text(json_array_get(entries, i), "id", ""));
    list_extend(&restorer.known, &restorer.listed);
    for (size_t i = 0; i < json_array_size(entries); i++)
        restore_uses(&restorer, json_array_get(entries, i));

    char *path = format("%s/" EDITION_ID_PATH, root), *edition = file_read(path, NULL);
    if (edition != NULL) {
        edition[strcspn(edition, "\r\n")] = '\0';
        restore_earlier_handouts(&restorer, edition);
    }
    free(edition);
    free(path);
    json_decref(entries);
    list_free(&restorer.known);
    list_free(&restorer.listed);
}
