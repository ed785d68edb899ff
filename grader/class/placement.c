#include "class/placement.h"

#include "base/files.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_NOTES = 20
};

typedef enum {
    FIT_NONE,
    FIT_NAME,
    FIT_STAGE,
    FIT_UNIT,
    FIT_EXERCISES
} Fit;

// What has been decided about one entry.
typedef struct {
    const Entry *entry;
    const Slot *slot;
    Fit fit;
} Claim;

// The path's steps before `tail`, as a length with its slash; -1 if it does not end so.
static long length_before(const char *path, const char *tail)
{
    long length = (long)strlen(path) - (long)strlen(tail);
    return ends_with(path, tail) && (length == 0 || path[length - 1] == '/') ? length : -1;
}

static bool steps_end_with(const char *path, long length, const char *step)
{
    char *head = format("%.*s", (int)length, path);
    bool found = length_before(head, step) >= 0;
    free(head);
    return found;
}

// The stage whose folder holds the file, going by the folder's name.
static const Stage *stage_around(const Course *course, const char *path)
{
    char *folder = path_folder(path);
    const Stage *found = NULL;
    for (size_t i = 0; i < course->stage_count && found == NULL; i++)
        if (strcmp(path_name(folder), path_name(course->stages[i].id)) == 0)
            found = &course->stages[i];
    free(folder);
    return found;
}

static Fit fit_of(const Course *course, const Slot *slot, const char *path)
{
    if (strcmp(path_name(path), slot->file) != 0)
        return FIT_NONE;
    long before = length_before(path, slot->path);
    if (before >= 0) {
        if (steps_end_with(path, before, "solutions/") ||
            steps_end_with(path, before, "skeletons/"))
            return FIT_NONE;
        return steps_end_with(path, before, "exercises/") ? FIT_EXERCISES : FIT_UNIT;
    }
    if (length_before(path, strchr(slot->path, '/') + 1) >= 0)
        return FIT_STAGE;
    bool is_near_top = strchr(path, '/') == strrchr(path, '/');
    return slot->has_own_name && is_near_top && stage_around(course, path) == NULL ? FIT_NAME
                                                                                   : FIT_NONE;
}

// The folders that hold an `exercises` folder, each with its last slash, as an object's keys.
static json_t *find_clones(const Contents *contents)
{
    json_t *clones = json_object();
    for (size_t i = 0; i < contents->count; i++) {
        const char *path = contents->entries[i].path;
        for (const char *at = path; (at = strstr(at, "exercises/")) != NULL; at++) {
            if (at != path && at[-1] != '/')
                continue;
            char *clone = format("%.*s", (int)(at - path), path);
            json_object_set_new_nocheck(clones, clone, json_true());
            free(clone);
        }
    }
    return clones;
}

// Whether the path is in a part of a clone that holds copies and samples, and no work.
static bool is_beside_exercises(const json_t *clones, const char *path)
{
    static const char *const parts[] = {"build/", "docs/", "grader/", "lessons/", "solutions/"};
    bool found = false;
    for (const char *step = path; *step != '\0' && !found; step++) {
        if (step != path && step[-1] != '/')
            continue;
        for (size_t i = 0; i < COUNT_OF(parts) && !found; i++) {
            if (starts_with(step, parts[i])) {
                char *clone = format("%.*s", (int)(step - path), path);
                found = json_object_get(clones, clone) != NULL;
                free(clone);
            }
        }
    }
    return found;
}

// Whether the instructor's copy has this file too: a test, a header, or another stage's work.
static bool is_course_file(const Course *course, const char *path)
{
    const char *name = path_name(path);
    const Stage *stage = stage_around(course, path);
    char *ours = stage != NULL ? course_path(course, "exercises/%s/%s", stage->id, name)
                               : course_path(course, "%s", name);
    bool found = is_file(ours) || strcmp(name, path_name(MANIFEST_PATH)) == 0;
    free(ours);
    for (const char *step = path; *step != '\0' && !found; step++) {
        if (step != path && step[-1] != '/')
            continue;
        ours = course_path(course, "exercises/%s", step);
        found = is_file(ours);
        free(ours);
    }
    return found;
}

static Claim claim_of(const Assignment *assignment, const Entry *entry)
{
    Claim claim = {.entry = entry};
    for (size_t i = 0; i < assignment->slot_count && entry->bytes != NULL; i++) {
        Fit fit = fit_of(assignment->course, &assignment->slots[i], entry->path);
        if (fit > claim.fit)
            claim = (Claim){entry, &assignment->slots[i], fit};
    }
    return claim;
}

static bool same_bytes(const Entry *one, const Entry *other)
{
    return one->size == other->size && memcmp(one->bytes, other->bytes, one->size) == 0;
}

// An untouched skeleton gives way to work that fits as well.
static int strength(const Claim *claim)
{
    return 2 * (int)claim->fit + !slot_is_untouched(claim->slot, claim->entry->bytes);
}

static const Entry *choose(const Slot *slot, const Claim *claims, size_t count, List *notes)
{
    const Claim *best = NULL;
    for (size_t i = 0; i < count; i++)
        if (claims[i].slot == slot && (best == NULL || strength(&claims[i]) > strength(best)))
            best = &claims[i];
    if (best == NULL)
        return NULL;
    for (const Claim *rival = claims; rival < claims + count; rival++) {
        if (rival->slot != slot || same_bytes(rival->entry, best->entry) ||
            slot_is_untouched(slot, rival->entry->bytes))
            continue;
        if (strength(rival) == strength(best)) {
            list_addf(notes, "Both %s and %s could be %s. They differ, so neither was graded.",
                      best->entry->shown, rival->entry->shown, slot->path);
            return NULL;
        }
        list_addf(notes, "%s was not used, because %s is in the stage's own folder.",
                  rival->entry->shown, best->entry->shown);
    }
    return best->entry;
}

static bool is_own_header(const Placement *placement, const Entry *entry)
{
    for (size_t i = 0; i < placement->header_count; i++)
        if (placement->headers[i].entry == entry)
            return true;
    return false;
}

// Whether the file's folder is that of a stage which is not part of this assignment.
static bool is_of_other_stage(const Assignment *assignment, const char *path)
{
    const Stage *stage = stage_around(assignment->course, path);
    return stage != NULL && !assignment_task(assignment, stage)->is_needed;
}

static void note_unplaced(const Assignment *assignment, const Entry *entry, List *notes)
{
    bool is_stray_header = ends_with(entry->path, ".h") &&
                           !list_contains(&assignment->file_names, path_name(entry->path));
    if (is_stray_header && is_of_other_stage(assignment, entry->path))
        return;
    if (entry->refusal != NULL)
        list_addf(notes, "%s %s, and was not read.", entry->shown, entry->refusal);
    else if (archive_suffix(entry->path) != NULL)
        list_addf(notes, "%s is an archive among other files, and was not opened.",
                  entry->shown);
    else if (entry->bytes != NULL && strstr(entry->path, "solutions/") != NULL)
        list_addf(notes, "%s was not used: work belongs under exercises/.", entry->shown);
    else if (!is_course_file(assignment->course, entry->path))
        list_addf(notes, "%s was not used: %s.", entry->shown,
                  is_stray_header        ? "no graded file includes it"
                  : entry->bytes != NULL ? "its folder does not say which stage it is for"
                                         : "no graded stage has such a file");
}

static void note_missing(const Assignment *assignment, Placement *placement)
{
    bool has_any = false;
    for (size_t i = 0; i < assignment->slot_count; i++) {
        has_any = has_any || placement->chosen[i] != NULL;
        const Slot *slot = &assignment->slots[i];
        const char *written = slot->stage->written_file;
        bool has_sibling = false, is_optional = slot->is_pdf;
        for (size_t j = 0; j < assignment->slot_count; j++) {
            if (assignment->slots[j].stage != slot->stage || placement->chosen[j] == NULL)
                continue;
            has_sibling = true;
            is_optional |= assignment->slots[j].is_pdf && strcmp(slot->file, written) == 0;
        }
        if (placement->chosen[i] == NULL && has_sibling && !is_optional)
            list_addf(&placement->notes, "%s is missing. Its skeleton took its place.",
                      assignment->slots[i].path);
    }
    if (!has_any)
        list_add(&placement->notes, "No file of any graded stage was found.");
}

static void add_first_notes(List *notes, const List *more)
{
    for (size_t i = 0; i < more->count && i < MOST_NOTES; i++)
        list_add(notes, more->items[i]);
    if (more->count > MOST_NOTES)
        list_addf(notes, "And %zu more like these.", more->count - MOST_NOTES);
}

Placement placement_make(const Assignment *assignment, const Contents *contents)
{
    Placement placement = {.chosen = must_alloc(assignment->slot_count, sizeof(Entry *))};
    Claim *claims = must_alloc(contents->count, sizeof *claims);
    const Entry **strays = must_alloc(contents->count, sizeof(Entry *));
    size_t claim_count = 0, stray_count = 0;
    List conflicts = {0}, unplaced = {0};
    json_t *clones = find_clones(contents);
    for (size_t i = 0; i < contents->count; i++) {
        const Entry *entry = &contents->entries[i];
        if (is_beside_exercises(clones, entry->path))
            continue;
        Claim claim = claim_of(assignment, entry);
        if (claim.slot != NULL)
            claims[claim_count++] = claim;
        else
            strays[stray_count++] = entry;
    }
    for (size_t i = 0; i < assignment->slot_count; i++)
        placement.chosen[i] = choose(&assignment->slots[i], claims, claim_count, &conflicts);
    placement.headers = find_headers(assignment, contents, placement.chosen,
                                     &placement.header_count, &placement.notes);
    for (size_t i = 0; i < stray_count; i++)
        if (!is_own_header(&placement, strays[i]))
            note_unplaced(assignment, strays[i], &unplaced);

    add_first_notes(&placement.notes, &contents->failures);
    add_first_notes(&placement.notes, &conflicts);
    add_first_notes(&placement.notes, &unplaced);
    note_missing(assignment, &placement);
    json_decref(clones);
    list_free(&conflicts);
    list_free(&unplaced);
    free(strays);
    free(claims);
    return placement;
}

void placement_write(const Assignment *assignment, const Placement *placement, const char *work)
{
    for (size_t i = 0; i < placement->header_count; i++) {
        const OwnHeader *header = &placement->headers[i];
        char *path = format("%s/%s", work, header->path);
        file_write(path, header->entry->bytes, header->entry->size);
        free(path);
    }
    for (size_t i = 0; i < assignment->slot_count; i++) {
        const Slot *slot = &assignment->slots[i];
        const Entry *entry = placement->chosen[i];
        char *path = format("%s/%s", work, slot->path);
        if (entry != NULL)
            file_write(path, entry->bytes, entry->size);
        else if (!slot->is_pdf)
            file_write_text(path, slot->skeleton);
        free(path);
    }
}

void placement_digest(const Placement *placement, const Stage *stage, Digest *digest)
{
    for (size_t i = 0; i < placement->header_count; i++) {
        const OwnHeader *header = &placement->headers[i];
        if (header->stage != stage)
            continue;
        digest_add_text(digest, header->path);
        digest_add(digest, header->entry->bytes, header->entry->size);
    }
}

void placement_free(Placement *placement)
{
    for (size_t i = 0; i < placement->header_count; i++)
        free(placement->headers[i].path);
    free(placement->headers);
    free(placement->chosen);
    list_free(&placement->notes);
}
