#include "engine/locate/stubs.h"

#include "base/files.h"
#include "engine/course/skeleton.h"
#include "engine/locate/read.h"

#include <stdlib.h>
#include <string.h>

static void compare(Code *code, int file, const Code *skeleton)
{
    const char *text = skeleton->snapshot->files[0].text;
    for (Function *own = code->functions; own < code->functions + code->function_count; own++) {
        for (int i = 0;
             i < skeleton->function_count && code->tokens[own->body.from].file == file; i++) {
            Function given = skeleton->functions[i];
            if (strcmp(code->names[own->name].text, skeleton->names[given.name].text) != 0 ||
                !code_equals(code, own->body, skeleton, given.body))
                continue;
            const char *task = strstr(text + skeleton->tokens[given.body.from].start, "TODO");
            own->is_given = true;
            own->is_stub =
                task != NULL && task < text + skeleton->tokens[given.body.to - 1].start;
        }
    }
}

void stubs_mark(Code *code, const Patient *patient)
{
    const Snapshot *snapshot = code->snapshot;
    for (size_t i = 0; i < snapshot->count && snapshot->home == NULL; i++) {
        SourceFile file = snapshot->files[i];
        if (file.owner == OWNER_COURSE || (file.parts == 0 && !ends_with(file.path, ".h")))
            continue;
        char *id = path_folder(file.path + strlen("exercises/"));
        file.text = stage_file_view(patient->course, course_stage(patient->course, id),
                                    path_name(file.path), VIEW_SKELETON);
        Snapshot alone = {.files = &file, .count = 1};
        Code skeleton = code_read(&alone, false);
        compare(code, (int)i, &skeleton);
        code_free(&skeleton);
        free(file.text);
        free(id);
    }
}
