#include "class/marks/memory.h"

#include "base/files.h"
#include "base/json.h"
#include "class/output.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define MEMORY_FILE ".marks.json"

enum {
    MEMORY_FORMAT = 1
};

static json_t *object_at(json_t *owner, const char *key)
{
    if (!json_is_object(json_object_get(owner, key)))
        json_object_set_new(owner, key, json_object());
    return json_object_get(owner, key);
}

static char *proof_key(const Row *row, const Stage *stage)
{
    return format("%s/%s", stage->id, row->header.stem);
}

MarkMemory memory_open(const char *out)
{
    char *path = format("%s/" MEMORY_FILE, out);
    json_t *root =
        is_file(path) ? json_must_load(path) : json_pack("{si}", "format", MEMORY_FORMAT);
    if (json_number(root, "format") != MEMORY_FORMAT)
        fatal("%s is not of format %d. Without it, every mark counts for today's proof.", path,
              MEMORY_FORMAT);
    free(path);
    return (MarkMemory){root, json_object()};
}

const char *memory_stem(const MarkMemory *memory, const char *name)
{
    return json_text(json_object_get(memory->root, "names"), name, NULL);
}

void memory_keep_name(MarkMemory *memory, const char *name, const Row *row)
{
    if (strcmp(name, row->header.stem) != 0)
        json_object_set_new(object_at(memory->root, "names"), name,
                            json_string(row->header.stem));
}

// A mark is known by its number and by how many rows before it have the same, so that rows may
// be sorted and moved between files.
bool memory_holds(MarkMemory *memory, const Row *row, const Stage *stage, const Grade *grade,
                  double mark)
{
    char *key = proof_key(row, stage), *name = NULL;
    const json_t *known = json_object_get(json_object_get(memory->root, "proofs"), key);
    json_t *seen = object_at(memory->seen, key);
    free(key);
    if (isnan(mark))
        return true;
    for (int count = 1; name == NULL || json_object_get(seen, name) != NULL; count++) {
        free(name);
        name = format("%.12g #%d", mark, count);
    }
    // A proof that was handed in on paper has no fingerprint.
    const char *current = grade->proof_id != NULL ? grade->proof_id : "";
    const char *proof =
        json_text(json_object_get(known, "marks"), name, json_text(known, "shown", current));
    json_object_set_new(seen, name, json_string(proof));
    free(name);
    // A student on whom the grader failed has not changed their proof by that.
    return grade->status == STATUS_UNGRADED || strcmp(proof, current) == 0;
}

static void keep_proof(const MarkMemory *memory, const Row *row, const Stage *stage,
                       const Grade *grade)
{
    char *key = proof_key(row, stage);
    json_t *seen = json_object_get(memory->seen, key);
    if (grade->status != STATUS_UNGRADED && (seen != NULL || grade->proof_id != NULL)) {
        json_t *known = object_at(object_at(memory->root, "proofs"), key);
        if (seen != NULL)
            json_object_set(known, "marks", seen);
        if (grade->proof_id != NULL)
            json_object_set_new(known, "shown", json_string(grade->proof_id));
        else
            json_object_del(known, "shown");
    }
    free(key);
}

void memory_close(MarkMemory *memory, const Gradebook *book, const char *out)
{
    for (const Row *row = book->rows; row < book->rows + book->count; row++)
        for (size_t i = 0; i < book->stages.count; i++)
            keep_proof(memory, row, book->stages.stages[i],
                       gradebook_grade(book, row, book->stages.stages[i]));
    if (json_object_size(memory->root) > 1) {
        char *text = json_pretty(memory->root);
        output_write(out, MEMORY_FILE, text, strlen(text));
        free(text);
    }
    json_decref(memory->root);
    json_decref(memory->seen);
}
