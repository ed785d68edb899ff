// At k = 8: the lesson's fast printer against the reference, and the checker against `wc -w`.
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

static void race_printers(const char *folder, const char *input_path, const char *answer_path)
{
    char *plain_path = format("%s/plain", folder), *fast_path = format("%s/fast", folder);
    char *copy = format("%s/copy", folder);
    char *compile = format("cc -O2 -o %s solutions/tromino/5-judge/main.c && "
                           "sh grader/tromino/tests/with_fast_printer.sh | cc -O2 -o %s -x c -",
                           plain_path, fast_path);
    Contender compiler = bench_script(compile);
    compiler.run(compiler.context);

    BenchProgram plain = {.input = input_path, .output = answer_path};
    BenchProgram fast = {.input = input_path, .output = copy};
    LIST_ADD(&plain.arguments, plain_path);
    LIST_ADD(&fast.arguments, fast_path);
    double ms[2];
    bench_race((Contender[]){bench_program(&plain), bench_program(&fast)}, 2, ROUNDS, ms);
    bench_report_at_most("fast printer at k = 8, against the reference", ms[1], ms[0], 0.6);
    list_free(&plain.arguments);
    list_free(&fast.arguments);
    free(plain_path);
    free(fast_path);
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
    race_printers(folder, input_path, answer_path);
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
