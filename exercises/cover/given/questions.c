#include "questions.h"

#include <stdlib.h>
#include <string.h>

static const char *const keywords[] = {
    [ASK_MATRIX] = "matrix:",       [ASK_SETS] = "sets:",   [ASK_OPTIONS] = "options:",
    [ASK_EDGES] = "edges:",         [ASK_COVER] = "cover:", [ASK_HIT] = "hit:",
    [ASK_TRANSPOSE] = "transpose:",
};

static bool begins_with(InputLine line, const char *prefix)
{
    return line.length >= strlen(prefix) && strncmp(line.start, prefix, strlen(prefix)) == 0;
}

// Empty for a blank line and for a comment.
static InputLine first_word(InputLine line)
{
    InputLine word;
    if (input_next_word(&line, "", &word) &&
        (begins_with(word, "|") || begins_with(word, "//")))
        word.length = 0;
    return word;
}

// No item's name holds a colon, so the first word tells a question from an option.
static bool is_question(InputLine line)
{
    InputLine word = first_word(line);
    return memchr(word.start, ':', word.length) != NULL;
}

static int look_up(const Instance *instance, bool is_option, InputLine word)
{
    int count = is_option ? instance->option_count : instance->item_count;
    for (int number = 0; number < count; number++) {
        OptionLabel label = instance_option_label(number);
        if (input_word_is(word, is_option ? label.text : instance->names[number]))
            return number;
    }
    return -1;
}

static bool read_names(const Instance *instance, Question *question, InputError *error)
{
    bool is_option = question->kind == ASK_COVER;
    InputLine line = question->line;
    line.start += strlen(keywords[question->kind]);
    line.length -= strlen(keywords[question->kind]);
    question->numbers = cover_alloc(line.length, sizeof(int));
    for (InputLine word; input_next_word(&line, "", &word) && !begins_with(word, "//");) {
        int number = look_up(instance, is_option, word);
        if (number < 0)
            return input_fail(error, line.number, "there is no %s '%s'%s",
                              is_option ? "option" : "item", input_quote(word).text,
                              is_option ? "; options are called A, B, C and so on" : "");
        for (int i = 0; i < question->count; i++)
            if (question->numbers[i] == number)
                return input_fail(error, line.number, "'%s' is named twice",
                                  input_quote(word).text);
        question->numbers[question->count++] = number;
    }
    int due = question->kind == ASK_OPTIONS;
    if (question->kind != ASK_COVER && question->kind != ASK_HIT && question->count != due)
        return input_fail(error, line.number, "'%s' takes %s", keywords[question->kind],
                          due ? "one item" : "nothing after it");
    return true;
}

static bool read_question(Questions *questions, InputLine line, InputError *error)
{
    InputLine word = first_word(line);
    line.length -= (size_t)(word.start - line.start);
    line.start = word.start;
    if (questions->count == QUESTIONS_MAX_COUNT)
        return input_fail(error, line.number, "there are more than %d questions",
                          QUESTIONS_MAX_COUNT);
    for (int kind = ASK_MATRIX; kind <= ASK_HIT; kind++) {
        if (begins_with(line, keywords[kind])) {
            Question *question = &questions->questions[questions->count++];
            *question = (Question){.kind = (QuestionKind)kind, .line = line};
            return read_names(&questions->instance, question, error);
        }
    }
    return input_fail(error, line.number,
                      "'%s' is not a question; those are matrix:, sets:, options:, edges:, "
                      "transpose:, cover: and hit:, and they come after all options",
                      input_quote(word).text);
}

static bool read_instance(const char *text, size_t length, Questions *questions,
                          InputError *error)
{
    char *copy = cover_alloc(length + 1, 1);
    memcpy(copy, text, length);
    Instance *instance = &questions->instance;
    bool ok = dlx_parse(copy, instance, &questions->dropped, error);
    free(copy);
    if (instance->item_count > QUESTIONS_MAX_SIDE ||
        instance->option_count > QUESTIONS_MAX_SIDE)
        return input_fail(error, 0, "this stage takes at most %d items and %d options",
                          QUESTIONS_MAX_SIDE, QUESTIONS_MAX_SIDE);
    return ok;
}

bool questions_parse(const char *text, Questions *questions, InputError *error)
{
    *questions = (Questions){.questions = cover_alloc(QUESTIONS_MAX_COUNT, sizeof(Question))};
    InputLines lines = input_lines(text);
    InputLines ahead = lines;
    InputLine line;
    while (input_next_line(&ahead, &line) && !is_question(line))
        lines = ahead;
    bool ok = read_instance(text, (size_t)(lines.rest - text), questions, error);
    while (ok && input_next_line(&lines, &line))
        if (first_word(line).length > 0)
            ok = read_question(questions, line, error);
    if (!ok)
        questions_free(questions);
    else if (questions->count == 0)
        read_question(questions, input_word_of(keywords[ASK_MATRIX]), error);
    return ok;
}

void questions_free(Questions *questions)
{
    for (int i = 0; i < questions->count; i++)
        free(questions->questions[i].numbers);
    free(questions->questions);
    instance_free(&questions->instance);
    *questions = (Questions){0};
}
