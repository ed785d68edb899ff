// Judges compile a checker from one file, so ours is pasted together from the grader's own.
#include "export/export.h"

#include "base/files.h"

#include <stdlib.h>
#include <string.h>

#define LOCAL_INCLUDE "#include \""

const char *package_text(const json_t *package, const char *key)
{
    const char *text = json_string_value(json_object_get(package, key));
    if (text == NULL)
        fatal("a unit's export/package.json lacks the string \"%s\"", key);
    return text;
}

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

void export_checker(const Course *course, const json_t *package, const char *template,
                    const char *path)
{
    Text text = {0};
    List pasted = {0};
    char *name = format("export/files/%s", template);
    paste(&text, course, name, &pasted);
    paste(&text, course, "unit/judgement.c", &pasted);
    const json_t *sources = json_object_get(package, "checker");
    for (size_t i = 0; i < json_array_size(sources); i++)
        paste(&text, course, json_string_value(json_array_get(sources, i)), &pasted);
    file_write_text(path, text.data);
    free(name);
    list_free(&pasted);
    free(text.data);
}
