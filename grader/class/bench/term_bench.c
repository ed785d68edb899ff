// One late submission and one adjustment, against grading the term that they are added to.
// BENCH_STUDENTS and BENCH_ASSIGNMENTS set its size. The target is for 300 and 10, which takes
// long; a smaller term has higher ratios, since the late submission is a larger part of it.
#include "base/files.h"
#include "base/text.h"
#include "bench/measure.h"

#include <stdio.h>
#include <stdlib.h>

#define STAGE "tromino/5-judge"
#define WORK "build/term-bench"
#define TARGET 0.02

enum {
    STUDENTS = 30,
    ASSIGNMENTS = 10
};

static int size_from(const char *variable, int usual)
{
    const char *text = getenv(variable);
    int size = text != NULL ? (int)strtol(text, NULL, 10) : usual;
    if (size < 1)
        fatal("%s is at least 1", variable);
    return size;
}

static void hand_in(int assignment, int student)
{
    char *solution = file_must_read("solutions/" STAGE "/main.c", NULL);
    char *source = format("%s\nint own_%d_%d;\n", solution, assignment, student);
    char *path = format(WORK "/in/lab%d/student-%03d/" STAGE "/main.c", assignment, student);
    file_write_text(path, source);
    free(path);
    free(source);
    free(solution);
}

// The last student has not handed in the first assignment yet.
static void write_term(int students, int assignments)
{
    Text syllabus = {0}, times = {0}, roster = {0};
    text_add(&syllabus, "{\"format\": 1, \"title\": \"Bench\", \"roster\": \"roster.csv\", "
                        "\"assignments\": [");
    for (int i = 0; i < assignments; i++) {
        text_addf(&syllabus,
                  "%s{\"id\": \"lab%d\", \"stages\": [\"" STAGE
                  "\"], \"times\": \"times.csv\", "
                  "\"due\": \"2026-10-05T12:00Z\", \"late\": {\"per_day\": 0.1, \"days\": 3}}",
                  i > 0 ? "," : "", i);
        for (int student = 0; student < students - (i == 0); student++)
            hand_in(i, student);
    }
    text_add(&syllabus, "]}\n");
    text_add(&times, "student,submitted\n");
    text_add(&roster, "Username\n");
    for (int student = 0; student < students; student++) {
        text_addf(&times, "student-%03d,2026-10-0%dT09:00Z\n", student,
                  student == students - 1 ? 6 : 5);
        text_addf(&roster, "student-%03d\n", student);
    }
    file_write_text(WORK "/term.json", syllabus.data);
    file_write_text(WORK "/times.csv", times.data);
    file_write_text(WORK "/roster.csv", roster.data);
    free(syllabus.data);
    free(times.data);
    free(roster.data);
}

static double grade_term_ms(void)
{
    Contender run = bench_script("build/grader-class class --locate=off --syllabus=" WORK
                                 "/term.json --submissions=" WORK "/in --out=" WORK
                                 "/out >" WORK "/log 2>&1");
    double time_ms = 0;
    bench_race(&run, 1, 1, &time_ms);
    return time_ms;
}

int main(void)
{
    int students = size_from("BENCH_STUDENTS", STUDENTS);
    int assignments = size_from("BENCH_ASSIGNMENTS", ASSIGNMENTS);
    tree_remove(WORK);
    write_term(students, assignments);
    double whole_ms = grade_term_ms();
    printf("%d students and %d assignments\n", students, assignments);
    hand_in(0, students - 1);
    bench_report_at_most("one late submission, against the term", grade_term_ms(), whole_ms,
                         TARGET);
    file_write_text(WORK "/adjustments.csv", "student,assignment,stage,add,set,due,comment\n"
                                             "student-000,lab0,,1,,,A bonus\n");
    bench_report_at_most("one adjustment, against the term", grade_term_ms(), whole_ms, TARGET);
    tree_remove(WORK);
    return 0;
}
