// The reference of tromino/5 against `cat`, and the checker against `wc -w`, at k = 8.
#include "base/files.h"
#include "base/text.h"
#include "bench/measure.h"
#include "tromino/tiling/check.h"
#include "tromino/tiling/repair.h"

#include <stdlib.h>

enum {
    ROUNDS = 301
};

static const char input[] = "8 171 86\n";

static void check_in_process(void *answer)
{
    if (tiling_check(input, answer).verdict != VERDICT_AC)
        fatal("the checker rejected a valid tiling");
}

// The same tiling with ten-digit numbers in no order, which is the harder kind to check.
static char *scattered_answer(void)
{
    TilingTask task;
    tiling_task_parse(input, &task);
    TilingFloor floor = tiling_by_induction(task);
    Text text = {0};
    for (int cell = 0; cell < task.side * task.side; cell++)
        text_addf(&text, "%lld%c", (long long)(floor.cells[cell] * 1103515245 % 1999999973),
                  (cell + 1) % task.side == 0 ? '\n' : ' ');
    tiling_floor_free(&floor);
    return text_take(&text);
}

static void race_reference(const char *folder, const char *input_path, const char *answer_path)
{
    char *program = format("%s/reference", folder), *copy = format("%s/copy", folder);
    char *compile = format("cc -O2 -o %s solutions/tromino/5-judge/main.c", program);
    Contender compiler = bench_script(compile);
    compiler.run(compiler.context);

    BenchProgram reference = {.input = input_path, .output = answer_path};
    BenchProgram cat = {.input = input_path, .output = copy};
    LIST_ADD(&reference.arguments, program);
    LIST_ADD(&cat.arguments, "cat", answer_path);
    double ms[2];
    bench_race((Contender[]){bench_program(&reference), bench_program(&cat)}, 2, ROUNDS, ms);
    bench_report_at_most("reference at k = 8, against cat", ms[0], ms[1], 1.5);
    list_free(&reference.arguments);
    list_free(&cat.arguments);
    free(program);
    free(copy);
    free(compile);
}

static void race_checker(const char *what, const char *input_path, const char *answer_path)
{
    BenchProgram checker = {.input = "/dev/null", .output = "/dev/null"}, wc = checker;
    LIST_ADD(&checker.arguments, "build/grader", "check", "--stage=tromino/5", input_path,
             answer_path);
    LIST_ADD(&wc.arguments, "wc", "-w", answer_path);
    char *answer = file_must_read(answer_path, NULL);
    Contender contenders[] = {bench_program(&wc),
                              bench_program(&checker),
                              {.run = check_in_process, .context = answer}};
    double ms[COUNT_OF(contenders)];
    bench_race(contenders, COUNT_OF(contenders), ROUNDS, ms);
    for (size_t i = 1; i < COUNT_OF(contenders); i++) {
        char *title =
            format("%s, %s, against wc -w", i == 1 ? "grader check" : "tiling_check()", what);
        bench_report_at_most(title, ms[i], ms[0], 2);
        free(title);
    }
    list_free(&checker.arguments);
    list_free(&wc.arguments);
    free(answer);
}

int main(void)
{
    char *made = folder_make_unique("build", "tiling-bench");
    char *folder = format("build/%s", path_name(made)); // A shell can take this path unquoted.
    char *input_path = format("%s/input", folder), *answer_path = format("%s/answer", folder);
    file_write_text(input_path, input);
    race_reference(folder, input_path, answer_path);
    race_checker("k = 8", input_path, answer_path);

    char *scattered = scattered_answer();
    file_write_text(answer_path, scattered);
    race_checker("10 digits", input_path, answer_path);
    tree_remove(made);
    free(scattered);
    free(answer_path);
    free(input_path);
    free(folder);
    free(made);
    return EXIT_SUCCESS;
}
