// How long a student waits for the verdict, make's own time included. It works in a copy of the course.
#include "author/edit.h"
#include "base/files.h"
#include "bench/measure.h"
#include "engine/course/cases.h"
#include "engine/run/scratch.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define MAIN "exercises/tromino/5-judge/main.c"
#define REFERENCE "solutions/tromino/5-judge/main.c"
#define GRADE "make -s grade STAGE=tromino/5 LOCATE=off"
#define RUN "make -s run STAGE=tromino/5 <inputs/01"

enum {
    ROUNDS = 15,
    WRONG_ROUNDS = 5
};

static const char serial_script[] =
    "cc -O2 " REFERENCE " -o plain && "
    "cc -g -fsanitize=address,undefined " REFERENCE " -o sanitized && "
    "for input in inputs/*; do ./plain <$input >output && ./sanitized <$input >output; done";

// Saves a program as the student's, with a comment that no earlier save had.
static void save_edit(void *path)
{
    static int serial;
    char *source = file_must_read(path, NULL), *edited = format("%s// %d\n", source, serial++);
    file_write_text(MAIN, edited);
    free(edited);
    free(source);
}

static void grade(void *path)
{
    (void)path;
    Contender script = bench_script(GRADE " 2>/dev/null | grep -q ' of 12 tests'");
    script.run(script.context);
}

static Contender grading_of(const char *path)
{
    return (Contender){.run = grade, .prepare = save_edit, .context = (void *)path};
}

static void enter_copy(const Course *course, const char *folder)
{
    BenchProgram program = {.input = "/dev/null", .output = "/dev/null"};
    static const char script[] =
        "cp -Rp Makefile lessons exercises solutions grader \"$0\" && "
        "mkdir \"$0/build\" && cp build/grader build/warden \"$0/build\"";
    LIST_ADD(&program.arguments, "sh", "-c", script, folder);
    Contender copy = bench_program(&program);
    copy.run(copy.context);
    list_free(&program.arguments);
    if (chdir(folder) != 0)
        fatal("cannot enter %s", folder);
    JudgeTests tests = judge_tests_load(course, course_stage(course, "tromino/5"));
    for (size_t i = 0; i < tests.count; i++) {
        char *path = format("inputs/%s", tests.tests[i].name);
        file_write_text(path, tests.tests[i].test.input);
        free(path);
    }
    judge_tests_free(&tests);
}

static void race_correct(void)
{
    Contender contenders[] = {
        grading_of(REFERENCE), bench_script(serial_script),
        bench_script(GRADE),   bench_script("cc -O2 " REFERENCE " -o plain"),
        bench_script(RUN),     bench_script(RUN)};
    double median_ms[COUNT_OF(contenders)];
    bench_race(contenders, COUNT_OF(contenders), ROUNDS, median_ms);
    bench_report_at_most("grading after an edit / serial script", median_ms[0], median_ms[1],
                         1);
    bench_report_at_most("grading with no change / one compile", median_ms[2], median_ms[3],
                         0.5);
    bench_report_at_most("make run after that grade / one compile", median_ms[4], median_ms[3],
                         1);
    bench_report_at_most("make run with no change / one compile", median_ms[5], median_ms[3],
                         0.5);
}

// Runs before main, so that every test hangs. It ends by itself, in case nothing stops it.
static const char hang[] = "\n#include <time.h>\n"
                           "__attribute__((constructor)) static void hang(void) {\n"
                           "    for (time_t start = time(0); time(0) - start < 60;) %s;\n}\n";

typedef struct {
    const Stage *stage;
    const char *statement;
} Hang;

static void save_hang(void *context)
{
    static int serial;
    const Hang *how = context;
    char *from = format("solutions/%s/%s", how->stage->id, how->stage->edit.items[0]);
    char *to = replace_all(from, "solutions/", "exercises/"),
         *source = file_must_read(from, NULL);
    char *code = replace_all(hang, "%s", how->statement);
    char *edited = format("%s%s// %d\n", source, code, serial++);
    file_write_text(to, edited);
    char *strings[] = {edited, code, source, to, from};
    for (size_t i = 0; i < COUNT_OF(strings); i++)
        free(strings[i]);
}

static void grade_hang(void *context)
{
    const Hang *how = context;
    char *line = format("make -s grade LOCATE=off STAGE=%s %s 2>/dev/null | grep -q TLE",
                        how->stage->id, how->statement[0] != '\0' ? "FORMAT=json" : "");
    Contender script = bench_script(line);
    script.run(script.context);
    free(line);
}

static void race_hangs(const Course *course)
{
    tree_copy("solutions", "exercises");
    Hang spins = {.statement = ""},
         sleeps = {.statement = "nanosleep(&(struct timespec){9, 0}, 0)"};
    Contender contenders[] = {{grade_hang, save_hang, &sleeps},
                              {grade_hang, save_hang, &spins}};
    double median_ms[COUNT_OF(contenders)];
    for (const Stage *stage = course->stages; stage < course->stages + course->stage_count;
         stage++) {
        spins.stage = sleeps.stage = stage;
        // The earlier stages are graded by now, as a student's would be.
        char *line = format("make -s grade LOCATE=off STAGE=%s || true", stage->id);
        Contender before = bench_script(line);
        before.run(before.context);
        free(line);
        bench_race(contenders, COUNT_OF(contenders), 1, median_ms);
        for (size_t i = 0; i < COUNT_OF(contenders); i++) {
            char *what = format("%s %s / limit", stage->id, i == 0 ? "asleep, JSON" : "hangs");
            bench_report_at_most(what, median_ms[i], (double)stage->limits.time_ms, 3);
            free(what);
        }
        if (stage == course->stages) {
            Contender hint[] = {bench_script("make -s hint STAGE=tromino/1 LOCATE=off"),
                                bench_script("cc -O2 " REFERENCE " -o plain")};
            bench_race(hint, COUNT_OF(hint), ROUNDS, median_ms);
            bench_report_at_most("make hint after that / one compile", median_ms[0],
                                 median_ms[1], 0.5);
        }
        tree_copy("solutions", "exercises");
    }
}

// Races the first C program of each mistake in the corpus against the reference.
static void race_wrong(const Stage *stage)
{
    static const char corpus[] = "grader/tromino/corpus/5-judge";
    List names = folder_list(corpus), done = {0};
    LIST_ADD(&done, "", "correct", "unnamed", "too-slow");
    for (size_t i = 0; i < names.count; i++) {
        char *id = format("%.*s", (int)strcspn(names.items[i], "."), names.items[i]);
        char *path = format("%s/%s", corpus, names.items[i]),
             *what = format("%s / correct", id);
        file_copy(REFERENCE, "wrong/main.c");
        char *other_language =
            list_contains(&done, id) ? NULL : edit_apply(stage, path, "wrong");
        if (!list_contains(&done, id) && other_language == NULL) {
            list_add(&done, id);
            Contender contenders[] = {grading_of("wrong/main.c"), grading_of(REFERENCE)};
            double median_ms[COUNT_OF(contenders)];
            bench_race(contenders, COUNT_OF(contenders), WRONG_ROUNDS, median_ms);
            bench_report_at_most(what, median_ms[0], median_ms[1], 2);
        }
        free(other_language);
        free(what);
        free(path);
        free(id);
    }
    list_free(&done);
    list_free(&names);
}

int main(void)
{
    Course *course = course_load(".");
    char *parent = course_path(course, "build/scratch"), *folder = scratch_make(parent);
    enter_copy(course, folder);
    race_correct();
    race_wrong(course_stage(course, "tromino/5"));
    race_hangs(course);
    scratch_remove(folder);
    free(parent);
    course_free(course);
    return EXIT_SUCCESS;
}
