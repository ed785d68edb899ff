#include "class/contents.h"

#include "base/files.h"
#include "base/text.h"

#include <archive.h>
#include <archive_entry.h>
#include <jansson.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// A whole clone with its build folder fits in these many times over.
enum {
    MEGABYTE = 1 << 20,
    LARGEST_FILE = MEGABYTE,
    LARGEST_PDF = 16 * MEGABYTE,
    MOST_KEPT = 64 * MEGABYTE,
    MOST_UNPACKED = 1024 * MEGABYTE,
    LARGEST_INNER = 32 * MEGABYTE, // These three are about archives inside archives.
    MOST_INNER = 50,
    DEEPEST_INNER = 3,
    MOST_ENTRIES = 50000,
    LONGEST_PATH = 1000,
    LONGEST_SHOWN = 200,
    BLOCK_SIZE = 1 << 16
};

static const char not_plain[] = "is a link or a special file";

typedef struct {
    Contents contents;
    size_t capacity;
    const List *wanted;
    size_t seen;         // These four count over all of the submission.
    size_t kept;         // Bytes held in memory.
    int64_t unpacked;    // Bytes that came out of archives.
    size_t inner_count;  // Archives opened inside others.
    const char *failure; // Why the folder or archive being read is given up.
} Reader;

// An archive, on disk or inside another.
typedef struct {
    const char *path; // Null if it is in memory.
    Text bytes;
    const char *label;
    int depth; // How many archives are around it.
} Packed;

static size_t size_limit(const Entry *entry)
{
    return ends_with(entry->path, ".pdf") ? LARGEST_PDF : LARGEST_FILE;
}

static const char *too_large(const Entry *entry)
{
    return size_limit(entry) == LARGEST_PDF ? "is larger than 16 MB" : "is larger than 1 MB";
}

static bool within_limits(Reader *reader, const char *path)
{
    if (++reader->seen > MOST_ENTRIES)
        reader->failure = "it holds more than 50,000 files";
    else if (strlen(path) > LONGEST_PATH)
        reader->failure = "it holds a path of more than 1000 bytes";
    else if (reader->kept > MOST_KEPT)
        reader->failure = "it holds more than 64 MB of files to grade";
    else if (reader->unpacked > MOST_UNPACKED)
        reader->failure = "it unpacks to more than 1 GB";
    return reader->failure == NULL;
}

// The path without its copy marks, if that makes it a graded file.
static char *original_path(const Reader *reader, const char *path)
{
    char *plain = must_copy(path);
    while (plain != NULL && !list_contains(reader->wanted, path_name(plain))) {
        char *shorter = without_copy_mark(plain);
        free(plain);
        plain = shorter;
    }
    return plain != NULL ? plain : must_copy(path);
}

// Canvas and browsers may turn `work.tar.gz` into `work.tar-1.gz`.
static bool is_archive_upload(const char *name)
{
    char *plain = without_copy_mark(name);
    bool found = archive_suffix(name) != NULL || (plain != NULL && is_archive_upload(plain));
    free(plain);
    return found;
}

// Any header may turn out to be one that the student's files include.
static bool is_wanted(const Reader *reader, const char *path)
{
    return list_contains(reader->wanted, path_name(path)) || ends_with(path, ".h");
}

static Entry *add_entry(Reader *reader, const char *origin, const char *path)
{
    Contents *contents = &reader->contents;
    if (contents->count == reader->capacity) {
        reader->capacity = 2 * reader->capacity + 16;
        contents->entries = must_resize(contents->entries, reader->capacity, sizeof(Entry));
    }
    char *shown = origin != NULL ? format("%s in %s", path, origin) : must_copy(path);
    Entry *entry = &contents->entries[contents->count++];
    *entry = (Entry){.path = original_path(reader, path),
                     .shown = printable(shown, strlen(shown), LONGEST_SHOWN)};
    entry->is_renamed = strcmp(entry->path, path) != 0;
    free(shown);
    return entry;
}

static void drop_entries_from(Contents *contents, size_t first)
{
    while (contents->count > first) {
        Entry *entry = &contents->entries[--contents->count];
        free(entry->path);
        free(entry->shown);
        free(entry->bytes);
    }
}

// Half of a damaged submission would earn a score that looks real, so none of it is kept.
static void settle(Reader *reader, const char *label, size_t first)
{
    if (reader->failure == NULL)
        return;
    char *sentence = format("%s was not read: %s.", label, reader->failure);
    list_adopt(&reader->contents.failures, printable(sentence, strlen(sentence), SIZE_MAX));
    free(sentence);
    drop_entries_from(&reader->contents, first);
    reader->failure = NULL;
}

// The path with single forward slashes and no `.` steps; null for litter.
static char *tidy_path(const char *raw, bool *escapes)
{
    char *slashed = replace_all(raw, "\\", "/");
    List steps = list_split(slashed, '/'), kept = {0};
    bool litter = false;
    *escapes = slashed[0] == '/';
    for (size_t i = 0; i < steps.count; i++) {
        if (strcmp(steps.items[i], "..") == 0) {
            *escapes = true;
        } else if (steps.items[i][0] != '\0' && strcmp(steps.items[i], ".") != 0) {
            litter = litter || is_litter(steps.items[i]);
            list_add(&kept, steps.items[i]);
        }
    }
    char *path = *escapes ? must_copy(slashed) : litter ? NULL : list_join(&kept, "/");
    list_free(&kept);
    list_free(&steps);
    free(slashed);
    return path;
}

// The size in a header may lie, so this counts what really comes out: a little over `limit` at
// most.
static Text read_data(Reader *reader, struct archive *archive, size_t limit)
{
    Text text = {0};
    char block[BLOCK_SIZE];
    la_ssize_t count = 0;
    while (text.length <= limit &&
           (count = archive_read_data(archive, block, sizeof block)) > 0)
        text_add_bytes(&text, block, (size_t)count);
    if (count < 0)
        reader->failure = "it is damaged, or needs a password";
    return text;
}

static void read_member_data(Reader *reader, struct archive *archive, Entry *entry)
{
    Text text = read_data(reader, archive, size_limit(entry));
    reader->kept += text.length;
    if (text.length > size_limit(entry)) {
        entry->refusal = too_large(entry);
        free(text.data);
        return;
    }
    entry->size = text.length;
    entry->bytes = text_take(&text);
}

static void read_member(Reader *reader, struct archive *archive, struct archive_entry *member,
                        const char *label)
{
    const char *raw = archive_entry_pathname(member);
    if (raw == NULL)
        raw = "(a name that cannot be read)";
    int64_t size = archive_entry_size(member);
    reader->unpacked += size < 0 || size > MOST_UNPACKED ? MOST_UNPACKED + 1 : size;
    if (archive_filter_bytes(archive, 0) > MOST_UNPACKED)
        reader->unpacked += MOST_UNPACKED;
    if (!within_limits(reader, raw) || archive_entry_filetype(member) == AE_IFDIR)
        return;
    bool escapes = false;
    char *path = tidy_path(raw, &escapes);
    if (path == NULL)
        return;
    Entry *entry = add_entry(reader, label, path);
    if (escapes)
        entry->refusal = "has a path that leads out of the archive";
    else if (archive_entry_filetype(member) != AE_IFREG || archive_entry_hardlink(member))
        entry->refusal = not_plain;
    else if (is_wanted(reader, entry->path))
        read_member_data(reader, archive, entry);
    free(path);
}

static struct archive *open_archive(Reader *reader, const Packed *packed)
{
    struct archive *archive = archive_read_new();
    archive_read_support_format_zip_seekable(archive);
    archive_read_support_format_tar(archive);
    archive_read_support_filter_gzip(archive);
    archive_read_support_filter_bzip2(archive);
    archive_read_support_filter_xz(archive);
    archive_read_support_filter_zstd(archive);
    int status =
        packed->path != NULL
            ? archive_read_open_filename(archive, packed->path, BLOCK_SIZE)
            : archive_read_open_memory(archive, packed->bytes.data, packed->bytes.length);
    if (status != ARCHIVE_OK)
        reader->failure = "it is damaged, or is not a zip or tar archive";
    return archive;
}

// Null at the end, and after a failure.
static struct archive_entry *next_member(Reader *reader, struct archive *archive)
{
    struct archive_entry *member = NULL;
    int status =
        reader->failure == NULL ? archive_read_next_header(archive, &member) : ARCHIVE_EOF;
    if (status == ARCHIVE_OK || status == ARCHIVE_WARN)
        return member;
    if (status != ARCHIVE_EOF)
        reader->failure = "it is damaged";
    return NULL;
}

// Takes the archives from `first` on out of the entries, and gives their paths. Beside work, a
// file whose path holds `sign`, they are backups and stay.
static List take_archives(Contents *contents, size_t first, const char *sign)
{
    List archives = {0};
    for (size_t i = first; i < contents->count; i++)
        if (contents->entries[i].bytes != NULL && strstr(contents->entries[i].path, sign))
            return archives;
    for (size_t i = contents->count; i-- > first;) {
        Entry entry = contents->entries[i];
        if (entry.refusal == NULL && archive_suffix(entry.path) != NULL) {
            list_add(&archives, entry.path);
            contents->entries[i] = contents->entries[contents->count - 1];
            contents->entries[contents->count - 1] = entry;
            drop_entries_from(contents, contents->count - 1);
        }
    }
    list_sort(&archives);
    return archives;
}

static void read_archive(Reader *reader, const Packed *packed);

// A second pass, so that a backup is never held in memory.
static void read_inner_archives(Reader *reader, const Packed *outer, const List *paths)
{
    if (outer->depth == DEEPEST_INNER)
        reader->failure = "it holds archives more than 3 deep";
    else if ((reader->inner_count += paths->count) > MOST_INNER)
        reader->failure = "it holds more than 50 archives";
    struct archive *archive = open_archive(reader, outer);
    for (struct archive_entry *member; (member = next_member(reader, archive)) != NULL;) {
        const char *raw = archive_entry_pathname(member);
        char *path = tidy_path(raw != NULL ? raw : "", &(bool){false});
        if (path != NULL && list_contains(paths, path)) {
            char *label = format("%s in %s", path, outer->label);
            Packed inner = {NULL, read_data(reader, archive, LARGEST_INNER), label,
                            outer->depth + 1};
            if (inner.bytes.length > LARGEST_INNER)
                reader->failure = "it holds an archive of more than 32 MB";
            if (reader->failure == NULL)
                read_archive(reader, &inner);
            free(inner.bytes.data);
            free(label);
        }
        free(path);
    }
    archive_read_free(archive);
}

static void read_archive(Reader *reader, const Packed *packed)
{
    if (packed->path != NULL && access(packed->path, R_OK) != 0)
        fatal("no permission to read %s", packed->path);
    size_t first = reader->contents.count;
    struct archive *archive = open_archive(reader, packed);
    for (struct archive_entry *member; (member = next_member(reader, archive)) != NULL;)
        read_member(reader, archive, member, packed->label);
    archive_read_free(archive);
    List inner = take_archives(&reader->contents, first, ".c");
    if (inner.count > 0 && reader->failure == NULL)
        read_inner_archives(reader, packed, &inner);
    list_free(&inner);
    settle(reader, packed->label, first);
}

static void read_file(Reader *reader, const char *path, const char *relative,
                      const struct stat *status)
{
    Entry *entry = add_entry(reader, NULL, relative);
    if (!S_ISREG(status->st_mode)) {
        entry->refusal = not_plain;
    } else if (is_wanted(reader, entry->path)) {
        if ((size_t)status->st_size > size_limit(entry))
            entry->refusal = too_large(entry);
        else
            entry->bytes = file_must_read(path, &entry->size);
        reader->kept += entry->size;
    }
}

static void walk(Reader *reader, const char *folder, size_t root_length)
{
    if (access(folder, R_OK | X_OK) != 0)
        fatal("no permission to read %s", folder);
    List names = folder_list(folder);
    for (size_t i = 0; i < names.count && reader->failure == NULL; i++) {
        char *path = format("%s/%s", folder, names.items[i]);
        const char *relative = path + root_length + 1;
        struct stat status;
        if (!is_litter(names.items[i]) && within_limits(reader, relative) &&
            lstat(path, &status) == 0) {
            if (S_ISDIR(status.st_mode))
                walk(reader, path, root_length);
            else
                read_file(reader, path, relative, &status);
        }
        free(path);
    }
    list_free(&names);
}

// Moodle puts an uploaded archive in a folder.
static void read_archives_in_folder(Reader *reader, const char *folder, size_t first)
{
    List archives = take_archives(&reader->contents, first, "exercises/");
    for (size_t i = 0; i < archives.count; i++) {
        char *path = format("%s/%s", folder, archives.items[i]);
        read_archive(reader, &(Packed){.path = path, .label = archives.items[i]});
        free(path);
    }
    list_free(&archives);
}

// `main (1).c` stands in for `main.c` only where there is none.
static void refuse_second_copies(Contents *contents)
{
    json_t *originals = json_object();
    for (const Entry *one = contents->entries; one < contents->entries + contents->count; one++)
        if (one->bytes != NULL && !one->is_renamed)
            json_object_set_new_nocheck(originals, one->path, json_true());
    for (Entry *one = contents->entries; one < contents->entries + contents->count; one++) {
        if (one->is_renamed && json_object_get(originals, one->path) != NULL) {
            one->refusal = "is a second copy of a file beside it";
            free(one->bytes);
            one->bytes = NULL;
        }
    }
    json_decref(originals);
}

Contents contents_read(const Student *student, const List *wanted)
{
    Reader reader = {.wanted = wanted};
    for (size_t i = 0; i < student->paths.count; i++) {
        const char *path = student->paths.items[i], *label = student->labels.items[i];
        size_t first = reader.contents.count;
        struct stat status;
        if (stat(path, &status) != 0)
            fatal("%s is gone", path);
        if (S_ISDIR(status.st_mode)) {
            walk(&reader, path, strlen(path));
            settle(&reader, "The folder", first);
            read_archives_in_folder(&reader, path, first);
        } else if (is_archive_upload(label)) {
            read_archive(&reader, &(Packed){.path = path, .label = label});
        } else {
            read_file(&reader, path, label, &status);
        }
    }
    refuse_second_copies(&reader.contents);
    return reader.contents;
}

void contents_free(Contents *contents)
{
    drop_entries_from(contents, 0);
    free(contents->entries);
    list_free(&contents->failures);
}
