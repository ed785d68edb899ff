#include "class/returns.h"

#include "base/files.h"
#include "class/pages/pages.h"
#include "class/stamp.h"

#include <archive.h>
#include <archive_entry.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

#define PAGE_NAME "feedback.html"

static const char *const systems[] = {"moodle", "canvas"};

static char *archive_path(const char *folder, const char *lms)
{
    return format("%s/feedback-%s.zip", folder, lms);
}

// Both importers cut a name at its underscores, and Moodle skips one that begins with . or ~.
static char *label_of(const char *student, const char *underscore)
{
    char *label = replace_all(student + strspn(student, ".~"), "_", underscore);
    if (label[strspn(label, "0123456789")] != '\0')
        return label;
    char *worded = format("student%s", label);
    free(label);
    return worded;
}

// Canvas shows a returned file under the name of the upload that it answers.
static bool answers_a_zip(const Result *work)
{
    const char *extension = strrchr(work->lms_file, '.');
    return extension != NULL && strcasecmp(extension, ".zip") == 0;
}

// Null if the download did not give the numbers that the importer needs.
static char *member_name(const Row *row)
{
    const Result *work = &row->header;
    bool is_moodle = strcmp(work->lms, "moodle") == 0;
    if (work->lms_id[0] == '\0' || (!is_moodle && work->lms_file == NULL))
        return NULL;
    char *label =
        label_of(row->group != NULL ? row->group : work->student, is_moodle ? " " : "");
    char *step = replace_all(label, "/", "");
    bool is_anonymous = starts_with(work->student, "anon_");
    char *name = is_moodle
                     ? format("%s_%s_assignsubmission_file_" PAGE_NAME, step, work->lms_id)
                     : format("%s_%s_%.*s_%s", is_anonymous ? "anon" : step, work->lms_id,
                              (int)strcspn(work->lms_file, "_"), work->lms_file,
                              answers_a_zip(work) ? "feedback.zip" : PAGE_NAME);
    free(step);
    free(label);
    return name;
}

// The systems give a group's file to all its members, so it may hold nothing about just one.
static bool can_speak_for_group(const Gradebook *book, const Row *row, bool *is_first)
{
    bool is_personal = false;
    *is_first = true;
    for (const Row *other = book->rows; other < book->rows + book->count; other++) {
        if (other->group == NULL || other->path == NULL || row->path == NULL ||
            strcmp(other->path, row->path) != 0)
            continue;
        *is_first = *is_first && other >= row;
        is_personal = is_personal || other->adjustment_count > 0;
    }
    return !is_personal;
}

static la_ssize_t collect(struct archive *zip, void *bytes, const void *block, size_t size)
{
    (void)zip;
    text_add_bytes(bytes, block, size);
    return (la_ssize_t)size;
}

static void check(struct archive *zip, bool has_worked)
{
    if (!has_worked)
        fatal("cannot pack the pages: %s", archive_error_string(zip));
}

static struct archive *zip_begin(Text *bytes)
{
    struct archive *zip = archive_write_new();
    archive_write_set_format_zip(zip);
    archive_write_set_format_option(zip, "zip", "compression-level", "1");
    archive_write_set_bytes_in_last_block(zip, 1);
    check(zip, archive_write_open(zip, bytes, NULL, collect, NULL) == ARCHIVE_OK);
    return zip;
}

static void zip_add(struct archive *zip, const char *name, const char *bytes, size_t size)
{
    struct archive_entry *entry = archive_entry_new();
    archive_entry_set_pathname(entry, name);
    archive_entry_set_mode(entry, AE_IFREG | 0644);
    archive_entry_set_size(entry, (la_int64_t)size);
    archive_entry_set_mtime(entry, time(NULL), 0);
    check(zip, archive_write_header(zip, entry) >= ARCHIVE_WARN &&
                   archive_write_data(zip, bytes, size) == (la_ssize_t)size);
    archive_entry_free(entry);
}

static void zip_end(struct archive *zip)
{
    check(zip, archive_write_close(zip) == ARCHIVE_OK);
    archive_write_free(zip);
}

static void add_page(struct archive *zip, const char *name, const char *path)
{
    size_t size = 0;
    char *page = file_must_read(path, &size);
    if (ends_with(name, ".zip")) {
        Text bytes = {0};
        struct archive *inner = zip_begin(&bytes);
        zip_add(inner, PAGE_NAME, page, size);
        zip_end(inner);
        zip_add(zip, name, bytes.data, bytes.length);
        free(bytes.data);
    } else {
        zip_add(zip, name, page, size);
    }
    free(page);
}

static void update_archive(const char *path, const List *names, const List *pages)
{
    Digest inputs = {0};
    for (size_t i = 0; i < names->count; i++) {
        digest_add_text(&inputs, names->items[i]);
        digest_add_file(&inputs, pages->items[i]);
    }
    if (stamp_is_current(path, inputs))
        return;
    Text bytes = {0};
    struct archive *zip = zip_begin(&bytes);
    for (size_t i = 0; i < names->count; i++)
        add_page(zip, names->items[i], pages->items[i]);
    zip_end(zip);
    file_write(path, bytes.data, bytes.length);
    stamp_record(path, inputs);
    free(bytes.data);
}

static void return_to(const char *lms, const Gradebook *book, const char *folder, List *lines)
{
    List names = {0}, pages = {0};
    for (const Row *row = book->rows; row < book->rows + book->count; row++) {
        if (row->header.lms == NULL || strcmp(row->header.lms, lms) != 0)
            continue;
        bool is_first = true;
        bool is_fit = row->group == NULL || can_speak_for_group(book, row, &is_first);
        char *name = is_fit && is_first && row->header.error == NULL ? member_name(row) : NULL;
        if (name != NULL) {
            list_adopt(&names, name);
            list_addf(&pages, "%s/" FEEDBACK_FOLDER "/%s.html", folder, row->header.stem);
        } else if (!is_fit || is_first) {
            list_addf(lines, "%s: the page is not in feedback-%s.zip, since %s.", row->student,
                      lms,
                      !is_fit ? "the group would read a member's adjustments"
                      : row->header.error != NULL ? "the work was not graded"
                                                  : "the download gave no number for it");
        }
    }
    char *path = archive_path(folder, lms);
    if (names.count > 0) {
        update_archive(path, &names, &pages);
        list_addf(lines, "To return:   %s", path);
    } else {
        tree_remove(path);
    }
    free(path);
    list_free(&names);
    list_free(&pages);
}

List returns_write(const Gradebook *book, const char *folder)
{
    List lines = {0};
    for (size_t i = 0; i < COUNT_OF(systems); i++)
        return_to(systems[i], book, folder, &lines);
    return lines;
}

void returns_remove(const char *folder)
{
    for (size_t i = 0; i < COUNT_OF(systems); i++) {
        char *path = archive_path(folder, systems[i]);
        tree_remove(path);
        free(path);
    }
}
