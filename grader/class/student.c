#include "class/student.h"

#include "base/digest.h"
#include "base/files.h"
#include "base/text.h"

#include <jansson.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum {
    LONGEST_STEM = 160, // Leaves room for a suffix within a file system's 255 bytes.
    GROUP_COUNT = 5
};

// How a system names what it hands out in bulk. Group 1 is the student, and group 4 the file.
typedef struct {
    const char *lms;
    const char *pattern;
    int id_group;
    bool names_folders;
} Naming;

static const Naming namings[] = {
    {"moodle", "^(.+)_([0-9]+)_assignsubmission_([a-z]+)_?(.*)$", 2, true},
    {"canvas", "^([^_ A-Z]+)(_LATE|_late)?_([0-9]+)_[0-9]+_(.+)$", 3, false},
};

const char *archive_suffix(const char *name)
{
    // The last two cannot be read. They are here so that their owner is told so.
    static const char *const suffixes[] = {".tar.gz", ".tar.bz2", ".tar.xz", ".tar.zst",
                                           ".tgz",    ".tbz2",    ".txz",    ".tar",
                                           ".zip",    ".rar",     ".7z"};
    size_t length = strlen(name);
    for (size_t i = 0; i < COUNT_OF(suffixes); i++) {
        size_t size = strlen(suffixes[i]);
        if (length > size && strcasecmp(name + length - size, suffixes[i]) == 0)
            return name + length - size;
    }
    return NULL;
}

bool is_litter(const char *name)
{
    return name[0] == '.' || strcmp(name, "__MACOSX") == 0 || strcmp(name, "Thumbs.db") == 0 ||
           strcmp(name, "desktop.ini") == 0;
}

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

static char *group_text(const char *name, regmatch_t group)
{
    return format("%.*s", (int)(group.rm_eo - group.rm_so), name + group.rm_so);
}

// Canvas renames a second upload of main.c to main-1.c.
static void drop_upload_number(char *label)
{
    char *dash = strrchr(label, '-');
    size_t digits = dash != NULL ? strspn(dash + 1, "0123456789") : 0;
    if (digits > 0 && dash[1 + digits] == '.')
        memmove(dash, dash + 1 + digits, strlen(dash + digits));
}

static bool read_bulk_name(const Naming *naming, const char *name, Student *student)
{
    regex_t pattern;
    regmatch_t groups[GROUP_COUNT];
    if (regcomp(&pattern, naming->pattern, REG_EXTENDED) != 0)
        fatal("cannot compile the pattern of %s's names", naming->lms);
    bool matches = regexec(&pattern, name, GROUP_COUNT, groups, 0) == 0;
    regfree(&pattern);
    if (!matches)
        return false;
    student->name = showable_name(name, (size_t)groups[1].rm_eo);
    student->lms = naming->lms;
    student->lms_id = group_text(name, groups[naming->id_group]);
    student->stem = format("%s (%.20s)", student->name, student->lms_id);
    char *label = group_text(name, groups[4]);
    if (strcmp(naming->lms, "canvas") == 0)
        drop_upload_number(label);
    list_adopt(&student->labels, label);
    return true;
}

static bool read_name(const char *path, Student *student)
{
    const char *name = path_name(path);
    bool folder = is_folder(path);
    if (!folder && !is_file(path))
        return false;
    for (size_t i = 0; i < COUNT_OF(namings); i++)
        if ((!folder || namings[i].names_folders) && read_bulk_name(&namings[i], name, student))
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
