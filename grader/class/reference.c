#include "class/reference.h"

#include "base/files.h"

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

static char *cache_path(const Course *course, const Stage *stage, const char *input)
{
    Digest digest = {0};
    digest_add_text(&digest, input);
    digest_add_solution(&digest, course, stage);
    for (size_t i = 0; i < stage->use_count; i++)
        digest_add_solution(&digest, course, stage->uses[i]);
    char *key = digest_hex(digest);
    char *path = course_path(course, "build/cache/reference/%s", key);
    free(key);
    return path;
}

// An entry begins with the digest of the rest, since a damaged count would look like any other.
static char *sealed(const char *output)
{
    Digest digest = {0};
    digest_add_text(&digest, output);
    char *seal = digest_hex(digest), *entry = format("%s\n%s", seal, output);
    free(seal);
    return entry;
}

static char *read_entry(const char *path)
{
    char *entry = file_read(path, NULL);
    const char *end = entry != NULL ? strchr(entry, '\n') : NULL;
    char *due = end != NULL ? sealed(end + 1) : NULL;
    char *output = due != NULL && strcmp(due, entry) == 0 ? must_copy(end + 1) : NULL;
    free(due);
    free(entry);
    return output;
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
    if (process_run_free(&line, input, &output) != 0)
        fatal("SEED needs the solution of %s, which fails. See make grade STAGE=%s "
              "FROM=solutions",
              stage->id, stage->id);
    list_free(&line);
    return text_take(&output);
}

char *reference_output(const Course *course, const Stage *stage, const char *compiler,
                       const char *input)
{
    char *path = cache_path(course, stage, input), *output = read_entry(path);
    if (output == NULL) {
        output = run_solution(course, stage, compiler, input);
        char *entry = sealed(output);
        file_write_text(path, entry);
        free(entry);
    }
    free(path);
    return output;
}
