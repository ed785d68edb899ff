// A class of 300 against a serial script that only compiles and runs, and against a class of 30.
// BENCH_STUDENTS sets another size, for profiling.
#include "base/clock.h"
#include "base/files.h"
#include "bench/measure.h"
#include "engine/course/cases.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>

#define STAGE "tromino/5-judge"
#define WORK "build/class-bench"

enum {
    STUDENTS = 300,
    SCALE = 10
};

extern char **environ;

static const char program[] =
    "#include <stdio.h>\n"
    "static int board[256][256], tiles = FIRST;\n"
    "static void tile(int top, int left, int side, int row, int column)\n"
    "{\n"
    "    if (side == 1)\n"
    "        return;\n"
    "    int half = side / 2, number = ++tiles;\n"
    "    for (int i = 0; i < 4; i++) {\n"
    "        int t = top + i / 2 * half, l = left + i % 2 * half, r = row, c = column;\n"
    "        if (r < t || r >= t + half || c < l || c >= l + half) {\n"
    "            r = top + half - 1 + i / 2, c = left + half - 1 + i % 2;\n"
    "            board[r][c] = number;\n"
    "        }\n"
    "        tile(t, l, half, r, c);\n"
    "    }\n"
    "}\n"
    "int main(void)\n"
    "{\n"
    "    int k, r, c;\n"
    "    if (scanf(\"%d %d %d\", &k, &r, &c) != 3)\n"
    "        return 1;\n"
    "    tile(0, 0, 1 << k, r - 1, c - 1);\n"
    "    for (int i = 0; i < 1 << k; i++)\n"
    "        for (int j = 0; j < 1 << k; j++)\n"
    "            printf(\"%d%c\", board[i][j], j + 1 < 1 << k ? ' ' : '\\n');\n"
    "    return 0;\n"
    "}\n";

// Four students in ten make one of these changes.
static const char *const slips[SCALE][2] = {
    [1] = {"r - 1, c - 1", "c - 1, r - 1"},
    [3] = {"tile(t, l, half, r, c)", "tile(t, l, half, row, column)"},
    [6] = {"        tile(t, l", "        if (i != 2)\n            tile(t, l"},
    [8] = {"    int k, r, c;", "    int k, r, c;\n    puts(\"Enter k, r and c:\");"},
};

typedef struct {
    double time_ms;
    double peak_kb; // Of the one process that knows all the students.
} Cost;

static void write_class(const char *folder, int count)
{
    for (int i = 0; i < count; i++) {
        char *first = format("%d", i), *own = replace_all(program, "FIRST", first);
        const char *const *slip = slips[i % SCALE];
        char *source = slip[0] != NULL ? replace_all(own, slip[0], slip[1]) : must_copy(own);
        char *path = format("%s/student-%03d/exercises/" STAGE "/main.c", folder, i);
        file_write_text(path, source);
        free(path);
        free(source);
        free(own);
        free(first);
    }
}

static void write_inputs(void)
{
    Course *course = course_load(".");
    JudgeTests tests = judge_tests_load(course, course_stage(course, STAGE));
    for (size_t i = 0; i < tests.count; i++) {
        char *path = format(WORK "/inputs/%s", tests.tests[i].name);
        file_write_text(path, tests.tests[i].test.input);
        free(path);
    }
    judge_tests_free(&tests);
    course_free(course);
}

static double peak_kb_of(pid_t process)
{
    char *path = format("/proc/%ld/status", (long)process), *status = file_read(path, NULL);
    const char *line = status != NULL ? strstr(status, "VmHWM:") : NULL;
    double peak = line != NULL ? strtod(line + strlen("VmHWM:"), NULL) : 0;
    free(status);
    free(path);
    return peak;
}

static Cost grade_class(const char *folder, int count)
{
    write_class(folder, count);
    List line = {0};
    LIST_ADD(&line, "build/grader-class", "class", "--locate=off");
    list_addf(&line, "--stage=%s", STAGE);
    list_addf(&line, "--submissions=%s", folder);
    list_addf(&line, "--out=%s-graded", folder);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, 1, WORK "/log", O_WRONLY | O_CREAT | O_TRUNC,
                                     0666);
    posix_spawn_file_actions_adddup2(&actions, 1, 2);
    Cost cost = {.time_ms = -clock_ms()};
    pid_t child = 0;
    int status = posix_spawn(&child, line.items[0], &actions, NULL, line.items, environ);
    while (status == 0 && waitpid(child, &status, WNOHANG) == 0) {
        double peak = peak_kb_of(child);
        cost.peak_kb = peak > cost.peak_kb ? peak : cost.peak_kb;
        nanosleep(&(struct timespec){.tv_nsec = 5000000}, NULL);
    }
    cost.time_ms += clock_ms();
    if (status != 0)
        fatal("the class was not graded: see " WORK "/log");
    posix_spawn_file_actions_destroy(&actions);
    list_free(&line);
    return cost;
}

// When the last of the other students' results is written, in a class whose first one hangs.
static double others_done_ms(const char *folder, int count)
{
    char *path = format("%s/hangs/exercises/" STAGE "/main.c", folder);
    file_write_text(path, "#include <time.h>\n"
                          "int main(void) { while (clock() < 9 * CLOCKS_PER_SEC) {} }\n");
    free(path);
    struct timespec start;
    clock_gettime(CLOCK_REALTIME, &start);
    grade_class(folder, count);
    double last_ms = 0;
    for (int i = 0; i < count; i++) {
        struct stat status;
        path = format("%s-graded/results/student-%03d.json", folder, i);
        if (stat(path, &status) != 0)
            fatal("there is no %s", path);
        double done_ms = 1e3 * (double)(status.st_mtim.tv_sec - start.tv_sec) +
                         1e-6 * (double)(status.st_mtim.tv_nsec - start.tv_nsec);
        last_ms = done_ms > last_ms ? done_ms : last_ms;
        free(path);
    }
    return last_ms;
}

static double largest_process_kb(void)
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)usage.ru_maxrss;
}

static double cpu_ms_so_far(void)
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return 1e3 * (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           1e-3 * (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

int main(void)
{
    const char *size = getenv("BENCH_STUDENTS");
    int count = size != NULL ? (int)strtol(size, NULL, 10) : STUDENTS;
    if (count < SCALE)
        fatal("BENCH_STUDENTS is at least %d", SCALE);
    tree_remove(WORK);
    write_inputs();
    Cost small = grade_class(WORK "/small", count / SCALE);
    double small_largest = largest_process_kb(), cpu_before = cpu_ms_so_far();
    Cost large = grade_class(WORK "/large", count);
    double large_largest = largest_process_kb(), cpu_between = cpu_ms_so_far();

    Contender serial = bench_script(
        "cd " WORK " && for source in large/*/exercises/" STAGE "/main.c; do "
        "cc -O2 $source -o plain -lm && "
        "cc -g -fsanitize=address,undefined $source -o sanitized -lm || exit 1; "
        "for input in inputs/*; do ./plain <$input; ./sanitized <$input; done >output; "
        "done; exit 0");
    double serial_ms = 0;
    bench_race(&serial, 1, 1, &serial_ms);

    printf("%d students, four in ten of them wrong, against %d\n", count, count / SCALE);
    bench_report_at_most("the class, against a serial script", large.time_ms, serial_ms, 0.65);
    printf("%-46s %9.0f ms against %9.0f ms\n", "the same, in CPU time of all cores",
           cpu_between - cpu_before, cpu_ms_so_far() - cpu_between);
    bench_report_at_most("time for each student, large class to small", large.time_ms / count,
                         small.time_ms * SCALE / count, 1.2);
    bench_report_at_most("the small class beside one who hangs / alone",
                         others_done_ms(WORK "/hanging", count / SCALE), small.time_ms, 1.1);
    printf("%-46s %9.0f KB against %9.0f KB\n", "peak memory of the grader's main process",
           large.peak_kb, small.peak_kb);
    printf("%-46s %9.0f KB against %9.0f KB\n", "peak memory of any process", large_largest,
           small_largest);
    tree_remove(WORK);
    return 0;
}
