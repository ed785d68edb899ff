#include "tromino/valid/problem.h"

#include "tromino/given/floor_text.h"
#include "tromino/tiling/draw.h"
#include "unit/words.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_PANELS = 12,
    SMALL_SEEDS = 3
};

static Specimen copy_floor(const Floor *floor)
{
    TilingTask task = {0, floor->side, floor->pillar.row, floor->pillar.column};
    while (1 << task.k < task.side)
        task.k++;
    Specimen specimen = {task, tiling_floor_new(task.side)};
    for (int cell = 0; cell < task.side * task.side; cell++)
        specimen.floor.cells[cell] = floor->number[cell / task.side][cell % task.side];
    return specimen;
}

SpecimenList specimen_list_read(const char *input, Judgement *fault)
{
    SpecimenList list = {0};
    Floor *floor = must_resize(NULL, 1, sizeof *floor);
    InputLines lines = input_lines(input);
    InputError error = {0};
    do {
        if (!tromino_read_header(&lines, MAX_CHECKED_K, floor, &error) ||
            !tromino_read_rows(&lines, floor, &error)) {
            specimen_list_free(&list);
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

void specimen_list_free(SpecimenList *list)
{
    for (size_t i = 0; i < list->count; i++)
        tiling_floor_free(&list->floors[i].floor);
    free(list->floors);
    *list = (SpecimenList){0};
}

static TilingFault fault_of(const Specimen *specimen, TilingFlaw *flaws)
{
    return tiling_find_fault(&specimen->floor, tiling_pillar(specimen->task), flaws);
}

static const char *word_due(const Specimen *specimen)
{
    return fault_of(specimen, NULL).flaw == TILING_SOUND ? "valid" : "invalid";
}

static Judgement check_word(const SpecimenList *list, size_t index, OutputWord word)
{
    const Specimen *specimen = &list->floors[index];
    if (strcmp(word.text, word_due(specimen)) == 0)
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
    Judgement why = tiling_explain(&specimen->floor, tiling_pillar(specimen->task),
                                   fault_of(specimen, NULL));
    return rejected(VERDICT_WA, "Your program calls %s valid, but it is not. %s", name,
                    why.message);
}

static Judgement check(const Case *test, const char *output)
{
    Judgement judgement;
    SpecimenList list = specimen_list_read(test->input, &judgement);
    for (size_t i = 0; i < list.count && judgement.verdict == VERDICT_AC; i++)
        judgement = check_word(&list, i, output_next_word(&output));
    OutputWord extra = output_next_word(&output);
    if (judgement.verdict == VERDICT_AC && extra.text[0] != '\0')
        judgement = rejected(VERDICT_PE, "\"%s\" follows the last floor's answer.", extra.text);
    specimen_list_free(&list);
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
        SpecimenKind kind = specimen_kind(word.text);
        if (kind == SPECIMEN_KINDS) {
            free(input.data);
            return NULL;
        }
        specimen_add(&input, kind, (int)k, &random);
    }
    return input.data;
}

// The same sizes, and as many valid floors, but in new places: no fixed answer passes.
static Case vary(const Case *model, Random *random)
{
    SpecimenList list = specimen_list_read(model->input, NULL);
    int *order = random_order(random, (int)list.count);
    Text input = {0};
    for (size_t i = 0; i < list.count; i++) {
        const Specimen *old = &list.floors[order[i]];
        int kind =
            fault_of(old, NULL).flaw == TILING_SOUND
                ? random_below(random, SPECIMEN_STRAIGHT)
                : SPECIMEN_STRAIGHT + random_below(random, SPECIMEN_KINDS - SPECIMEN_STRAIGHT);
        specimen_add(&input, kind, old->task.k, random);
    }
    free(order);
    specimen_list_free(&list);
    return (Case){.input = text_take(&input)};
}

// One floor is smaller than several, and a floor of smaller k than one of larger.
static void propose(const char *input, List *smaller)
{
    SpecimenList list = specimen_list_read(input, NULL);
    Text text = {0};
    for (int k = 1; k <= MAX_CHECKED_K && list.count > 1; k++) {
        for (size_t i = 0; i < list.count; i++) {
            if (list.floors[i].task.k == k) {
                specimen_write(&list.floors[i], &text);
                list_adopt(smaller, text_take(&text));
            }
        }
    }
    if (list.count == 1 && list.floors[0].task.k > 2) {
        Random random = {0};
        for (int i = 0; i < SMALL_SEEDS * SPECIMEN_KINDS; i++) {
            specimen_add(&text, i % SPECIMEN_KINDS, 2, &random);
            list_adopt(smaller, text_take(&text));
        }
    }
    specimen_list_free(&list);
}

static void draw_floor(Picture *picture, const Specimen *specimen, size_t number,
                       OutputWord said, DrawPurpose purpose)
{
    int side = specimen->task.side, pillar = tiling_pillar(specimen->task);
    TilingFlaw *flaws = must_alloc((size_t)side * side, sizeof *flaws);
    TilingFault fault = fault_of(specimen, flaws);
    TilingView view = {pillar, flaws, fault.flaw == TILING_SOUND ? pillar : fault.cell,
                       purpose};
    Panel *panel = tiling_floor_panel(picture, &specimen->floor, view);
    panel_caption(panel, "Floor %zu: you say %s%s", number,
                  said.text[0] != '\0' ? said.text : "nothing",
                  strcmp(said.text, word_due(specimen)) == 0 ? "" : " (wrong)");
    if (fault.flaw != TILING_SOUND)
        picture_legend(picture, "Marked cells break a rule.");
    free(flaws);
}

static Picture *draw(const Case *test, const char *output, DrawPurpose purpose)
{
    SpecimenList list = specimen_list_read(test->input, NULL);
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
    specimen_list_free(&list);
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
