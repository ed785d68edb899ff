#include "author/edit.h"

#include "base/files.h"

#include <stdlib.h>
#include <string.h>

static void replace_once(const char *edit, const char *target, Text *old, Text *new)
{
    char *text = file_must_read(target, NULL), *before = text_take(old),
         *after = text_take(new);
    const char *first = before[0] != '\0' ? strstr(text, before) : NULL;
    if (first == NULL || strstr(first + 1, before) != NULL)
        fatal("%s: %s has this text %s:\n%s", edit, path_name(target),
              first == NULL ? "nowhere" : "more than once", before);
    char *changed = replace_all(text, before, after);
    file_write_text(target, changed);
    free(changed);
    free(after);
    free(before);
    free(text);
}

// Applies the lines of an edit, and returns the standalone program that its base is, or null.
static char *apply_changes(const Stage *stage, const char *path, const char *folder,
                           const List *lines)
{
    char *standalone = NULL, *target = format("%s/%s", folder, stage->edit.items[0]);
    Text old = {0}, new = {0}, *side = NULL;
    bool is_first_line = true;
    for (size_t i = 0; i < lines->count; i++) {
        const char *line = lines->items[i];
        if (strcmp(line, "<<<<") == 0 || (side == &old && strcmp(line, "====") == 0)) {
            side = line[0] == '<' ? &old : &new;
            is_first_line = true;
        } else if (side == &new &&strcmp(line, ">>>>") == 0) {
            replace_once(path, standalone != NULL ? standalone : target, &old, &new);
            side = NULL;
        } else if (side != NULL) {
            text_addf(side, "%s%s", is_first_line ? "" : "\n", line);
            is_first_line = false;
        } else if (starts_with(line, "file: ")) {
            free(target);
            target = format("%s/%s", folder, line + strlen("file: "));
        } else if (starts_with(line, "base: ")) {
            char *beside = path_folder(path),
                 *base = format("%s/%s", beside, line + strlen("base: "));
            free(standalone);
            standalone = edit_apply(stage, base, folder);
            free(base);
            free(beside);
        } else if (line[0] != '\0' && line[0] != '#') {
            fatal("%s, line %zu: this is outside any change", path, i + 1);
        }
    }
    if (side != NULL)
        fatal("%s: the last change is not closed", path);
    free(target);
    return standalone;
}

char *edit_apply(const Stage *stage, const char *path, const char *folder)
{
    if (ends_with(path, ".edit")) {
        char *text = file_must_read(path, NULL);
        List lines = list_split(text, '\n');
        char *standalone = apply_changes(stage, path, folder, &lines);
        list_free(&lines);
        free(text);
        return standalone;
    }
    bool is_c = ends_with(path, ".c");
    char *target = format("%s/%s", folder, is_c ? stage->edit.items[0] : path_name(path));
    file_copy(path, target);
    if (!is_c)
        return target;
    free(target);
    return NULL;
}
