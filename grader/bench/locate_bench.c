// How long suspects take after the verdict, on the slips in grader/tests/slips.
#include "base/clock.h"
#include "base/files.h"
#include "bench/measure.h"
#include "engine/grade.h"
#include "engine/run/scratch.h"

#include <stdlib.h>

#define SLIPS "grader/tests/slips/"

enum {
    COMPILE_ROUNDS = 9,
    MEDIAN_COMPILES = 20,
    WORST_COMPILES = 100
};

// @p judged_by is a stage, or the file of solutions/ that the slip replaces.
static double search_ms(const Course *course, const char *folder, const char *slip,
                        const char *judged_by)
{
    bool is_alone = !ends_with(judged_by, ".c");
    char *id = is_alone ? must_copy(judged_by) : path_folder(judged_by);
    char *origin = format(SLIPS "%s", slip);
    char *path = format("%s/%s", folder, is_alone ? "main.c" : judged_by);
    const Stage *stage = course_stage(course, id);
    tree_copy("solutions", folder);
    file_copy(origin, path);
    GradeOptions options = {folder, "work", .exam.extent = EXAM_UNTIL_TIME_OUT,
                            .trusts_earlier = true};
    Result result = is_alone ? grade_file(course, stage, path, &options)
                             : grade_stages(course, (Selection){&stage, 1}, &options);
    double started = clock_ms();
    if (is_alone)
        locate_file(course, stage, path, &result, &options);
    else
        locate_stages(course, &result, &options);
    double time_ms = clock_ms() - started;
    result_free(&result);
    free(path);
    free(origin);
    free(id);
    return time_ms;
}

static int by_size(const void *one, const void *other)
{
    double a = *(const double *)one, b = *(const double *)other;
    return (a > b) - (a < b);
}

int main(void)
{
    Course *course = course_load(".");
    char *parent = course_path(course, "build/scratch"), *folder = scratch_make(parent);
    char *labels = file_must_read(SLIPS "labels.txt", NULL);
    List lines = list_split(labels, '\n');
    double *times = must_alloc(lines.count, sizeof *times), compile_ms = 0;
    for (size_t i = 0; i < lines.count; i++) {
        List words = list_words(lines.items[i]);
        times[i] = search_ms(course, folder, words.items[0], words.items[1]);
        list_free(&words);
    }
    qsort(times, lines.count, sizeof *times, by_size);
    Contender compile = bench_script("cc -O2 solutions/tromino/5-judge/main.c -o /dev/null");
    bench_race(&compile, 1, COMPILE_ROUNDS, &compile_ms);
    bench_report_at_most("suspects, median / one compile", times[lines.count / 2], compile_ms,
                         MEDIAN_COMPILES);
    bench_report_at_most("suspects, worst / one compile", times[lines.count - 1], compile_ms,
                         WORST_COMPILES);
    free(times);
    list_free(&lines);
    free(labels);
    scratch_remove(folder);
    free(parent);
    course_free(course);
    return EXIT_SUCCESS;
}
