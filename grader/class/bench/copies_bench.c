// Looking for copies among 300 students, against grading them. BENCH_STUDENTS sets another size.
#include "base/files.h"
#include "base/random.h"
#include "base/text.h"
#include "bench/measure.h"

#include <stdio.h>
#include <stdlib.h>

#define STAGE "tromino/5-judge"
#define CORPUS "grader/tromino/corpus/5-judge"
#define WORK "build/copies-bench"
#define MERGE "build/grader-class merge --out=" WORK "/out " WORK "/results >" WORK "/log"

enum {
    STUDENTS = 300,
    STATEMENTS = 30
};

// One of the corpus's programs, which is common code, and about as much that is the student's.
static void write_student(const List *programs, int number)
{
    static const char *const signs[] = {"+", "-", "*", "&", "|", "^", "<", "=="};
    static const char *const openings[] = {"", "if (a) ", "while (a < b) ", "if (!b) "};
    Random random = {(uint64_t)number};
    Text code = {0};
    text_add(&code, programs->items[(size_t)number % programs->count]);
    text_add(&code, "int own(int a, int b)\n{\n");
    for (int i = 0; i < STATEMENTS; i++) {
        text_addf(&code, "    %sa = b", openings[random_below(&random, COUNT_OF(openings))]);
        for (int terms = 1 + random_below(&random, 4); terms > 0; terms--)
            text_addf(&code, " %s a", signs[random_below(&random, COUNT_OF(signs))]);
        text_add(&code, ";\n");
    }
    text_add(&code, "    return a;\n}\n");
    char *path = format(WORK "/in/student-%03d/main.c", number);
    file_write_text(path, code.data);
    free(path);
    free(code.data);
}

static double time_script(const char *script)
{
    Contender contender = bench_script(script);
    double time_ms = 0;
    bench_race(&contender, 1, 1, &time_ms);
    return time_ms;
}

int main(void)
{
    char *tester = path_of_command("sim_c");
    if (tester == NULL) {
        puts("Skipped: the package similarity-tester is not installed.");
        return 0;
    }
    free(tester);
    const char *size = getenv("BENCH_STUDENTS");
    int count = size != NULL ? (int)strtol(size, NULL, 10) : STUDENTS;
    List names = folder_list(CORPUS), programs = {0};
    for (size_t i = 0; i < names.count; i++) {
        char *path = format(CORPUS "/%s", names.items[i]);
        if (starts_with(names.items[i], "correct.") && ends_with(path, ".c"))
            list_adopt(&programs, file_must_read(path, NULL));
        free(path);
    }
    if (programs.count == 0)
        fatal("there is no correct program in " CORPUS);
    tree_remove(WORK);
    for (int i = 0; i < count; i++)
        write_student(&programs, i);

    double class_ms =
        time_script("build/grader-class class --locate=off --stage=" STAGE
                    " --submissions=" WORK "/in --out=" WORK "/out >" WORK "/log 2>&1");
    tree_copy(WORK "/out/results", WORK "/results");
    tree_remove(WORK "/results/student-000.json");
    time_script(MERGE);
    tree_remove(WORK "/out/copies");
    double afresh_ms = time_script(MERGE);
    file_copy(WORK "/out/results/student-000.json", WORK "/results/student-000.json");
    double added_ms = time_script(MERGE), unchanged_ms = time_script(MERGE);

    // Each time for copies includes a whole merge. The class's own check is taken off its time.
    double grading_ms = class_ms - afresh_ms;
    printf("%d students, each with some 300 tokens of their own\n", count);
    bench_report_at_most("looking for copies, against grading", afresh_ms, grading_ms, 1);
    bench_report_at_most("again with one more student", added_ms, grading_ms, 0.05);
    bench_report_at_most("again with no change", unchanged_ms, grading_ms, 0.01);
    list_free(&names);
    list_free(&programs);
    tree_remove(WORK);
    return 0;
}
