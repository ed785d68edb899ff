#include "engine/course/test_folder.h"

#include "base/files.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#define DIGITS "0123456789"

enum {
    MOST_TESTS = 1000,
    MOST_ENTRIES = 10000,
    FILE_MB = 16,
    FOLDER_MB = 256,
    NAME_SHOWN = 200
};

// What a file is, by its name. Of a test's several answers, the earliest here counts: beside an
// X.ans, an X.out is what some program printed.
typedef enum {
    ROLE_INPUT,
    ROLE_NUMBERED_INPUT,
    ROLE_ANS,
    ROLE_OUT,
    ROLE_A,
    ROLE_NONE
} Role;

typedef struct {
    char *path; // As the user would type it.
    char *name; // Its test's: the path inside the folder, without the ending.
    Role role;
} Entry;

typedef struct {
    const char *folder;
    Entry *entries;
    size_t count, seen;
    List visited; // Real paths, so that a link to a folder above does not go round.
} Listing;

// One test's files.
typedef struct {
    const Entry *input, *answer;
} Pair;

// Only for a message that ends the process, so it is never freed.
static const char *shown(const char *path)
{
    return printable_text(path, NAME_SHOWN);
}

static Role role_of(const char *name, size_t *ending_length)
{
    static const char *const endings[] = {".in", "", ".ans", ".out", ".a"};
    const char *dot = strrchr(name, '.'), *ending = dot != NULL ? dot : "";
    *ending_length = strlen(ending);
    bool is_number = strspn(name, DIGITS) == strlen(name) - *ending_length;
    for (Role role = ROLE_INPUT; role < ROLE_NONE; role++)
        if (strcasecmp(ending, endings[role]) == 0)
            return is_number || (role != ROLE_NUMBERED_INPUT && role != ROLE_A) ? role
                                                                                : ROLE_NONE;
    return ROLE_NONE;
}

bool test_folder_takes(const char *path)
{
    return role_of(path_name(path), &(size_t){0}) < ROLE_ANS;
}

static void note_file(Listing *listing, const char *path)
{
    size_t ending = 0;
    Role role = role_of(path_name(path), &ending);
    if (role == ROLE_NONE)
        return;
    const char *inside = path + strlen(listing->folder);
    inside += *inside == '/';
    listing->entries = must_resize(listing->entries, listing->count + 1, sizeof(Entry));
    listing->entries[listing->count++] =
        (Entry){must_copy(path), format("%.*s", (int)(strlen(inside) - ending), inside), role};
}

static void walk(Listing *listing, const char *folder)
{
    char *real = realpath(folder, NULL);
    if (real == NULL || access(folder, R_OK | X_OK) != 0)
        fatal("cannot read the folder %s: %s", shown(folder), strerror(errno));
    List names = list_contains(&listing->visited, real) ? (List){0} : folder_list(folder);
    list_adopt(&listing->visited, real);
    listing->seen += names.count;
    if (listing->seen > MOST_ENTRIES)
        fatal("%s holds over %d files. Name the folder that has just the tests.",
              shown(listing->folder), MOST_ENTRIES);
    for (size_t i = 0; i < names.count; i++) {
        if (names.items[i][0] == '.' || strcmp(names.items[i], "__MACOSX") == 0)
            continue;
        char *path =
            format("%s%s%s", folder, ends_with(folder, "/") ? "" : "/", names.items[i]);
        if (is_folder(path))
            walk(listing, path);
        else
            note_file(listing, path);
        free(path);
    }
    list_free(&names);
}

// Runs of digits compare as numbers, so that 2 comes before 10.
static int natural_order(const char *a, const char *b)
{
    while (*a != '\0' && *b != '\0') {
        size_t length = 1;
        if (isdigit((unsigned char)*a) && isdigit((unsigned char)*b)) {
            a += strspn(a, "0");
            b += strspn(b, "0");
            length = strspn(a, DIGITS);
            if (length != strspn(b, DIGITS))
                return length < strspn(b, DIGITS) ? -1 : 1;
        }
        int order = strncasecmp(a, b, length);
        if (order != 0)
            return order;
        a += length;
        b += length;
    }
    return (*a != '\0') - (*b != '\0');
}

static int by_name_and_role(const void *left, const void *right)
{
    const Entry *a = left, *b = right;
    int order = natural_order(a->name, b->name);
    order = order != 0 ? order : strcmp(a->name, b->name);
    order = order != 0 ? order : (int)a->role - (int)b->role;
    return order != 0 ? order : strcmp(a->path, b->path);
}

static size_t pair_up(const Listing *listing, Pair *pairs, List *notes)
{
    size_t count = 0, orphans = 0;
    const Entry *orphan = NULL;
    for (size_t i = 0; i < listing->count;) {
        Pair pair = {0};
        for (const char *name = listing->entries[i].name;
             i < listing->count && strcmp(listing->entries[i].name, name) == 0; i++) {
            const Entry *entry = &listing->entries[i];
            const Entry **slot = entry->role < ROLE_ANS ? &pair.input : &pair.answer;
            *slot = *slot != NULL ? *slot : entry;
        }
        if (pair.input != NULL)
            pairs[count++] = pair;
        else if (pair.answer != NULL && strcmp(path_name(pair.answer->path), "a.out") != 0 &&
                 orphans++ == 0)
            orphan = pair.answer;
    }
    if (orphan != NULL) {
        char *path = printable_text(orphan->path, NAME_SHOWN);
        if (orphans == 1)
            list_addf(notes, "%s has no input, and is left out.", path);
        else
            list_addf(notes, "%zu answers have no input, and are left out: %s is the first.",
                      orphans, path);
        free(path);
    }
    return count;
}

static long long checked_size(const Entry *entry)
{
    struct stat status;
    if (entry == NULL)
        return 0;
    if (stat(entry->path, &status) != 0)
        fatal("cannot read %s: %s", shown(entry->path), strerror(errno));
    if (status.st_size > (long long)FILE_MB << 20)
        fatal("%s is over the limit of %d MB for a test's file", shown(entry->path), FILE_MB);
    return status.st_size;
}

// All that can be refused without reading a file.
static void check_pairs(const char *folder, const Pair *pairs, size_t count,
                        bool may_lack_answers)
{
    if (count == 0)
        fatal("%s holds no tests. A test is X.in with X.out or X.ans, or a number such as 01 "
              "with 01.a.",
              shown(folder));
    if (count > MOST_TESTS)
        fatal("%s holds %zu tests, and the limit is %d", shown(folder), count, MOST_TESTS);
    long long size = 0;
    for (size_t i = 0; i < count; i++) {
        const char *name = path_name(pairs[i].input->name);
        if (pairs[i].answer == NULL && !may_lack_answers)
            fatal("%s has no answer. Put %s beside it, or let REFERENCE=program supply it.",
                  shown(pairs[i].input->path),
                  shown(pairs[i].input->role == ROLE_INPUT
                            ? format("%s.out or %s.ans", name, name)
                            : format("%s.a", name)));
        size += checked_size(pairs[i].input) + checked_size(pairs[i].answer);
    }
    if (size > (long long)FOLDER_MB << 20)
        fatal("the tests in %s are over the limit of %d MB in all", shown(folder), FOLDER_MB);
}

// Tells through @p is_changed whether the text differs from the file's bytes.
static char *read_text(const Entry *entry, bool *is_changed)
{
    size_t size = 0;
    char *bytes = file_read(entry->path, &size);
    if (bytes == NULL)
        fatal("cannot read %s: %s", shown(entry->path), strerror(errno));
    if (strlen(bytes) != size)
        fatal("%s is UTF-16 or not text; save it as UTF-8", shown(entry->path));
    char *text = unix_text(bytes);
    *is_changed = strcmp(text, bytes) != 0;
    free(bytes);
    return text;
}

static JudgeTest read_test(Pair pair, const Stage *stage)
{
    JudgeTest test = {.time_ms = stage->limits.time_ms, .test.tolerance = stage->tolerance};
    bool is_changed = false;
    test.test.input = read_text(pair.input, &is_changed);
    test.input_path = is_changed ? NULL : must_copy(pair.input->path);
    test.test.answer = pair.answer != NULL ? read_text(pair.answer, &is_changed) : NULL;
    char *name = printable_text(pair.input->name, NAME_SHOWN);
    snprintf(test.name, sizeof test.name, "%s", name);
    free(name);
    return test;
}

JudgeTests test_folder_read(const char *folder, const Stage *stage, bool may_lack_answers,
                            List *notes)
{
    if (!is_folder(folder))
        fatal(is_file(folder) ? "%s is a file. Name the folder that holds the tests, unpacked."
                              : "there is no folder %s",
              shown(folder));
    Listing listing = {.folder = folder, .entries = must_alloc(1, sizeof(Entry))};
    walk(&listing, folder);
    qsort(listing.entries, listing.count, sizeof(Entry), by_name_and_role);
    Pair *pairs = must_alloc(listing.count, sizeof *pairs);
    size_t count = pair_up(&listing, pairs, notes);
    check_pairs(folder, pairs, count, may_lack_answers);
    JudgeTests tests = {0};
    for (size_t i = 0; i < count; i++)
        judge_tests_add(&tests, read_test(pairs[i], stage));
    for (size_t i = 0; i < listing.count; i++) {
        free(listing.entries[i].path);
        free(listing.entries[i].name);
    }
    free(listing.entries);
    free(pairs);
    list_free(&listing.visited);
    return tests;
}
