// Judges compile a checker from one file, so ours is pasted together from the grader's own.
#include "export/export.h"

#include "base/files.h"

#include <stdlib.h>
#include <string.h>

#define LOCAL_INCLUDE "#include \""

static const char *const checker_sources[] = {"unit/judgement.c", "tromino/tiling/floor.c",
                                              "tromino/tiling/fault.c",
                                              "tromino/tiling/check.c"};

// Appends a file under grader/, with each of the project's headers in place of its include.
static void paste(Text *text, const Course *course, const char *name, List *pasted)
{
    if (list_contains(pasted, name))
        return;
    list_add(pasted, name);
    char *path = course_path(course, "grader/%s", name), *source = file_must_read(path, NULL);
    List lines = list_split(source, '\n');
    for (size_t i = 0; i < lines.count; i++) {
        if (!starts_with(lines.items[i], LOCAL_INCLUDE)) {
            text_addf(text, "%s\n", lines.items[i]);
            continue;
        }
        char *header = lines.items[i] + strlen(LOCAL_INCLUDE);
        header[strcspn(header, "\"")] = '\0';
        paste(text, course, header, pasted);
    }
    list_free(&lines);
    free(source);
    free(path);
}

void export_checker(const Course *course, const char *template, const char *path)
{
    Text text = {0};
    List pasted = {0};
    char *name = format("export/files/%s", template);
    paste(&text, course, name, &pasted);
    for (size_t i = 0; i < COUNT_OF(checker_sources); i++)
        paste(&text, course, checker_sources[i], &pasted);
    file_write_text(path, text.data);
    free(name);
    list_free(&pasted);
    free(text.data);
}
