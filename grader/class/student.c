#include "class/student.h"

#include "base/digest.h"
#include "base/files.h"
#include "base/text.h"

#include <ctype.h>
#include <jansson.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum {
    LONGEST_STEM = 160, // Leaves room for a suffix within a file system's 255 bytes.
    LONGEST_ID = 20
};

// The parts of a name in a bulk download. They point into it.
typedef struct {
    const char *lms;
    const char *name, *name_end;
    const char *id;     // It ends at an underscore.
    const char *upload; // From Canvas: the attachment's number, and then the file.
    const char *file;   // The name that the student gave.
} BulkName;

// Where the name had to be changed to be shown, a fingerprint keeps it apart from others.
static char *showable_name(const char *bytes, size_t count)
{
    char *name = printable(bytes, count, LONGEST_STEM);
    for (char *at = name; (at = strpbrk(at, "\t\n")) != NULL;)
        *at = ' ';
    if (strlen(name) == count && memcmp(name, bytes, count) == 0)
        return name;
    Digest digest = {0};
    digest_add(&digest, bytes, count);
    char *marked = format("%s~%08x", name, (unsigned)digest.low);
    free(name);
    return marked;
}

// How long the number at `text` is, if an underscore follows it; else 0.
static size_t number_length(const char *text)
{
    size_t length = strspn(text, "0123456789");
    return text[length] == '_' ? length : 0;
}

// <name>_<number>_assignsubmission_<plugin>_<file>. Those in no group have no number.
static bool parse_moodle(const char *entry, BulkName *parts)
{
    static const char marker[] = "_assignsubmission_";
    const char *end = strstr(entry, marker), *id = end;
    if (end == NULL || end == entry)
        return false;
    while (id > entry && isdigit((unsigned char)id[-1]))
        id--;
    bool has_id = id < end && id > entry + 1 && id[-1] == '_';
    const char *file = end + strlen(marker) + strcspn(end + strlen(marker), "_");
    *parts = (BulkName){"moodle",          entry, has_id ? id - 1 : end,
                        has_id ? id : end, NULL,  file + (*file == '_')};
    return true;
}

// [LATE_]anon_<id>_<attachment>_<file>
static bool parse_anonymous_canvas(const char *entry, BulkName *parts)
{
    const char *name = entry + (starts_with(entry, "LATE_") ? strlen("LATE_") : 0);
    if (!starts_with(name, "anon_"))
        return false;
    const char *id = name + strlen("anon_"), *end = strchr(id, '_');
    if (end == NULL || end == id || number_length(end + 1) == 0)
        return false;
    *parts = (BulkName){"canvas", name, end, id, end + 1, end + 2 + number_length(end + 1)};
    return true;
}

// <name>[_LATE]_<user>_<attachment>_<file>. A name has no capitals and no spaces.
static bool parse_canvas(const char *entry, BulkName *parts)
{
    const char *id = NULL, *attachment = NULL;
    for (const char *at = strchr(entry, '_'); at != NULL && id == NULL;
         at = strchr(at + 1, '_'))
        if (number_length(at + 1) > 0 && number_length(at + 2 + number_length(at + 1)) > 0)
            id = at + 1;
    if (id == NULL)
        return false;
    attachment = id + 1 + number_length(id);
    const char *end = id - 1, *file = attachment + 1 + number_length(attachment);
    size_t late = strlen("_LATE");
    if ((size_t)(end - entry) >= late && strncasecmp(end - late, "_LATE", late) == 0) {
        end -= late;
    } else if (number_length(file) > 0 && strtod(file, NULL) > strtod(attachment, NULL)) {
        // A third number ends a group's name or begins a file's. An attachment's is the largest.
        end = attachment - 1;
        id = attachment;
        attachment = file;
        file += 1 + number_length(file);
    }
    *parts = (BulkName){"canvas", entry, end, id, attachment, file};
    return end > entry && *file != '\0' &&
           entry + strcspn(entry, " ABCDEFGHIJKLMNOPQRSTUVWXYZ") >= end;
}

static bool read_bulk_name(const char *entry, bool is_a_folder, Student *student)
{
    BulkName parts;
    if (!parse_moodle(entry, &parts) &&
        (is_a_folder ||
         !(parse_anonymous_canvas(entry, &parts) || parse_canvas(entry, &parts))))
        return false;
    student->name = showable_name(parts.name, (size_t)(parts.name_end - parts.name));
    student->lms = parts.lms;
    student->lms_id = showable_name(parts.id, strcspn(parts.id, "_"));
    student->stem = student->lms_id[0] == '\0' || parts.id < parts.name_end
                        ? must_copy(student->name)
                        : format("%s (%.*s)", student->name, LONGEST_ID, student->lms_id);
    student->lms_file = parts.upload != NULL ? printable_text(parts.upload, SIZE_MAX) : NULL;
    list_add(&student->labels, parts.file);
    return true;
}

static bool read_name(const char *path, Student *student)
{
    const char *name = path_name(path);
    bool folder = is_folder(path);
    if (!folder && !is_file(path))
        return false;
    if (read_bulk_name(name, folder, student))
        return true;
    const char *end = folder ? name + strlen(name) : archive_suffix(name);
    if (end == NULL)
        return false;
    student->name = showable_name(name, (size_t)(end - name));
    student->lms = "";
    student->lms_id = must_copy("");
    student->stem = must_copy(student->name);
    list_add(&student->labels, name);
    return true;
}

static void student_free(Student *student)
{
    free(student->name);
    free(student->lms_id);
    free(student->lms_file);
    free(student->stem);
    list_free(&student->paths);
    list_free(&student->labels);
}

// Takes over the student, whose one path joins those of an earlier student of the same stem.
static void add_student(Students *found, json_t *places, Student student, const char *path)
{
    json_t *place = json_object_get(places, student.stem);
    if (place == NULL) {
        json_object_set_new(places, student.stem, json_integer((json_int_t)found->count));
        list_add(&student.paths, path);
        found->students[found->count++] = student;
        return;
    }
    Student *earlier = &found->students[json_integer_value(place)];
    if (student.lms_file != NULL && ends_with(student.lms_file, ".zip")) {
        free(earlier->lms_file);
        earlier->lms_file = must_copy(student.lms_file);
    }
    list_add(&earlier->paths, path);
    list_extend(&earlier->labels, &student.labels);
    student_free(&student);
}

Students students_find(const char *folder, const char *except)
{
    char *root = realpath(folder, NULL);
    if (root == NULL || !is_folder(root) || access(root, R_OK | X_OK) != 0)
        fatal("%s is not a folder that can be read.%s", folder,
              archive_suffix(folder) != NULL ? " Unpack the download, and name its folder."
                                             : "");
    char *excluded = except != NULL ? realpath(except, NULL) : NULL;
    if (excluded != NULL && strcmp(excluded, root) == 0)
        fatal("the results need a folder of their own, apart from the submissions");
    List names = folder_list(root);
    Students found = {.students = must_alloc(names.count, sizeof(Student))};
    json_t *places = json_object();
    for (size_t i = 0; i < names.count; i++) {
        char *path = format("%s/%s", root, names.items[i]);
        Student student = {0};
        if (!is_litter(names.items[i]) && (excluded == NULL || strcmp(path, excluded) != 0)) {
            if (read_name(path, &student))
                add_student(&found, places, student, path);
            else
                list_add(&found.strays, names.items[i]);
        }
        free(path);
    }
    json_decref(places);
    list_free(&names);
    free(excluded);
    free(root);
    return found;
}

void students_free(Students *found)
{
    for (size_t i = 0; i < found->count; i++)
        student_free(&found->students[i]);
    free(found->students);
    list_free(&found->strays);
    *found = (Students){0};
}
