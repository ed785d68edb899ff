#include "class/pages/source.h"

#include "class/pages/html.h"
#include "class/pages/parts.h"
#include "report/report.h"

#include <stdlib.h>
#include <string.h>

bool source_is_of(const char *path, const char *id)
{
    char *folder = format("exercises/%s/", id);
    bool is_inside = starts_with(path, folder);
    free(folder);
    return is_inside;
}

void source_add_suspect(Text *page, const Result *result, const StageResult *graded,
                        bool shows_mend)
{
    if (graded->suspect_count == 0)
        return;
    const Suspect *suspect = graded->suspects;
    bool is_listed = false;
    for (size_t i = 0; i < result->source_count; i++)
        is_listed |= strcmp(result->sources[i].path, suspect->file) == 0;
    html(page, "<div class=\"callout\"><p><strong>%s ", suspect_opening(suspect));
    if (is_listed)
        html(page, "<a href=\"#%s:%zu\">", suspect->file, (size_t)suspect->line);
    html(page, "<code>%s:%zu</code>", suspect->file, (size_t)suspect->line);
    text_add(page, is_listed ? "</a>.</strong></p>\n" : ".</strong></p>\n");
    add_suspect_line(page, suspect, shows_mend ? graded->mend : NULL);
    char *reason = suspect_reason(suspect);
    html(page, "\n<p class=\"lines\">%s</p></div>\n", reason);
    free(reason);
}

// For each line, its suspect or null. Any stage may suspect a file that it uses.
static const Suspect **suspects_by_line(const Result *result, const char *path, size_t lines)
{
    const Suspect **found = must_alloc(lines + 1, sizeof(Suspect *));
    for (size_t i = 0; i < result->stage_count; i++) {
        for (size_t j = 0; j < result->stages[i].suspect_count; j++) {
            const Suspect *suspect = &result->stages[i].suspects[j];
            if (strcmp(suspect->file, path) == 0 && suspect->line > 0 &&
                (size_t)suspect->line <= lines && found[suspect->line - 1] == NULL)
                found[suspect->line - 1] = suspect;
        }
    }
    return found;
}

void source_add_file(Text *page, const Result *result, const HandedFile *file, bool is_open)
{
    List lines = list_split(file->text, '\n');
    const Suspect **suspects = suspects_by_line(result, file->path, lines.count);
    for (size_t i = 0; i < lines.count; i++)
        is_open |= suspects[i] != NULL;
    html(page, "<details%s><summary><code>%s</code></summary>\n<div class=\"source\">\n",
         is_open ? " open" : "", file->path);
    for (size_t i = 0; i < lines.count; i++) {
        if (suspects[i] == NULL) {
            html(page, "<div><i>%zu</i><code>%s</code></div>\n", i + 1, lines.items[i]);
            continue;
        }
        char *reason = suspect_reason(suspects[i]);
        html(page,
             "<div class=\"suspect\" "
             "id=\"%s:%zu\"><i>▶%zu</i><code><mark>%s</mark></code></div>\n"
             "<p class=\"lines\">%s this line. %s</p>\n",
             file->path, i + 1, i + 1, lines.items[i], suspect_opening(suspects[i]), reason);
        free(reason);
    }
    html(page, "</div></details>\n");
    free(suspects);
    list_free(&lines);
}
