#include "engine/run/snapshot.h"

#include "base/files.h"
#include "engine/course/includes.h"
#include "engine/course/skeleton.h"
#include "unit/judgement.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define HARNESS "grader/harness/unit_test"

enum {
    SOURCE_LIMIT = 1024 * 1024
};

// In UTF-16 about every other byte of a program is zero.
static const char *explain_zero_bytes(const char *bytes, size_t size)
{
    size_t zeros = 0;
    for (size_t i = 0; i + 1 < size; i++)
        zeros += bytes[i] == '\0' && bytes[i + 1] != '\0';
    if (zeros > 1 && zeros * 8 > size)
        return "is UTF-16 or not text; save it as UTF-8";
    char *before = unix_text(bytes);
    long line = 1;
    for (const char *at = before; *at != '\0'; at++)
        line += *at == '\n';
    free(before);
    return message_of("has a stray NUL byte on line %ld, which an editor may show as ^@ or not "
                      "at all; delete it, or type that line again",
                      line);
}

// Returns the text; or null, with what is wrong with the file in @p trouble.
static char *read_source(const char *path, const char **trouble)
{
    struct stat status;
    *trouble = "is over the limit of 1 MB";
    if (stat(path, &status) == 0 && status.st_size > SOURCE_LIMIT)
        return NULL;
    size_t size = 0;
    char *bytes = file_read(path, &size);
    if (bytes == NULL) {
        if (errno == EIO || errno == EMFILE || errno == ENFILE || errno == ENOMEM)
            fatal("cannot read %s: %s", path, strerror(errno));
        *trouble = errno == ENOENT ? "is missing" : "cannot be read as a file";
        return NULL;
    }
    char *text = strlen(bytes) == size ? unix_text(bytes) : NULL;
    if (text == NULL)
        *trouble = explain_zero_bytes(bytes, size);
    free(bytes);
    return text;
}

// Takes over the strings of @p file, and fills in its text from @p origin.
static void add_file(Snapshot *snapshot, SourceFile file, const char *origin)
{
    const char *trouble = NULL;
    file.text = read_source(origin, &trouble);
    if (file.text == NULL) {
        if (file.owner == OWNER_COURSE)
            fatal("%s %s. It is ready-made: take it from a fresh copy of the course.",
                  file.label, trouble);
        if (snapshot->complaint == NULL)
            snapshot->complaint = format("%s %s.", file.label, trouble);
        file.text = must_copy("");
    }
    snapshot->files = must_resize(snapshot->files, snapshot->count + 1, sizeof file);
    snapshot->files[snapshot->count++] = file;
}

static bool has_file(const Snapshot *snapshot, const char *path)
{
    for (size_t i = 0; i < snapshot->count; i++)
        if (strcmp(snapshot->files[i].path, path) == 0)
            return true;
    return false;
}

void snapshot_add_course_file(Snapshot *snapshot, const Course *course, char *path,
                              unsigned parts)
{
    if (has_file(snapshot, path)) {
        free(path);
        return;
    }
    char *origin = course_path(course, "%s", path);
    add_file(snapshot, (SourceFile){path, must_copy(path), .parts = parts}, origin);
    free(origin);
}

static void add_headers(Snapshot *snapshot, const Course *course, const char *folder)
{
    char *path = course_path(course, "exercises/%s", folder);
    List names = folder_list(path);
    for (size_t i = 0; i < names.count; i++) {
        char *header = format("%s/%s", folder, names.items[i]);
        if (is_course_header(course, header))
            snapshot_add_course_file(snapshot, course, format("exercises/%s", header), 0);
        free(header);
    }
    list_free(&names);
    free(path);
}

// Adds the student's own headers that the files reach. One that is missing is left to the
// compiler, since the line that names it may be under an #if.
static void add_own_headers(Snapshot *snapshot, const Course *course, const char *work,
                            const char *label)
{
    size_t most = snapshot->count + MOST_OWN_HEADERS;
    for (size_t i = 0; i < snapshot->count; i++) {
        SourceFile includer = snapshot->files[i];
        List names = include_names(includer.text);
        for (size_t j = 0; j < names.count && snapshot->count < most; j++) {
            char *path = include_target(includer.path, names.items[j]);
            if (path != NULL && starts_with(path, "exercises/") && !has_file(snapshot, path)) {
                const char *inner = path + strlen("exercises/");
                char *origin = format("%s/%s", work, inner);
                Owner owner = includer.owner == OWNER_EARLIER ? OWNER_EARLIER : OWNER_STUDENT;
                if (is_file(origin) && may_be_own_header(course, inner))
                    add_file(snapshot,
                             (SourceFile){must_copy(path), format("%s/%s", label, inner),
                                          .owner = owner},
                             origin);
                free(origin);
            }
            free(path);
        }
        list_free(&names);
    }
}

static void add_stage(Snapshot *snapshot, const Course *course, const Stage *stage,
                      const char *work, const char *label, Owner owner)
{
    for (size_t i = 0; i < stage->edit.count; i++) {
        const char *name = stage->edit.items[i];
        bool is_main = strcmp(name, "main.c") == 0, is_code = ends_with(name, ".c");
        bool is_written = stage->written_file != NULL && strcmp(name, stage->written_file) == 0;
        if (is_written ||
            (owner == OWNER_EARLIER && (is_main || !(is_code || ends_with(name, ".h")))))
            continue;
        SourceFile file = {.path = format("exercises/%s/%s", stage->id, name),
                           .label = format("%s/%s/%s", label, stage->id, name),
                           .owner = owner};
        if (is_code)
            file.parts = is_main ? IN_PROGRAM : IN_PROGRAM | IN_TESTS;
        char *origin = format("%s/%s/%s", work, stage->id, name);
        add_file(snapshot, file, origin);
        free(origin);
    }
    add_headers(snapshot, course, stage->id);
    for (size_t i = 0; i < stage->given.count; i++) {
        const char *given = stage->given.items[i];
        snapshot_add_course_file(snapshot, course, format("exercises/%s", given),
                                 ends_with(given, ".c") ? IN_PROGRAM | IN_TESTS : 0);
        char *folder = path_folder(given);
        add_headers(snapshot, course, folder);
        free(folder);
    }
}

Snapshot snapshot_stage(const Course *course, const Stage *stage, const char *work,
                        const char *label)
{
    Snapshot snapshot = {0};
    add_stage(&snapshot, course, stage, work, label, OWNER_STUDENT);
    for (size_t i = 0; i < stage->use_count; i++)
        add_stage(&snapshot, course, stage->uses[i], work, label, OWNER_EARLIER);
    snapshot_add_course_file(&snapshot, course, format("exercises/%s/main.c", stage->id),
                             IN_PROGRAM);
    snapshot_add_course_file(&snapshot, course, must_copy(STARTUP_PATH), IN_PROGRAM | IN_TESTS);

    char *tests = course_path(course, "exercises/%s/test.c", stage->id);
    // A stage that prescribes no function has no tests; any other cannot do without them.
    if (is_file(tests) || !list_contains(&stage->edit, "main.c")) {
        snapshot_add_course_file(&snapshot, course, format("exercises/%s/test.c", stage->id),
                                 IN_TESTS);
        snapshot_add_course_file(&snapshot, course, must_copy(HARNESS ".h"), 0);
        snapshot_add_course_file(&snapshot, course, must_copy(HARNESS ".c"), IN_TESTS);
    }
    free(tests);
    add_own_headers(&snapshot, course, work, label);
    return snapshot;
}

void snapshot_stand_in(Snapshot *snapshot, const Course *course, const Stage *earlier)
{
    for (size_t i = 0; i < earlier->edit.count; i++) {
        char *path = format("exercises/%s/%s", earlier->id, earlier->edit.items[i]);
        for (SourceFile *file = snapshot->files; file < snapshot->files + snapshot->count;
             file++) {
            if (strcmp(file->path, path) != 0)
                continue;
            free(file->text);
            file->text =
                stage_file_view(course, earlier, earlier->edit.items[i], VIEW_SOLUTION);
            file->owner = OWNER_COURSE;
            // The student's own code needs a header.
            file->is_hidden = file->parts != 0;
        }
        free(path);
    }
}

Snapshot snapshot_file(const Course *course, const char *path)
{
    char *absolute = realpath(path, NULL);
    if (absolute == NULL || !is_file(path))
        fatal("there is no file %s", printable(path, strlen(path), 1024));
    Snapshot snapshot = {.home = path_folder(absolute)};
    // A fixed name: tools read meaning into a leading dash or a final "_test".
    const char *extension = strrchr(path_name(path), '.');
    SourceFile file = {.path =
                           format("submitted/program%s", extension != NULL ? extension : ""),
                       .label = printable(path, strlen(path), 1024),
                       .owner = OWNER_STUDENT,
                       .parts = IN_PROGRAM};
    add_file(&snapshot, file, absolute);
    snapshot_add_course_file(&snapshot, course, must_copy(STARTUP_PATH), IN_PROGRAM);
    free(absolute);
    return snapshot;
}

static bool file_is_untouched(const Course *course, const Stage *stage, const char *work,
                              const char *file)
{
    const char *trouble = NULL;
    char *path = format("%s/%s/%s", work, stage->id, file), *text = read_source(path, &trouble);
    char *skeleton = stage_file_view(course, stage, file, VIEW_SKELETON);
    bool untouched = text != NULL && is_same_text(text, skeleton);
    free(skeleton);
    free(text);
    free(path);
    return untouched;
}

bool stage_is_untouched(const Course *course, const Stage *stage, const char *work)
{
    bool untouched = true;
    for (size_t i = 0; i < stage->edit.count && untouched; i++)
        untouched = file_is_untouched(course, stage, work, stage->edit.items[i]);
    return untouched;
}

char *stage_pdf_name(const Stage *stage)
{
    const char *name = stage->written_file, *dot = strrchr(name, '.');
    return format("%.*s.pdf", (int)(dot != NULL ? (size_t)(dot - name) : strlen(name)), name);
}

bool stage_awaits_writing(const Course *course, const Stage *stage, const char *work)
{
    if (stage->written_file == NULL)
        return false;
    char *name = stage_pdf_name(stage), *pdf = format("%s/%s/%s", work, stage->id, name);
    char *text = format("%s/%s/%s", work, stage->id, stage->written_file);
    bool awaits = !is_file(pdf) && (!is_file(text) || file_is_untouched(course, stage, work,
                                                                        stage->written_file));
    free(text);
    free(pdf);
    free(name);
    return awaits;
}

const SourceFile *snapshot_tests(const Snapshot *snapshot)
{
    for (size_t i = 0; i < snapshot->count; i++)
        if (snapshot->files[i].parts == IN_TESTS &&
            ends_with(snapshot->files[i].path, "/test.c"))
            return &snapshot->files[i];
    return NULL;
}

bool snapshot_reaches_outside(const Snapshot *snapshot)
{
    // The scratch folder holds the snapshot alone, so only these paths lead out of it; and for
    // a standalone program, any name in quotes.
    static const char *const ways_out[] = {"\"/", "</", "../../../"};
    for (size_t i = 0; i < snapshot->count; i++) {
        for (const char *at = snapshot->files[i].text; (at = strstr(at, "include")) != NULL;) {
            at += strlen("include");
            at += strspn(at, " \t");
            if (snapshot->home != NULL && *at == '"')
                return true;
            for (size_t way = 0; way < COUNT_OF(ways_out); way++)
                if (starts_with(at, ways_out[way]) ||
                    (*at != '\0' && starts_with(at + 1, ways_out[way])))
                    return true;
        }
    }
    return false;
}

bool snapshot_mentions(const Snapshot *snapshot, const char *text)
{
    for (size_t i = 0; i < snapshot->count; i++)
        if (snapshot->files[i].owner != OWNER_COURSE && strstr(snapshot->files[i].text, text))
            return true;
    return false;
}

void snapshot_digest(const Snapshot *snapshot, Digest *digest)
{
    for (size_t i = 0; i < snapshot->count; i++) {
        digest_add_text(digest, snapshot->files[i].path);
        digest_add_text(digest, snapshot->files[i].text);
    }
    digest_add_text(digest, snapshot->complaint);
}

char *snapshot_relabel(const Snapshot *snapshot, const char *message)
{
    char *text = must_copy(message);
    for (size_t i = 0; i < snapshot->count; i++) {
        if (snapshot->files[i].owner == OWNER_COURSE)
            continue;
        char *relabelled = replace_all(text, snapshot->files[i].path, snapshot->files[i].label);
        free(text);
        text = relabelled;
    }
    return text;
}

void snapshot_free(Snapshot *snapshot)
{
    for (size_t i = 0; i < snapshot->count; i++) {
        free(snapshot->files[i].path);
        free(snapshot->files[i].label);
        free(snapshot->files[i].text);
    }
    free(snapshot->files);
    free(snapshot->complaint);
    free(snapshot->home);
}
