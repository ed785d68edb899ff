#include "class/headers.h"

#include "base/files.h"
#include "engine/course/includes.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const Assignment *assignment;
    const Contents *contents;
    OwnHeader *headers;
    size_t count;
    List *notes;
    const Stage *stage;
    List known; // The paths that this stage has already.
} Search;

// The file at @p path, or else the loose one called @p name. Null too if two differ.
static const Entry *find_entry(Search *search, const char *path, const char *name)
{
    const Contents *contents = search->contents;
    const Entry *found = NULL;
    for (int pass = 0; pass < 2 && found == NULL; pass++) {
        const char *wanted = pass == 0 ? path : name;
        for (size_t i = 0; wanted != NULL && i < contents->count; i++) {
            const Entry *entry = &contents->entries[i];
            if (entry->bytes == NULL || strcmp(entry->path, wanted) != 0)
                continue;
            if (found != NULL && strcmp(found->bytes, entry->bytes) != 0) {
                char *note = format("%s and %s differ, so neither was used.", found->shown,
                                    entry->shown);
                list_add_once(search->notes, note);
                free(note);
                return NULL;
            }
            found = entry;
        }
    }
    return found;
}

// @p path is where @p includer goes, from `exercises/`.
static void follow(Search *search, const char *path, const Entry *includer)
{
    char *text = unix_text(includer->bytes), *from = format("exercises/%s", path);
    List names = include_names(text);
    for (size_t i = 0; i < names.count && search->known.count < MOST_OWN_HEADERS; i++) {
        char *target = include_target(from, names.items[i]);
        char *source = include_target(includer->path, names.items[i]);
        const char *inner = target != NULL && starts_with(target, "exercises/")
                                ? target + strlen("exercises/")
                                : NULL;
        const Entry *entry = NULL;
        if (inner != NULL && !list_contains(&search->known, inner) &&
            may_be_own_header(search->assignment->course, inner))
            entry = find_entry(search, source, path_name(inner));
        if (entry != NULL) {
            list_add(&search->known, inner);
            search->headers =
                must_resize(search->headers, search->count + 1, sizeof(OwnHeader));
            search->headers[search->count++] =
                (OwnHeader){must_copy(inner), entry, search->stage};
            follow(search, inner, entry);
        }
        free(source);
        free(target);
    }
    list_free(&names);
    free(from);
    free(text);
}

OwnHeader *find_headers(const Assignment *assignment, const Contents *contents,
                        const Entry *const *chosen, size_t *count, List *notes)
{
    Search search = {.assignment = assignment, .contents = contents, .notes = notes};
    for (size_t i = 0; i < assignment->slot_count; i++) {
        const Slot *slot = &assignment->slots[i];
        if (slot->stage != search.stage) {
            list_free(&search.known);
            for (size_t j = 0; j < assignment->slot_count; j++)
                if (ends_with(assignment->slots[j].file, ".h"))
                    list_add(&search.known, assignment->slots[j].path);
        }
        search.stage = slot->stage;
        bool is_code = ends_with(slot->file, ".c") || ends_with(slot->file, ".h");
        if (is_code && chosen[i] != NULL)
            follow(&search, slot->path, chosen[i]);
    }
    list_free(&search.known);
    *count = search.count;
    return search.headers;
}
