#include "author/excerpt.h"

#include "base/files.h"
#include "engine/course/records.h"

#include <stdlib.h>
#include <string.h>

#define OPENING "<!-- if:"

typedef struct {
    const Course *course;
    const List *stages;
    const List *all_stages;
    const char *folder;
    const char *page;
} Excerpt;

static bool names_any(const char *name, const List *ids)
{
    size_t length = strlen(name);
    bool found = false;
    for (size_t i = 0; i < ids->count; i++) {
        const char *id = ids->items[i];
        found |= starts_with(id, name) && (id[length] == '\0' || id[length] == '/' ||
                                           length == stage_short_id_length(id));
    }
    return found;
}

// A unit that has been deleted whole still has its records.
static bool is_of_deleted_unit(const Excerpt *excerpt, const char *name)
{
    char *unit = format("%.*s", (int)strcspn(name, "/"), name);
    char *records = course_path(excerpt->course, RECORDS_PATH "/%s", unit);
    bool is_deleted = is_folder(records) && !names_any(unit, excerpt->all_stages);
    free(records);
    free(unit);
    return is_deleted;
}

static bool has_any_stage(const Excerpt *excerpt, const char *names)
{
    List named = list_split(names, ',');
    bool found = false;
    for (size_t i = 0; i < named.count; i++) {
        const char *name = named.items[i];
        if (strcmp(name, "solutions") != 0 && !names_any(name, excerpt->all_stages) &&
            !is_of_deleted_unit(excerpt, name))
            fatal("%s: there is no stage or unit '%s'", excerpt->page, name);
        found |= names_any(name, excerpt->stages);
    }
    list_free(&named);
    return found;
}

static bool conditions_hold(const Excerpt *excerpt, const char *conditions)
{
    List words = list_split(conditions, ' ');
    bool hold = true;
    for (size_t i = 0; i < words.count; i++) {
        const char *word = words.items[i];
        if (word[0] == '!')
            hold &= !has_any_stage(excerpt, word + 1);
        else if (word[0] != '\0' && strcmp(word, "-->") != 0)
            hold &= has_any_stage(excerpt, word);
    }
    list_free(&words);
    return hold;
}

static char *choose_passages(const Excerpt *excerpt, const char *text)
{
    List lines = list_split(text, '\n');
    Text chosen = {0};
    const char *closing = NULL; // Of the passage that is open.
    bool keeps = true;
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        if (starts_with(line, OPENING)) {
            if (closing != NULL)
                break;
            closing = strstr(line, "-->") != NULL ? "<!-- end -->" : "-->";
            keeps = conditions_hold(excerpt, line + strlen(OPENING));
        } else if (closing != NULL && starts_with(line, closing)) {
            closing = NULL;
            keeps = true;
        } else if (keeps) {
            text_addf(&chosen, "%s\n", line);
        }
    }
    if (closing != NULL)
        fatal("%s: a passage after \"" OPENING "\" lacks its \"%s\"", excerpt->page, closing);
    list_free(&lines);
    return text_take(&chosen);
}

// The file that an address leads to, from the root and with no "..". The caller frees it.
static char *target_of(const Excerpt *excerpt, const char *address)
{
    char *folder = path_folder(excerpt->page);
    char *whole = format("%s/%.*s", folder, (int)strcspn(address, "#) \n"), address);
    List parts = list_split(whole, '/'), kept = {0};
    for (size_t i = 0; i < parts.count; i++) {
        if (strcmp(parts.items[i], "..") == 0 && kept.count > 0) {
            free(kept.items[--kept.count]);
            kept.items[kept.count] = NULL;
        } else {
            list_add(&kept, parts.items[i]);
        }
    }
    char *target = list_join(&kept, "/");
    list_free(&kept);
    list_free(&parts);
    free(whole);
    free(folder);
    return target;
}

// Whether a link now leads nowhere. What never led to a file, such as code, is no link.
static bool is_dead(const Excerpt *excerpt, const char *address, bool is_figure)
{
    char *target = target_of(excerpt, address);
    char *original = course_path(excerpt->course, "%s", target);
    char *copied = format("%s/%s", excerpt->folder, target);
    bool dead =
        (is_file(original) || is_folder(original)) && !is_file(copied) && !is_folder(copied);
    if (dead && is_figure && starts_with(target, "lessons/")) {
        file_copy(original, copied);
        dead = false;
    }
    free(copied);
    free(original);
    free(target);
    return dead;
}

// The "[" that the "]" at @p close ends, not before @p text; or null.
static const char *opening_bracket(const char *text, const char *close)
{
    for (int depth = 1; close > text;) {
        close--;
        depth += (*close == ']') - (*close == '[');
        if (depth == 0)
            return close;
    }
    return NULL;
}

static char *mend_links(const Excerpt *excerpt, const char *text)
{
    Text mended = {0};
    for (const char *close = text; (close = strstr(close, "](")) != NULL; close++) {
        const char *open = opening_bracket(text, close), *end = strchr(close, ')');
        if (open == NULL || end == NULL)
            continue;
        bool is_figure = open > text && open[-1] == '!';
        if (!is_dead(excerpt, close + 2, is_figure))
            continue;
        text_add_bytes(&mended, text, (size_t)(open - text) - (is_figure ? 1 : 0));
        text_add_bytes(&mended, open + 1, (size_t)(close - open) - 1);
        text = end + 1;
        close = end;
    }
    text_add(&mended, text);
    return text_take(&mended);
}

void excerpt_page(const Course *course, const List *stages, const List *all_stages,
                  const char *folder, const char *page)
{
    Excerpt excerpt = {course, stages, all_stages, folder, page};
    char *path = format("%s/%s", folder, page), *saved = file_must_read(path, NULL);
    char *text = unix_text(saved), *chosen = choose_passages(&excerpt, text);
    char *mended = mend_links(&excerpt, chosen);
    if (strcmp(mended, text) != 0)
        file_write_text(path, mended);
    free(mended);
    free(chosen);
    free(text);
    free(saved);
    free(path);
}
