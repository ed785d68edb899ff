// Submissions as they arrive, and archives that mean harm.
#include "base/files.h"
#include "class/placement.h"
#include "unit_test.h"

#include <archive.h>
#include <archive_entry.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define MAIN "tromino/5-judge/main.c"

// A member of an archive. With no text it is a link.
typedef struct {
    const char *path;
    const char *text;
} Member;

#define MEMBERS(...) ((const Member[]){__VA_ARGS__, {0}})

static char *folder; // Each test has a process, and so a folder, of its own.

static char *inside(const char *name)
{
    static char path[1000];
    if (folder == NULL)
        folder = folder_make_unique("build/scratch", "placement-");
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return path;
}

static void put(const char *name, const char *text)
{
    file_write_text(inside(name), text);
}

static struct archive *begin_archive(const char *name)
{
    setlocale(LC_CTYPE, "C.UTF-8");
    put(name, "");
    struct archive *archive = archive_write_new();
    archive_write_set_format_filter_by_ext(archive, name);
    archive_write_open_filename(archive, inside(name));
    return archive;
}

static void add_member(struct archive *archive, Member member, size_t size)
{
    struct archive_entry *entry = archive_entry_new();
    archive_entry_set_pathname(entry, member.path);
    archive_entry_set_mode(entry, (member.text != NULL ? AE_IFREG : AE_IFLNK) | 0644);
    archive_entry_set_size(entry, (la_int64_t)size);
    if (member.text == NULL)
        archive_entry_set_symlink(entry, "../../../solutions/" MAIN);
    archive_write_header(archive, entry);
    archive_write_data(archive, member.text, member.text != NULL ? strlen(member.text) : 0);
    archive_entry_free(entry);
}

static void pack(const char *name, const Member *members)
{
    struct archive *archive = begin_archive(name);
    for (; members->path != NULL; members++)
        add_member(archive, *members, members->text != NULL ? strlen(members->text) : 0);
    archive_write_free(archive);
}

// Places the one student's files, and then clears the folder. `note` is "" for no notes at all.
static void expect_placed(const char *stages, const char *name, const char *text,
                          const char *note)
{
    Course *course = course_load(".");
    Assignment assignment = assignment_make(course, stages, "cc", &(PrivateTests){0});
    Students found = students_find(folder, NULL);
    EXPECT(found.count == 1, "%zu students were found", found.count);
    Contents contents = contents_read(&found.students[0], &assignment.file_names);
    tree_remove(folder);
    Placement placement = placement_make(&assignment, &contents);
    const char *taken = "";
    for (size_t i = 0; i < assignment.slot_count; i++)
        if (strcmp(assignment.slots[i].path, MAIN) == 0 && placement.chosen[i] != NULL)
            taken = placement.chosen[i]->bytes;
    char *notes = list_join(&placement.notes, "\n");
    EXPECT(strcmp(found.students[0].name, name) == 0, "it is %s's", found.students[0].name);
    EXPECT(strcmp(taken, text) == 0, "\"%s\" was taken. Notes: %s", taken, notes);
    EXPECT(note[0] != '\0' ? strstr(notes, note) != NULL : notes[0] == '\0', "notes: %s",
           notes);
    free(notes);
    placement_free(&placement);
    contents_free(&contents);
    students_free(&found);
    assignment_free(&assignment);
    course_free(course);
}

static void a_whole_clone_gives_only_its_exercises(void)
{
    static const char *const others[] = {"solutions/" MAIN,
                                         "grader/skeletons/" MAIN,
                                         "build/handout/exercises/" MAIN,
                                         ".course/backups/exercises/" MAIN,
                                         "exercises/tromino/2-quadrants/test.c",
                                         "exercises/given/input.h",
                                         "exercises/course.json",
                                         "Makefile"};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        char *path = format("ann/course/%s", others[i]);
        put(path, "other");
        free(path);
    }
    put("ann/course/exercises/" MAIN, "mine");
    expect_placed(NULL, "ann", "mine", "");
}

static void archives_of_any_depth_are_read_without_their_litter(void)
{
    pack("ann.zip", MEMBERS({"Домашка/exercises/" MAIN, "mine"}, {".DS_Store", ""},
                            {"__MACOSX/Домашка/exercises/" MAIN, "litter"}));
    expect_placed(NULL, "ann", "mine", "");
    pack("Ann Ng.tar.gz", MEMBERS({"./" MAIN, "mine"}));
    expect_placed(NULL, "Ann Ng", "mine", "");
    pack("ann.tar", MEMBERS({"work\\5-judge\\main.c", "mine"}));
    expect_placed(NULL, "ann", "mine", "");
}

static void bulk_downloads_name_their_students(void)
{
    pack("Ann Ng_17_assignsubmission_file/work.zip", MEMBERS({MAIN, "mine"}));
    put("Ann Ng_17_assignsubmission_onlinetext_/onlinetext.html", "Hello");
    expect_placed(NULL, "Ann Ng", "mine", "onlinetext.html was not used");
    pack("ngann_LATE_17_902_my_work-1.zip", MEMBERS({MAIN, "mine"}));
    expect_placed(NULL, "ngann", "mine", "");
    put("ngann_17_903_main-2.c", "mine");
    expect_placed("tromino/5", "ngann", "mine", "");
}

static void canvas_names_are_read_in_all_their_forms(void)
{
    static const char *const forms[][2] = {
        {"ngann_17_903_main-1-1.c", "ngann"},
        {"ngann_17_903_main-0f8fad5b-d9cb-469f-a165-708677289501.c", "ngann"},
        {"ngann_LATE_17_903_main (1)-2.c", "ngann"},
        {"van_der_bergjan_17_903_main.c", "van_der_bergjan"},
        {"team_1_17_903_main.c", "team_1"},
        {"team_1_LATE_17_903_main.c", "team_1"},
        {"anon_x7Kp2_903_main.c", "anon_x7Kp2"},
        {"LATE_anon_12345_903_main.c", "anon_12345"}};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        put(forms[i][0], "mine");
        expect_placed("tromino/5", forms[i][1], "mine", "");
    }
    pack("ngann_17_902_1_work.zip", MEMBERS({MAIN, "mine"}));
    expect_placed(NULL, "ngann", "mine", "");
}

static void a_browsers_copy_stands_in_only_for_a_missing_file(void)
{
    put("ann/main (1).c", "mine");
    expect_placed("tromino/5", "ann", "mine", "");
    pack("ann.zip", MEMBERS({"5-judge/main(2).c", "copy"}, {"5-judge/main.c", "mine"}));
    expect_placed(NULL, "ann", "mine", "main(2).c in ann.zip is a second copy");
    put("ann/main (1).c", "one");
    put("ann/main (2).c", "another");
    expect_placed("tromino/5", "ann", "", "neither was graded");
}

// Puts ann.zip inside a new one, `copies` times, beside `beside` unless its path is null.
static void wrap(int copies, Member beside)
{
    size_t size = 0;
    char *bytes = file_must_read(inside("ann.zip"), &size);
    struct archive *archive = begin_archive("ann.zip");
    for (int i = 0; i < copies; i++) {
        char *name = format("lab/%d.zip", i);
        add_member(archive, (Member){name, ""}, size);
        archive_write_data(archive, bytes, size);
        free(name);
    }
    if (beside.path != NULL)
        add_member(archive, beside, strlen(beside.text));
    archive_write_free(archive);
    free(bytes);
}

static void archives_inside_archives_are_opened_within_bounds(void)
{
    static const struct {
        int depth, copies;
        Member beside;
        const char *taken, *note;
    } cases[] = {
        {3, 1, {0}, "inner", ""},
        {4, 1, {0}, "", "archives more than 3 deep"},
        {1, 51, {0}, "", "more than 50 archives"},
        {1, 1, {"5-judge/main.c", "outer"}, "outer", "0.zip in ann.zip is an archive"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        pack("ann.zip", MEMBERS({"exercises/" MAIN, "inner"}));
        for (int depth = 0; depth < cases[i].depth; depth++)
            wrap(cases[i].copies, cases[i].beside);
        expect_placed(NULL, "ann", cases[i].taken, cases[i].note);
    }
    struct archive *archive = begin_archive("ann.tar.gz");
    add_member(archive, (Member){"zeros.zip", "and then zeros"}, 33 << 20);
    archive_write_free(archive);
    expect_placed(NULL, "ann", "", "an archive of more than 32 MB");
}

static void nothing_is_guessed(void)
{
    put("ann/main.c", "which stage?");
    expect_placed(NULL, "ann", "", "main.c was not used: its folder does not say");
    put("ann/old/" MAIN, "old");
    put("ann/new/" MAIN, "new");
    expect_placed(NULL, "ann", "", "neither was graded");
    put("ann/exercises/tromino/5-judge/Main.cpp", "mine");
    expect_placed(NULL, "ann", "", "Main.cpp was not used");
    put("ann/solutions/" MAIN, "the course's");
    expect_placed(NULL, "ann", "", "work belongs under exercises/");
    put("ann/exercises/" MAIN, "mine");
    put("ann/main.c", "a draft");
    expect_placed("tromino/5", "ann", "mine", "main.c was not used, because");
}

static void links_and_paths_that_lead_out_are_refused(void)
{
    pack("ann.tar", MEMBERS({"../exercises/" MAIN, "out"}, {"/exercises/" MAIN, "out"},
                            {"exercises/" MAIN, "mine"}));
    expect_placed(NULL, "ann", "mine", "leads out of the archive");
    pack("ann.zip", MEMBERS({"exercises/" MAIN, NULL}));
    expect_placed(NULL, "ann", "", "is a link");
    put("ann/README.md", "");
    char *solutions = realpath("solutions", NULL);
    EXPECT(solutions != NULL && symlink(solutions, inside("ann/exercises")) == 0, "no link");
    free(solutions);
    expect_placed(NULL, "ann", "", "exercises is a link");
}

static void a_damaged_archive_gives_nothing(void)
{
    static const char *const names[] = {"ann.zip", "ann.tar.gz"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        char *text = file_must_read("Makefile", NULL);
        pack(names[i], MEMBERS({MAIN, "mine"}, {"Makefile", text}));
        free(text);
        EXPECT(truncate(inside(names[i]), 600) == 0, "cannot cut the archive");
        expect_placed(NULL, "ann", "", "was not read: it is damaged");
    }
}

static void what_is_huge_when_unpacked_is_refused(void)
{
    struct archive *archive = begin_archive("ann.tar.gz");
    add_member(archive, (Member){MAIN, "and then zeros"}, 2 << 20);
    archive_write_free(archive);
    expect_placed(NULL, "ann", "", "is larger than 1 MB");

    // Only the header is written, which is all that the reader may look at.
    char block[4096];
    size_t used = 0;
    archive = archive_write_new();
    archive_write_set_format_pax_restricted(archive);
    archive_write_set_bytes_per_block(archive, 0);
    archive_write_open_memory(archive, block, sizeof block, &used);
    add_member(archive, (Member){"zeros", "0"}, (size_t)2 << 30);
    archive_write_fail(archive);
    archive_write_free(archive);
    file_write(inside("ann.tar"), block, used);
    expect_placed(NULL, "ann", "", "it unpacks to more than 1 GB");

    archive = begin_archive("ann.tar.gz");
    for (int i = 0; i <= 50000; i++)
        add_member(archive, (Member){"again", ""}, 0);
    archive_write_free(archive);
    expect_placed(NULL, "ann", "", "more than 50,000 files");
}

const UnitTest unit_tests[] = {
    UNIT_TEST(a_whole_clone_gives_only_its_exercises),
    UNIT_TEST(archives_of_any_depth_are_read_without_their_litter),
    UNIT_TEST(bulk_downloads_name_their_students),
    UNIT_TEST(canvas_names_are_read_in_all_their_forms),
    UNIT_TEST(a_browsers_copy_stands_in_only_for_a_missing_file),
    UNIT_TEST(archives_inside_archives_are_opened_within_bounds),
    UNIT_TEST(nothing_is_guessed),
    UNIT_TEST(links_and_paths_that_lead_out_are_refused),
    UNIT_TEST(a_damaged_archive_gives_nothing),
    UNIT_TEST(what_is_huge_when_unpacked_is_refused),
    {0},
};
