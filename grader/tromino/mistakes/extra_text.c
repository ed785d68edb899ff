// The student's functions print. The ready-made main of the first three stages always keeps to
// the output's form, so an output that is complete and has the wrong form holds other text.
#include "tromino/center/problem.h"
#include "tromino/quadrants/problem.h"
#include "tromino/valid/problem.h"
#include "unit/evidence.h"
#include "unit/words.h"

#define MESSAGE                                                                                \
    "One of your functions prints, and the judge takes that text for a part of the answer. "   \
    "For debugging, write fprintf(stderr, ...) in place of printf(...)."

enum {
    LINE_WORDS = 9 // As in "top-right corner 1 3 side 2 center 2 3".
};

// A negative number is not counted: main prints one if the student stores it in the floor.
static size_t count_words(const char *output)
{
    size_t count = 0;
    for (OutputWord word; (word = output_next_word(&output)).text[0] != '\0';) {
        long number = 0;
        count += !output_word_number(word, &number) || number >= 0;
    }
    return count;
}

static size_t words_due(const Problem *problem, const char *input)
{
    if (problem == &tromino_valid) {
        TestFloorList list = test_floor_list_read(input, NULL);
        size_t count = list.count;
        test_floor_list_free(&list);
        return count;
    }
    TilingTask task = {0};
    tiling_task_parse(input, &task);
    return problem == &tromino_quadrants
               ? (size_t)task.k * LINE_WORDS
               : (size_t)task.side * task.side + (size_t)4 * LINE_WORDS;
}

static bool detect(Probe *probe, Finding *finding)
{
    const Trial *trial = probe_smallest(probe);
    return trial_is(trial, VERDICT_PE) &&
           count_words(trial->output) >=
               words_due(finding->mistake->problems[0], trial->test.input);
}

const Mistake valid_extra_text = {
    .id = "extra-text",
    .problems = PROBLEMS(&tromino_valid),
    .rank = 200,
    .message = MESSAGE,
    .lesson = "tromino/1-by-hand",
    .section = "Looking inside your code",
    .detect = detect,
    .basis = BASIS_PROOF,
};

const Mistake quadrants_extra_text = {
    .id = "extra-text",
    .problems = PROBLEMS(&tromino_quadrants),
    .rank = 200,
    .message = MESSAGE,
    .lesson = "tromino/1-by-hand",
    .section = "Looking inside your code",
    .detect = detect,
    .basis = BASIS_PROOF,
};

const Mistake center_extra_text = {
    .id = "extra-text",
    .problems = PROBLEMS(&tromino_center),
    .rank = 200,
    .message = MESSAGE,
    .lesson = "tromino/1-by-hand",
    .section = "Looking inside your code",
    .detect = detect,
    .basis = BASIS_PROOF,
};
