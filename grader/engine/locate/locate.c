// The search goes in rounds. Each finds where the tests go, and tries edits there. If none is a
// cure, the best is kept and the next round looks for another fault.
#include "engine/locate/locate.h"

#include "engine/exam/exam.h"
#include "engine/locate/evidence.h"
#include "engine/locate/likeness.h"
#include "engine/locate/read.h"
#include "engine/locate/stubs.h"
#include "engine/run/languages.h"

#include <stdlib.h>
#include <string.h>

// A changed argument of one of these could harm what is not the program's own.
#define HAZARDS                                                                                \
    "system popen fork vfork kill killpg remove unlink rename rmdir truncate chmod execl "     \
    "execlp execv execvp syscall socket"

// Work is counted in steps, of which a core takes some 200 million a second.
enum {
    MOST_WORK = 1300000000,
    WAVE_WORK = 500000000,
    EDIT_WORK = 40000,
    ROUND_WORK = 60000000,
    MOST_ROUNDS = 4,
    FIRST_WAVE = 1600,
    LATER_WAVE = 1000,
    MOST_WAVES = 3,
    FIRST_BUILDS = 4,
    LATER_BUILDS = 2,
    MOST_CHECKS = 3
};

// A cure with a lower prior is often only a way around the fault.
static const double plain_prior = 0.4;

typedef struct {
    Inquiry *inquiry;
    Evidence *evidence;
    int number;        // How many edits have been kept.
    Snapshot snapshot; // With those edits.
    Code code;
    Edits switched, built;
    int first_clue;
} Round;

static bool is_hazardous(const Code *code)
{
    for (int at = 0; at < code->token_count; at++)
        if (code_is(code, at, HAZARDS) &&
            code->snapshot->files[code->tokens[at].file].owner != OWNER_COURSE &&
            code_is(code, at + 1, "(") && !code_is(code, at - 1, ". ->") &&
            code_name_at(code, at) == NULL &&
            !(code->tokens[at + 2].kind == C_STRING && code_is(code, at + 3, ")")))
            return true;
    return false;
}

// Runs the program as it stands. Returns false if it cannot be built with switches.
static bool survey(Round *round)
{
    Inquiry *inquiry = round->inquiry;
    Rig *rig = rig_build(inquiry->patient, &round->code, (Edits){0}, inquiry->is_sanitized);
    if (rig == NULL)
        return false;
    inquiry->work += ROUND_WORK;
    if (round->number == 0)
        samples_choose(inquiry, rig, &round->code);
    for (int i = 0; i < inquiry->sample_count && round->number > 0; i++)
        sample_renew(inquiry, rig, &inquiry->samples[i]);
    rig_free(rig);
    bool shows_all =
        !inquiry->hides_failure && (samples_failing(inquiry) > 0 || inquiry->meets_stub);
    if (round->number > 0 || shows_all || inquiry->is_sanitized || inquiry->looks_past_crash ||
        !inquiry->patient->toolchain->has_sanitizers)
        return true;
    samples_free(inquiry);
    inquiry->is_sanitized = true;
    return survey(round);
}

// A private test's answer must not find its way into a hint.
static void propose_wordings(Round *round, Edits *edits)
{
    const Inquiry *inquiry = round->inquiry;
    for (const Sample *sample = inquiry->samples;
         sample < inquiry->samples + inquiry->sample_count; sample++) {
        if (sample->base.passed || sample->is_secret || sample->test.answer == NULL)
            continue;
        Misprint misprint = misprint_find(sample->output, sample->trace, sample->test.answer);
        if (misprint.site >= 0 && misprint.site < round->code.site_count) {
            Editor editor = editor_open(&round->code, edits, misprint.site);
            for (size_t i = 0; i < COUNT_OF(misprint.due); i++)
                edit_wording(&editor, misprint.printed, misprint.due[i]);
            editor_close(&editor);
        }
        misprint_free(&misprint);
    }
}

// How suspect the sites are that use what an edit declares. A crash there counts for more.
static double suspicion_of_uses(const Round *round, const double *suspicion, const Edit *edit)
{
    const Code *code = &round->code;
    double most = 0;
    for (int i = 0; i < code->site_count; i++) {
        const Site *site = &code->sites[i];
        if (suspicion[i] == 0 ||
            !(edit->subject != NULL ? code_has(code, site->span, edit->subject)
                                    : site->span.from == edit->token))
            continue;
        double share = 1;
        for (const Clue *clue = round->evidence->clues;
             clue < round->evidence->clues + round->evidence->count; clue++)
            if (clue->kind == CLUE_CRASH && clue->line == code->tokens[site->span.from].line)
                share = 3;
        most = share * suspicion[i] > most ? share * suspicion[i] : most;
    }
    // A constant may serve only as a size.
    return most == 0 && edit->kind == EDIT_DECLARATION && edit->subject != NULL &&
                   round->inquiry->is_sanitized
               ? 0.8
               : most;
}

static void propose(Round *round)
{
    const Code *code = &round->code;
    double *suspicion = must_alloc((size_t)code->site_count + 1, sizeof *suspicion);
    for (int i = 0; i < code->site_count; i++)
        suspicion[i] = site_suspicion(round->inquiry, code, i);
    Edits all = {0};
    edits_propose(code, suspicion, &all);
    propose_wordings(round, &all);
    for (Edit *edit = all.items; edit < all.items + all.count; edit++) {
        bool is_global = edit->site == NONE || code->sites[edit->site].kind == SITE_START;
        double share =
            is_global ? suspicion_of_uses(round, suspicion, edit) : suspicion[edit->site];
        if (edit->dropped != NONE && suspicion[edit->dropped] > share)
            share = suspicion[edit->dropped];
        // An array that is too small would have shown in the sanitized build.
        if ((edit->kind == EDIT_SIZE && !round->inquiry->is_sanitized &&
             round->inquiry->patient->toolchain->has_sanitizers) ||
            (edit->site != NONE && code->sites[edit->site].is_plain))
            share = 0;
        // One that mends a single failure of many is how several misprints are found.
        edit->promise = edit->kind == EDIT_TEXT && share > 0 ? 1 : edit->prior * share;
        Edits *list = edit->site == NONE ? &round->built : &round->switched;
        APPEND(list->items, list->count, *edit);
    }
    edits_order(&round->switched);
    edits_order(&round->built);
    free(all.items);
    free(suspicion);
}

// The built edits are numbered after the switched ones.
static const Edit *edit_of(const Round *round, int index)
{
    return index < round->switched.count ? &round->switched.items[index]
                                         : &round->built.items[index - round->switched.count];
}

static void note_effects(Round *round, int first, int count, const Effect *effects)
{
    for (int i = 0; i < count; i++) {
        const Edit *edit = edit_of(round, first + i);
        const Token *token = &round->code.tokens[edit->token];
        if (effects[i].gain > 0)
            APPEND(round->evidence->clues, round->evidence->count,
                   (Clue){CLUE_EDIT, token->file, token->line, edit->prior,
                          .change = edit->kind, .effect = effects[i], .round = round->number,
                          .shown = edit_show(&round->code, edit), .edit = first + i});
    }
}

static void try_wave(Round *round, int first, int size)
{
    Inquiry *inquiry = round->inquiry;
    int left = round->switched.count - first;
    Edits wave = {round->switched.items + first, left < size ? left : size};
    Rig *rig = rig_build(inquiry->patient, &round->code, wave, inquiry->is_sanitized);
    inquiry->work += (long)wave.count * EDIT_WORK * (inquiry->is_sanitized ? 3 : 1);
    if (rig == NULL)
        return;
    // The switches move variables about, which may hide a fault with no edit on.
    for (int i = 0; i < inquiry->sample_count; i++)
        if (!inquiry->samples[i].base.passed &&
            inquiry->samples[i].base.report.steps < FORK_WORK)
            sample_renew(inquiry, rig, &inquiry->samples[i]);
    Effect *effects = must_alloc((size_t)wave.count, sizeof *effects);
    if (samples_failing(inquiry) > 0)
        screen_edits(inquiry, rig, &round->code, wave, WAVE_WORK / (round->number > 0 ? 2 : 1),
                     effects);
    note_effects(round, first, wave.count, effects);
    free(effects);
    rig_free(rig);
}

static void try_builds(Round *round)
{
    Effect effects[FIRST_BUILDS] = {0};
    int most = round->number == 0 ? FIRST_BUILDS : LATER_BUILDS;
    Edits edits = {round->built.items, round->built.count < most ? round->built.count : most};
    screen_builds(round->inquiry, &round->code, edits, effects);
    note_effects(round, round->switched.count, edits.count, effects);
}

// The heaviest of this round's edits that the real tests have not been asked about, or null.
static Clue *best_clue(const Round *round, bool must_cure)
{
    const Evidence *evidence = round->evidence;
    Clue *best = NULL;
    for (Clue *clue = evidence->clues + round->first_clue;
         clue < evidence->clues + evidence->count; clue++)
        if (clue->check == CHECK_NONE && (clue->effect.is_cure || !must_cure) &&
            (best == NULL || clue_weight(evidence, round->inquiry, clue) >
                                 clue_weight(evidence, round->inquiry, best)))
            best = clue;
    return best;
}

static Snapshot snapshot_with(const Round *round, const Clue *clue)
{
    return snapshot_edited(&round->snapshot, clue->file,
                           edit_make(&round->code, edit_of(round, clue->edit)));
}

// Grades the edited text as the student's own would be, but for the heavy tests.
static Check check_cure(const Round *round, const Clue *clue)
{
    const Patient *patient = round->inquiry->patient;
    JudgeTests light = {must_alloc(patient->tests->count + 1, sizeof(JudgeTest)), 0};
    for (size_t i = 0; i < patient->tests->count; i++)
        if (!patient->tests->tests[i].is_heavy)
            light.tests[light.count++] = patient->tests->tests[i];
    Snapshot snapshot = snapshot_with(round, clue);
    Program program = program_open(patient->toolchain, &snapshot, language_of(&snapshot));
    program_build(&program, 1U << BUILD_PLAIN | 1U << BUILD_SANITIZED | WANT_TESTS);
    Exam exam =
        exam_run(&program, patient->stage, &light, (ExamOptions){.extent = EXAM_UNTIL_FAILURE});
    Check check = exam_passed(&exam) ? CHECK_PASSED : CHECK_FAILED;
    round->evidence->checked_tests = (int)(light.count + exam.unit_count);
    round->evidence->skipped_tests = (int)(patient->tests->count - light.count);
    exam_free(&exam);
    program_close(&program);
    snapshot_free(&snapshot);
    free(light.tests);
    return check;
}

static bool can_afford_more(const Inquiry *inquiry)
{
    return inquiry->work < MOST_WORK - WAVE_WORK / 2 && !inquiry_is_overdue(inquiry);
}

// Returns the edit that the next round should build on, or null if the search is over.
static Clue *search(Round *round)
{
    Inquiry *inquiry = round->inquiry;
    round->first_clue = round->evidence->count;
    propose(round);
    int size = round->number == 0 ? FIRST_WAVE : LATER_WAVE;
    size = inquiry->is_sanitized ? size * 2 / 3 : size;
    for (int wave = 0; wave < MOST_WAVES && (wave == 0 || can_afford_more(inquiry)); wave++) {
        if (wave * size < round->switched.count)
            try_wave(round, wave * size, size);
        const Clue *best = best_clue(round, true);
        if (wave == 0 && (best == NULL || best->strength < plain_prior))
            try_builds(round);
        best = best_clue(round, false);
        if (best != NULL && (best->effect.is_cure || round->number > 0 ||
                             (best->effect.mended > 0 && best->effect.broken == 0 &&
                              best->strength >= plain_prior)))
            break;
    }
    Clue *cure = best_clue(round, true);
    if (cure == NULL) {
        Clue *best = best_clue(round, false);
        return best != NULL && best->effect.gain > 0.05 ? best : NULL;
    }
    // With a stub or a memory error left, no edit can pass everything.
    bool may_pass = !inquiry->meets_stub && !inquiry->looks_past_crash;
    for (int i = 0; i < MOST_CHECKS && cure != NULL && may_pass; i++) {
        cure->check = check_cure(round, cure);
        // The other cures of a line tend to fail in the same way.
        for (Clue *other = round->evidence->clues + round->first_clue;
             other < round->evidence->clues + round->evidence->count; other++)
            other->is_doubted |= cure->check == CHECK_FAILED && other->line == cure->line &&
                                 other->file == cure->file;
        cure = cure->check == CHECK_PASSED ? NULL : best_clue(round, true);
    }
    return NULL;
}

// Takes over @p snapshot. Returns that of the next round, which is empty if there is none.
static Snapshot play_round(Inquiry *inquiry, Evidence *evidence, int number, Snapshot snapshot)
{
    Round round = {inquiry, evidence, number, .snapshot = snapshot};
    round.code = code_read(&round.snapshot, language_of(&snapshot)->tool != NULL);
    stubs_mark(&round.code, inquiry->patient);
    bool is_surveyed = !is_hazardous(&round.code) && survey(&round);
    bool fails = samples_failing(inquiry) > 0;
    if (number == 0 && (fails || !inquiry->meets_stub))
        evidence_from_grading(evidence, inquiry);
    if (number == 0 && fails)
        evidence_from_runs(evidence, inquiry, &round.code);
    Clue *kept = is_surveyed && fails ? search(&round) : NULL;
    Snapshot next = {0};
    if (kept != NULL && number + 1 < MOST_ROUNDS && can_afford_more(inquiry)) {
        kept->is_kept = true;
        next = snapshot_with(&round, kept);
    }
    edits_free(&round.switched);
    edits_free(&round.built);
    code_free(&round.code);
    snapshot_free(&round.snapshot);
    return next;
}

static bool has_proven_cure(const Evidence *evidence)
{
    for (int i = 0; i < evidence->count; i++)
        if (evidence->clues[i].check == CHECK_PASSED)
            return true;
    return false;
}

// A memory error that does no visible harm, such as a string one byte too long, ends every
// sanitized trial, and so hides any other fault. One round without sanitizers finds that one.
static void look_past_crash(const Patient *patient, const StageResult *result,
                            Evidence *evidence)
{
    // With its work spent, it gets one wave.
    Inquiry inquiry = {patient, result, .looks_past_crash = true, .work = MOST_WORK};
    Evidence beyond = {0};
    play_round(&inquiry, &beyond, 0, snapshot_edited(patient->snapshot, NONE, NULL));
    for (Clue *clue = beyond.clues; clue < beyond.clues + beyond.count; clue++) {
        if (clue->kind != CLUE_EDIT || clue->effect.mended == 0)
            continue;
        clue->check = CHECK_FAILED; // The memory error remains.
        clue->effect.is_cure = false;
        APPEND(evidence->clues, evidence->count, *clue);
        clue->shown = NULL;
    }
    evidence_free(&beyond);
    samples_free(&inquiry);
}

void locate(const Patient *patient, StageResult *result)
{
    if (result->failure == NULL || result->failure->kind == FAILURE_COMPILE)
        return;
    // The sanitizers cost three quarters of the trials, so they stay off if the failure shows.
    bool breaks = result->failure->crash != NULL || result->failure->is_sanitized;
    Inquiry inquiry = {patient, result,
                       .is_sanitized = patient->toolchain->has_sanitizers && breaks};
    Evidence evidence = {0};
    if (language_of(patient->snapshot)->standard == NULL) {
        evidence_from_grading(&evidence, &inquiry);
    } else {
        Snapshot snapshot = snapshot_edited(patient->snapshot, NONE, NULL);
        for (int number = 0; snapshot.count > 0; number++)
            snapshot = play_round(&inquiry, &evidence, number, snapshot);
        if (inquiry.is_sanitized && !has_proven_cure(&evidence) && !inquiry.meets_stub &&
            !inquiry_is_overdue(&inquiry))
            look_past_crash(patient, result, &evidence);
    }
    evidence_accuse(&evidence, &inquiry, result);
    evidence_free(&evidence);
    samples_free(&inquiry);
}
