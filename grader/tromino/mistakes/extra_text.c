// The student's functions print. The ready-made main of the first three stages always keeps to
// the output's form, so an output that is complete and has the wrong form holds other text.
#include "tromino/center/problem.h"
#include "tromino/quadrants/problem.h"
#include "tromino/valid/problem.h"
#include "unit/mistake.h"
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

static bool has_other_text(const Probe *probe, size_t (*words_due)(const char *input))
{
    const Trial *trial = probe_smallest(probe);
    return trial != NULL && trial->judgement.verdict == VERDICT_PE &&
           count_words(trial->output) >= words_due(trial->test.input);
}

static size_t words_of_valid(const char *input)
{
    SpecimenList list = specimen_list_read(input, NULL);
    size_t count = list.count;
    specimen_list_free(&list);
    return count;
}

static size_t words_of_quadrants(const char *input)
{
    TilingTask task = {0};
    tiling_task_parse(input, &task);
    return (size_t)task.k * LINE_WORDS;
}

static size_t words_of_center(const char *input)
{
    TilingTask task = {0};
    tiling_task_parse(input, &task);
    return (size_t)task.side * task.side + (size_t)4 * LINE_WORDS;
}

static bool detect_in_valid(Probe *probe, Finding *finding)
{
    (void)finding;
    return has_other_text(probe, words_of_valid);
}

const Mistake early_valid_extra_text = {
    .id = "extra-text",
    .problems = PROBLEMS(&tromino_valid),
    .rank = 200,
    .message = MESSAGE,
    .lesson = "tromino/1-by-hand",
    .section = "Looking inside your code",
    .detect = detect_in_valid,
};

static bool detect_in_quadrants(Probe *probe, Finding *finding)
{
    (void)finding;
    return has_other_text(probe, words_of_quadrants);
}

const Mistake early_quadrants_extra_text = {
    .id = "extra-text",
    .problems = PROBLEMS(&tromino_quadrants),
    .rank = 200,
    .message = MESSAGE,
    .lesson = "tromino/1-by-hand",
    .section = "Looking inside your code",
    .detect = detect_in_quadrants,
};

static bool detect_in_center(Probe *probe, Finding *finding)
{
    (void)finding;
    return has_other_text(probe, words_of_center);
}

const Mistake early_center_extra_text = {
    .id = "extra-text",
    .problems = PROBLEMS(&tromino_center),
    .rank = 200,
    .message = MESSAGE,
    .lesson = "tromino/1-by-hand",
    .section = "Looking inside your code",
    .detect = detect_in_center,
};
