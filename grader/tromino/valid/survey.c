#include "tromino/valid/survey.h"

#include "unit/words.h"

#include <stdlib.h>
#include <string.h>

enum {
    SMALL_FLOORS = 12,
    BATCH = 20
};

// A batch, and what the program said of it.
typedef struct {
    Specimen floors[BATCH];
    bool accepts[BATCH];
    SurveyShare share;
} Survey;

static SurveyShare read_answers(const Trial *trial, bool *accepts)
{
    Verdict verdict = trial != NULL ? trial->judgement.verdict : VERDICT_BAD_INPUT;
    if (verdict != VERDICT_AC && verdict != VERDICT_WA)
        return verdict == VERDICT_RE ? SURVEY_CRASH : SURVEY_UNKNOWN;
    const char *rest = trial->output;
    int count = 0;
    for (int i = 0; i < BATCH; i++) {
        OutputWord word = output_next_word(&rest);
        accepts[i] = strcmp(word.text, "valid") == 0;
        if (!accepts[i] && strcmp(word.text, "invalid") != 0)
            return SURVEY_UNKNOWN;
        count += accepts[i];
    }
    return count == 0 ? SURVEY_NONE : count == BATCH ? SURVEY_ALL : SURVEY_SOME;
}

static Survey survey_take(Probe *probe, SpecimenKind kind)
{
    Survey survey = {0};
    Random random = {kind};
    Text input = {0};
    for (int i = 0; i < BATCH; i++) {
        survey.floors[i] = specimen_make(kind, i < SMALL_FLOORS ? 2 : 3, &random);
        specimen_write(&survey.floors[i], &input);
    }
    survey.share = read_answers(probe_run(probe, BUILD_PLAIN, input.data), survey.accepts);
    free(input.data);
    return survey;
}

static void survey_free(Survey *survey)
{
    for (int i = 0; i < BATCH; i++)
        tiling_floor_free(&survey->floors[i].floor);
}

SurveyShare survey_share(Probe *probe, SpecimenKind kind)
{
    Survey survey = survey_take(probe, kind);
    survey_free(&survey);
    return survey.share;
}

bool survey_accepts(Probe *probe, SpecimenKind kind)
{
    return survey_share(probe, kind) >= SURVEY_SOME;
}

bool survey_is_thorough(Probe *probe)
{
    return survey_share(probe, SPECIMEN_VALID) == SURVEY_ALL &&
           survey_share(probe, SPECIMEN_SHORT) == SURVEY_NONE;
}

bool survey_follows(Probe *probe, SpecimenKind kind,
                    bool (*rule)(const Specimen *specimen, const void *context),
                    const void *context)
{
    Survey survey = survey_take(probe, kind);
    bool follows = survey.share >= SURVEY_NONE;
    for (int i = 0; i < BATCH && follows; i++)
        follows = survey.accepts[i] == rule(&survey.floors[i], context);
    survey_free(&survey);
    return follows;
}

void survey_show(Probe *probe, SpecimenKind kind, Finding *finding)
{
    Survey survey = survey_take(probe, kind);
    bool is_valid = kind < SPECIMEN_STRAIGHT;
    int first = 0;
    while (first < BATCH && survey.accepts[first] == is_valid)
        first++;
    if (first < BATCH) {
        Text input = {0};
        specimen_write(&survey.floors[first], &input);
        const Trial *trial = probe_run(probe, BUILD_PLAIN, input.data);
        if (trial != NULL && trial->judgement.verdict != VERDICT_AC)
            finding->trial = trial;
        free(input.data);
    }
    survey_free(&survey);
}
