#include "class/reference.h"

#include "base/spawn.h"
#include "engine/run/cache.h"

#include <stdlib.h>
#include <string.h>

static void digest_add_solution(Digest *digest, const Course *course, const Stage *stage)
{
    digest_add_text(digest, stage->id);
    for (size_t i = 0; i < stage->edit.count; i++) {
        char *path = format("solutions/%s/%s", stage->id, stage->edit.items[i]);
        digest_add_course_file(digest, course, path);
        free(path);
    }
}

static char *run_solution(const Course *course, const Stage *stage, const char *compiler,
                          const char *input)
{
    // Some solutions write notes for the student on standard error.
    static const char script[] = "exec \"$0/build/grader\" run --stage=\"$1\" --cc=\"$2\" "
                                 "--from=\"$0/solutions\" 2>/dev/null";
    List line = {0};
    LIST_ADD(&line, "sh", "-c", script, course->root, stage->id, compiler);
    Text output = {0};
    if (spawn_run(&line, input, &output) != 0)
        fatal("SEED needs the solution of %s, which fails. See make grade STAGE=%s "
              "FROM=solutions",
              stage->id, stage->id);
    list_free(&line);
    return text_take(&output);
}

char *reference_output(const Course *course, const Stage *stage, const char *compiler,
                       const char *input)
{
    char *cache = course_path(course, "build/cache");
    CacheEntry entry = {.cache = cache, .kind = "reference", .ending = ".txt"};
    digest_add_text(&entry.name, stage->id);
    digest_add_text(&entry.name, input);
    digest_add_solution(&entry.sources, course, stage);
    for (size_t i = 0; i < stage->use_count; i++)
        digest_add_solution(&entry.sources, course, stage->uses[i]);
    char *output = cache_read(entry, NULL);
    if (output == NULL) {
        output = run_solution(course, stage, compiler, input);
        cache_write(entry, output, strlen(output));
    }
    free(cache);
    return output;
}
