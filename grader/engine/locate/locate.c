#include "engine/locate/locate.h"

#include <stdlib.h>
#include <string.h>

void locate(const Patient *patient, StageResult *result)
{
    const CrashSite *crash = result->failure != NULL ? result->failure->crash : NULL;
    for (size_t i = 0; crash != NULL && i < patient->snapshot->count; i++) {
        const SourceFile *file = &patient->snapshot->files[i];
        if (file->owner == OWNER_COURSE || strcmp(file->label, crash->file) != 0)
            continue;
        List lines = list_split(file->text, '\n');
        if (crash->line > 0 && (size_t)crash->line <= lines.count) {
            const char *line = lines.items[crash->line - 1];
            result->suspects = must_alloc(1, sizeof(Suspect));
            result->suspect_count = 1;
            result->suspects[0] =
                (Suspect){must_copy(file->label), crash->line,
                          must_copy("The program breaks on this line."),
                          .source = printable_text(line + strspn(line, " \t"), 200)};
        }
        list_free(&lines);
    }
}
