#include "author/pack.h"

#include "base/files.h"
#include "base/text.h"

#include <archive.h>
#include <archive_entry.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

static bool add_entry(struct archive *archive, const char *path, const char *name, time_t made)
{
    size_t size = 0;
    char *bytes = file_must_read(path, &size);
    struct archive_entry *entry = archive_entry_new();
    archive_entry_set_pathname(entry, name);
    archive_entry_set_filetype(entry, AE_IFREG);
    archive_entry_set_perm(entry, access(path, X_OK) == 0 ? 0755 : 0644);
    archive_entry_set_size(entry, (la_int64_t)size);
    archive_entry_set_mtime(entry, made, 0);
    bool added = archive_write_header(archive, entry) >= ARCHIVE_WARN &&
                 archive_write_data(archive, bytes, size) == (la_ssize_t)size;
    archive_entry_free(entry);
    free(bytes);
    return added;
}

void pack_folder(const char *folder, const char *prefix, const char *path)
{
    // A zip has no time zone. Files from the future would have make rebuild on every command.
    time_t made = time(NULL) - (time_t)2 * 24 * 60 * 60;
    char *draft = format("%s.draft", path);
    struct archive *archive = archive_write_new();
    bool written = archive_write_set_format_filter_by_ext(archive, path) == ARCHIVE_OK &&
                   archive_write_open_filename(archive, draft) == ARCHIVE_OK;
    List files = tree_list(folder);
    for (size_t i = 0; i < files.count && written; i++) {
        char *source = format("%s/%s", folder, files.items[i]);
        char *name = format("%s%s", prefix, files.items[i]);
        written = add_entry(archive, source, name, made);
        free(name);
        free(source);
    }
    if (!written || archive_write_close(archive) != ARCHIVE_OK || rename(draft, path) != 0) {
        const char *cause = archive_error_string(archive);
        fatal("cannot write %s: %s", path, cause != NULL ? cause : "it cannot be replaced");
    }
    archive_write_free(archive);
    list_free(&files);
    free(draft);
}
