#include "class/copies/layout.h"

#include "base/files.h"
#include "class/sheet.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    const char *folder;
    json_t *written; // Its keys are the paths under the folder.
} Layout;

// Frees the path. An unchanged file is left alone, which makes one more student cheap.
static void put(Layout *layout, char *relative, const char *text)
{
    char *path = format("%s/%s", layout->folder, relative), *old = file_read(path, NULL);
    if (old == NULL || strcmp(old, text) != 0)
        file_write_text(path, text);
    json_object_set_new_nocheck(layout->written, relative, json_true());
    free(old);
    free(path);
    free(relative);
}

// JPlag takes a folder for each submission, and Dolos one file.
static void put_program(Layout *layout, const Stage *stage, const Program *program,
                        const char *name, Text *info)
{
    for (size_t i = 0; i < program->names.count; i++)
        put(layout,
            format("%s/jplag/%s/%s", stage->id, name, path_name(program->names.items[i])),
            program->texts.items[i]);
    char *joined = list_join(&program->texts, "\n");
    put(layout, format("%s/dolos/%s.c", stage->id, name), joined);
    free(joined);
    List cells = {0};
    list_addf(&cells, "%s.c", name);
    LIST_ADD(&cells, program->row != NULL ? program_owner(program) : "", program->group,
             program->row != NULL ? "false" : "true");
    sheet_add_row(info, &cells, ',');
}

static void put_stage(Layout *layout, const StagePrograms *stage)
{
    Text info = {0};
    text_add(&info, "filename,full_name,labels,ignored\n");
    put_program(layout, stage->stage, &stage->skeleton, "base", &info);
    for (const Program *one = stage->programs; one < stage->programs + stage->count; one++) {
        char *name = format("submissions/%s", one->row->header.stem);
        put_program(layout, stage->stage, one, name, &info);
        free(name);
    }
    put(layout, format("%s/dolos/info.csv", stage->stage->id), info.data);
    free(info.data);
}

// Only what lies where we write: the tools' own reports may be beside that.
static void remove_others(const Layout *layout)
{
    List files = tree_list(layout->folder);
    for (size_t i = 0; i < files.count; i++) {
        if (json_object_get(layout->written, files.items[i]) != NULL ||
            strstr(files.items[i], "/submissions/") == NULL)
            continue;
        char *path = format("%s/%s", layout->folder, files.items[i]),
             *folder = path_folder(path);
        unlink(path);
        rmdir(folder); // Unless it holds more.
        free(folder);
        free(path);
    }
    list_free(&files);
}

void layout_write(const StagePrograms *stages, size_t count, const char *folder)
{
    Layout layout = {folder, json_object()};
    for (size_t i = 0; i < count; i++)
        if (stages[i].count > 0)
            put_stage(&layout, &stages[i]);
    remove_others(&layout);
    json_decref(layout.written);
}
