#include "tromino/valid/problem.h"

#include "tromino/given/floor_text.h"
#include "tromino/tiling/draw.h"
#include "unit/words.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_PANELS = 12,
    FEWEST_VARIED = 12,
    SMALL_SEEDS = 3
};

static TestFloor copy_floor(const Floor *floor)
{
    TilingTask task = {0, floor->side, floor->pillar.row, floor->pillar.column};
    while (1 << task.k < task.side)
        task.k++;
    TestFloor test_floor = {task, tiling_floor_new(task.side)};
    for (int cell = 0; cell < task.side * task.side; cell++)
        test_floor.floor.cells[cell] = floor->number[cell / task.side][cell % task.side];
    return test_floor;
}

TestFloorList test_floor_list_read(const char *input, Judgement *fault)
{
    TestFloorList list = {0};
    Floor *floor = must_resize(NULL, 1, sizeof *floor);
    InputLines lines = input_lines(input);
    InputError error = {0};
    do {
        if (!tromino_read_header(&lines, MAX_CHECKED_K, floor, &error) ||
            !tromino_read_rows(&lines, floor, &error)) {
            test_floor_list_free(&list);
            break;
        }
        list.floors = must_resize(list.floors, list.count + 1, sizeof *list.floors);
        list.floors[list.count++] = copy_floor(floor);
    } while (tromino_next_line(lines) != 0);
    free(floor);
    if (fault != NULL)
        *fault = list.count > 0
                     ? accepted()
                     : rejected(VERDICT_BAD_INPUT, "In the input, %s.", error.message);
    return list;
}

void test_floor_list_free(TestFloorList *list)
{
    for (size_t i = 0; i < list->count; i++)
        tiling_floor_free(&list->floors[i].floor);
    free(list->floors);
    *list = (TestFloorList){0};
}

static TilingFault fault_of(const TestFloor *test_floor, TilingFlaw *flaws)
{
    return tiling_find_fault(&test_floor->floor, tiling_pillar(test_floor->task), flaws);
}

static const char *word_due(const TestFloor *test_floor)
{
    return fault_of(test_floor, NULL).flaw == TILING_SOUND ? "valid" : "invalid";
}

static Judgement check_word(const TestFloorList *list, size_t index, OutputWord word)
{
    const TestFloor *test_floor = &list->floors[index];
    if (strcmp(word.text, word_due(test_floor)) == 0)
        return accepted();
    char name[40] = "this floor";
    if (list->count > 1)
        snprintf(name, sizeof name, "floor %zu", index + 1);
    if (word.text[0] == '\0')
        return rejected(VERDICT_PE, "The output ends before the answer for %s.", name);
    if (strcmp(word.text, "invalid") == 0)
        return rejected(VERDICT_WA, "Your program calls %s invalid, but it breaks no rule.",
                        name);
    if (strcmp(word.text, "valid") != 0)
        return rejected(VERDICT_PE,
                        "The answer for %s must be valid or invalid, but it is \"%s\".", name,
                        word.text);
    Judgement why = tiling_explain(&test_floor->floor, tiling_pillar(test_floor->task),
                                   fault_of(test_floor, NULL));
    return rejected(VERDICT_WA, "Your program calls %s valid, but it is not. %s", name,
                    why.message);
}

static Judgement check(const Case *test, const char *output)
{
    Judgement judgement;
    TestFloorList list = test_floor_list_read(test->input, &judgement);
    for (size_t i = 0; i < list.count && judgement.verdict == VERDICT_AC; i++)
        judgement = check_word(&list, i, output_next_word(&output));
    OutputWord extra = output_next_word(&output);
    if (judgement.verdict == VERDICT_AC && extra.text[0] != '\0')
        judgement = rejected(VERDICT_PE, "\"%s\" follows the last floor's answer.", extra.text);
    test_floor_list_free(&list);
    return judgement;
}

static char *generate(const char *recipe)
{
    long k = 0, seed = 0;
    if (!output_word_number(output_next_word(&recipe), &k) ||
        !output_word_number(output_next_word(&recipe), &seed) || k < 1 || k > MAX_CHECKED_K)
        return NULL;
    Random random = {(uint64_t)seed};
    Text input = {0};
    for (OutputWord word; (word = output_next_word(&recipe)).text[0] != '\0';) {
        TestFloorKind kind = test_floor_kind(word.text);
        if (kind == FLOOR_KINDS) {
            free(input.data);
            return NULL;
        }
        test_floor_add(&input, kind, (int)k, &random);
    }
    return input.data;
}

// The same sizes and share of valid floors, in new places. A few words could be right by luck,
// so there are more floors than any public test has.
static Case vary(const Case *model, Random *random)
{
    TestFloorList list = test_floor_list_read(model->input, NULL);
    size_t count = list.count * (1 + FEWEST_VARIED / list.count);
    int *order = random_order(random, (int)count);
    Text input = {0};
    for (size_t i = 0; i < count; i++) {
        const TestFloor *old = &list.floors[order[i] % list.count];
        int kind = fault_of(old, NULL).flaw == TILING_SOUND
                       ? random_below(random, FLOOR_STRAIGHT)
                       : FLOOR_STRAIGHT + random_below(random, FLOOR_KINDS - FLOOR_STRAIGHT);
        test_floor_add(&input, kind, old->task.k, random);
    }
    free(order);
    test_floor_list_free(&list);
    return (Case){.input = text_take(&input)};
}

// One floor is smaller than several, and a floor of smaller k than one of larger.
static void propose(const char *input, List *smaller)
{
    TestFloorList list = test_floor_list_read(input, NULL);
    Text text = {0};
    for (int k = 1; k <= MAX_CHECKED_K && list.count > 1; k++) {
        for (size_t i = 0; i < list.count; i++) {
            if (list.floors[i].task.k == k) {
                test_floor_write(&list.floors[i], &text);
                list_adopt(smaller, text_take(&text));
            }
        }
    }
    if (list.count == 1 && list.floors[0].task.k > 2) {
        Random random = {0};
        for (int i = 0; i < SMALL_SEEDS * FLOOR_KINDS; i++) {
            test_floor_add(&text, i % FLOOR_KINDS, 2, &random);
            list_adopt(smaller, text_take(&text));
        }
    }
    test_floor_list_free(&list);
}

static void draw_floor(Picture *picture, const TestFloor *test_floor, size_t number,
                       OutputWord said, DrawPurpose purpose)
{
    int side = test_floor->task.side, pillar = tiling_pillar(test_floor->task);
    TilingFlaw *flaws = must_alloc((size_t)side * side, sizeof *flaws);
    TilingFault fault = fault_of(test_floor, flaws);
    TilingView view = {pillar, flaws, fault.flaw == TILING_SOUND ? pillar : fault.cell,
                       purpose};
    Panel *panel = tiling_floor_panel(picture, &test_floor->floor, view);
    panel_caption(panel, "Floor %zu: you say %s%s", number,
                  said.text[0] != '\0' ? said.text : "nothing",
                  strcmp(said.text, word_due(test_floor)) == 0 ? "" : " (wrong)");
    if (fault.flaw != TILING_SOUND)
        picture_legend(picture, "Marked cells break a rule.");
    free(flaws);
}

static Picture *draw(const Case *test, const char *output, DrawPurpose purpose)
{
    TestFloorList list = test_floor_list_read(test->input, NULL);
    Picture *picture = picture_new();
    size_t most = purpose == DRAW_FAILURE ? 1
                  : purpose == DRAW_WHOLE ? list.count
                                          : MOST_PANELS;
    for (size_t i = 0; i < list.count && picture->count < most; i++) {
        OutputWord said = output_next_word(&output);
        bool is_right = strcmp(said.text, word_due(&list.floors[i])) == 0;
        if (purpose != DRAW_FAILURE || !is_right || i + 1 == list.count)
            draw_floor(picture, &list.floors[i], i + 1, said, purpose);
    }
    if (purpose == DRAW_TERMINAL && list.count > most)
        picture_legend(picture, "The first %zu floors of %zu. Marked cells break a rule.", most,
                       list.count);
    test_floor_list_free(&list);
    if (picture->count > 0)
        return picture;
    picture_free(picture);
    return NULL;
}

const Problem tromino_valid = {
    .name = "tromino-valid",
    .check = check,
    .generate = generate,
    .vary = vary,
    .propose = propose,
    .draw = draw,
};
