// Random inputs for "cover-model": an instance with a planted cover, and every kind of question.
#include "cover/model/answers.h"

#include "base/text.h"
#include "cover/count/recipes.h"
#include "cover/matrix_text.h"

#include <limits.h>
#include <stdlib.h>

enum {
    WIDEST_OPTION = 4,
    FEWEST = 4,
    NOBODY = -1
};

// Adds options that share out the primary items.
static void plant_cover(Instance *instance, Random *random)
{
    int count = instance->primary_count;
    int *items = random_order(random, count);
    for (int start = 0, size; start < count; start += size) {
        size = 1 + random_below(random, WIDEST_OPTION);
        size = size < count - start ? size : count - start;
        instance_add_option(instance, items + start, size);
    }
    free(items);
}

// Asks about the planted options, less one and with one other.
static void ask_cover(Text *text, const Instance *instance, int planted, int less, int more)
{
    text_add(text, "cover:");
    for (int option = instance->option_count - 1; option >= 0; option--) {
        OptionLabel label = instance_option_label(option);
        if ((option >= planted && option != less) || option == more)
            text_addf(text, " %s", label.text);
    }
    text_add(text, "\n");
}

// Takes over the instance, which has an option.
static char *with_questions(Instance instance, Random *random)
{
    int planted = instance.option_count;
    plant_cover(&instance, random);
    Text text = {0};
    char *dlx = matrix_text(&instance);
    text_addf(&text, "%smatrix:\nsets:\nedges:\ntranspose:\n", dlx);
    free(dlx);
    ask_cover(&text, &instance, planted, NOBODY, NOBODY);
    for (int round = 0; round < 3; round++) {
        int less = planted + random_below(random, instance.option_count - planted);
        int more = random_below(random, planted);
        ask_cover(&text, &instance, planted, round == 0 ? NOBODY : less,
                  round == 1 ? NOBODY : more);
        text_addf(&text, "options: %s\nhit:",
                  instance.names[random_below(random, instance.item_count)]);
        for (int item = 0; item < instance.item_count; item++)
            if (random_below(random, 2) == 0)
                text_addf(&text, " %s", instance.names[item]);
        text_add(&text, "\n");
    }
    instance_free(&instance);
    return text_take(&text);
}

char *model_generate(const char *recipe)
{
    List words = list_split(recipe, ' ');
    char *text = NULL;
    long long seed = 0;
    if (words.count == 5 && starts_with(recipe, "random ") &&
        input_number(input_word_of(words.items[4]), 0, INT_MAX, &seed)) {
        char **word = words.items;
        char *options =
            format("random %s %s %s %d %s", word[1], word[2], word[3], WIDEST_OPTION, word[4]);
        Instance instance;
        Random random = {(uint64_t)seed};
        if (cover_recipe_build(options, &instance) && instance.option_count > 0)
            text = with_questions(instance, &random);
        else
            instance_free(&instance);
        free(options);
    }
    list_free(&words);
    return text;
}

static int at_least(int value, int least)
{
    return value > least ? value : least;
}

Case model_vary(const Case *model, Random *random)
{
    Questions questions;
    InputError error;
    if (!questions_parse(model->input, &questions, &error))
        fatal("a test of cover-model is illegal: %s", error.message);
    const Instance *old = &questions.instance;
    char *recipe =
        format("random %d %d %d %d", at_least(old->primary_count, FEWEST),
               old->item_count - old->primary_count, at_least(old->option_count / 2, FEWEST),
               random_below(random, 1 << 30));
    Case varied = {.input = model_generate(recipe)};
    free(recipe);
    questions_free(&questions);
    return varied;
}
