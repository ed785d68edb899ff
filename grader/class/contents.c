#include "class/contents.h"

#include "base/files.h"
#include "base/text.h"

#include <archive.h>
#include <archive_entry.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// A whole clone with its build folder fits in these many times over.
enum {
    MEGABYTE = 1 << 20,
    LARGEST_FILE = MEGABYTE,
    MOST_KEPT = 64 * MEGABYTE,
    MOST_UNPACKED = 1024 * MEGABYTE,
    MOST_ENTRIES = 50000,
    LONGEST_PATH = 1000,
    LONGEST_SHOWN = 200,
    BLOCK_SIZE = 1 << 16
};

static const char too_large[] = "is larger than 1 MB";
static const char not_plain[] = "is a link or a special file";

typedef struct {
    Contents contents;
    size_t capacity;
    const List *wanted;
    size_t seen;         // These three count over all of the submission.
    size_t kept;         // Bytes held in memory.
    int64_t unpacked;    // Bytes that came out of archives.
    const char *failure; // Why the folder or archive being read is given up.
} Reader;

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

static Entry *add_entry(Reader *reader, const char *origin, const char *path)
{
    Contents *contents = &reader->contents;
    if (contents->count == reader->capacity) {
        reader->capacity = 2 * reader->capacity + 16;
        contents->entries = must_resize(contents->entries, reader->capacity, sizeof(Entry));
    }
    char *shown = origin != NULL ? format("%s in %s", path, origin) : must_copy(path);
    Entry *entry = &contents->entries[contents->count++];
    *entry = (Entry){.path = must_copy(path),
                     .shown = printable(shown, strlen(shown), LONGEST_SHOWN)};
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

// The size in a header may lie, so this counts what really comes out.
static void read_member_data(Reader *reader, struct archive *archive, Entry *entry)
{
    Text text = {0};
    char block[BLOCK_SIZE];
    la_ssize_t count = 0;
    while (text.length <= LARGEST_FILE &&
           (count = archive_read_data(archive, block, sizeof block)) > 0)
        text_add_bytes(&text, block, (size_t)count);
    reader->kept += text.length;
    if (count < 0)
        reader->failure = "it is damaged, or needs a password";
    if (text.length > LARGEST_FILE) {
        entry->refusal = too_large;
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
    else if (list_contains(reader->wanted, path_name(path)))
        read_member_data(reader, archive, entry);
    free(path);
}

static void read_archive(Reader *reader, const char *path, const char *label)
{
    if (access(path, R_OK) != 0)
        fatal("no permission to read %s", path);
    size_t first = reader->contents.count;
    struct archive *archive = archive_read_new();
    archive_read_support_format_zip_seekable(archive);
    archive_read_support_format_tar(archive);
    archive_read_support_filter_gzip(archive);
    archive_read_support_filter_bzip2(archive);
    archive_read_support_filter_xz(archive);
    archive_read_support_filter_zstd(archive);
    if (archive_read_open_filename(archive, path, BLOCK_SIZE) != ARCHIVE_OK)
        reader->failure = "it is damaged, or is not a zip or tar archive";
    while (reader->failure == NULL) {
        struct archive_entry *member = NULL;
        int status = archive_read_next_header(archive, &member);
        if (status == ARCHIVE_EOF)
            break;
        if (status == ARCHIVE_OK || status == ARCHIVE_WARN)
            read_member(reader, archive, member, label);
        else
            reader->failure = "it is damaged";
    }
    archive_read_free(archive);
    settle(reader, label, first);
}

static void read_file(Reader *reader, const char *path, const char *relative,
                      const struct stat *status)
{
    Entry *entry = add_entry(reader, NULL, relative);
    if (!S_ISREG(status->st_mode)) {
        entry->refusal = not_plain;
    } else if (list_contains(reader->wanted, path_name(relative))) {
        if (status->st_size > LARGEST_FILE)
            entry->refusal = too_large;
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

// Moodle puts an uploaded archive in a folder. Beside an `exercises` folder, one is a backup.
static void open_inner_archives(Reader *reader, const char *folder, size_t first)
{
    Contents *contents = &reader->contents;
    for (size_t i = first; i < contents->count; i++)
        if (contents->entries[i].bytes != NULL &&
            strstr(contents->entries[i].path, "exercises/") != NULL)
            return;
    List archives = {0};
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
    for (size_t i = 0; i < archives.count; i++) {
        char *path = format("%s/%s", folder, archives.items[i]);
        read_archive(reader, path, archives.items[i]);
        free(path);
    }
    list_free(&archives);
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
            open_inner_archives(&reader, path, first);
        } else if (archive_suffix(label) != NULL) {
            read_archive(&reader, path, label);
        } else {
            read_file(&reader, path, label, &status);
        }
    }
    return reader.contents;
}

void contents_free(Contents *contents)
{
    drop_entries_from(contents, 0);
    free(contents->entries);
    list_free(&contents->failures);
}
