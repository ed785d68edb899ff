// The clues that need no edit.
#include "engine/locate/evidence.h"

#include "engine/locate/likeness.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// An earlier stage's file has passed its own tests.
static const double earlier_share = 0.25;

// Each warning's flag counts by the first entry that it contains.
static const struct {
    const char *flag;
    double strength;
} warnings[] = {{"unused-value", 1},
                {"unused-result", 0},
                {"unused-but-set", 0.25},
                {"unused", 0.1},
                {"maybe-uninit", 0.4},
                {"uninitialized", 0.8},
                {"format-overflow", 0},
                {"format-trunc", 0},
                {"format", 1},
                {"parentheses", 0.4},
                {"return-type", 0.4},
                {"int-conversion", 1},
                {"incompatible", 0.7},
                {"empty-body", 1},
                {"misleading", 0.6},
                {"sequence-point", 1},
                {"unsequenced", 1},
                {"array-bounds", 0.8},
                {"aggressive-loop", 0.8},
                {"fallthrough", 0.6},
                {"address", 1},
                {"tautological", 1},
                {"bool-compare", 1},
                {"type-limits", 0.8},
                {"sizeof", 1},
                {"overflow", 0.8},
                {"return-local", 1},
                {"div-by-zero", 1},
                {"multichar", 1},
                {"infinite-recursion", 1}};

static void add_clue(Evidence *evidence, Clue clue)
{
    for (Clue *known = evidence->clues; known < evidence->clues + evidence->count; known++) {
        if (known->kind == clue.kind && known->file == clue.file && known->line == clue.line) {
            *known = known->strength < clue.strength ? clue : *known;
            return;
        }
    }
    if (clue.strength > 0)
        APPEND(evidence->clues, evidence->count, clue);
}

static double warning_strength(const char *warning)
{
    const char *flag = strstr(warning, "[-W");
    for (size_t i = 0; flag != NULL && i < COUNT_OF(warnings); i++)
        if (strstr(flag, warnings[i].flag) != NULL)
            return warnings[i].strength;
    return 0;
}

void evidence_from_grading(Evidence *evidence, const Inquiry *inquiry)
{
    const Snapshot *snapshot = inquiry->patient->snapshot;
    const StageResult *result = inquiry->result;
    const CrashSite *crash = result->failure != NULL ? result->failure->crash : NULL;
    for (int file = 0; file < (int)snapshot->count; file++) {
        const char *label = snapshot->files[file].label;
        if (snapshot->files[file].owner == OWNER_COURSE)
            continue;
        if (crash != NULL && crash->line > 0 && strcmp(crash->file, label) == 0)
            add_clue(evidence, (Clue){CLUE_CRASH, file, (int)crash->line, .strength = 1});
        for (size_t i = 0; i < result->warnings.count; i++) {
            const char *warning = result->warnings.items[i];
            if (starts_with(warning, label) && warning[strlen(label)] == ':')
                add_clue(evidence, (Clue){CLUE_WARNING, file,
                                          (int)strtol(warning + strlen(label) + 1, NULL, 10),
                                          .strength = warning_strength(warning)});
        }
    }
}

// How many failing samples reach the site, and how many passing ones.
static void count_reach(const Inquiry *inquiry, int site, int counts[2])
{
    for (int i = 0; i < inquiry->sample_count; i++)
        counts[inquiry->samples[i].base.passed] += sample_reaches(&inquiry->samples[i], site);
}

// Ochiai's measure, and once more the share of the failures that the site could explain.
double site_suspicion(const Inquiry *inquiry, const Code *code, int site)
{
    const Site *place = &code->sites[site];
    int counts[2] = {0};
    count_reach(inquiry, site, counts);
    if (counts[0] == 0 || place->is_plain ||
        (place->function != NONE && code->functions[place->function].is_given))
        return 0;
    double share = (double)counts[0] / samples_failing(inquiry);
    bool is_earlier =
        code->snapshot->files[code->tokens[place->span.from].file].owner == OWNER_EARLIER;
    return share * sqrt(counts[0] / (double)(counts[0] + counts[1])) *
           (is_earlier ? earlier_share : 1);
}

static void blame(Evidence *evidence, const Code *code, ClueKind kind, long site,
                  double strength)
{
    if (site < 0 || site >= code->site_count)
        return;
    const Site *place = &code->sites[site];
    const Token *token = &code->tokens[place->span.from];
    if (place->function != NONE && !code->functions[place->function].is_given &&
        place->kind != SITE_GAP)
        add_clue(evidence, (Clue){kind, token->file, token->line, .strength = strength});
}

static void blame_arrays(Evidence *evidence, const Code *code, long site)
{
    Span span = site >= 0 && site < code->site_count ? code->sites[site].span : (Span){0};
    for (int at = span.from; at < span.to; at++) {
        const Name *name = code_name_at(code, at);
        if (name == NULL || name->suffix.from == name->suffix.to ||
            !code_is(code, name->suffix.from, "[") || code_is(code, name->group, "("))
            continue;
        const Token *token = &code->tokens[name->token];
        if (code->snapshot->files[token->file].owner != OWNER_COURSE)
            add_clue(evidence, (Clue){CLUE_ARRAY, token->file, token->line, .strength = 1});
    }
}

// From a half to 1: a line that decides or computes has more room for a fault than `int n = 0;`.
static double room_for_faults(const Code *code, const Site *site)
{
    int signs = site->kind == SITE_CONDITION ? 2 : 0;
    for (int at = site->span.from; at < site->span.to; at++)
        signs += code->tokens[at].kind == C_SIGN && !code_is(code, at, "; , ( ) ] & . ->");
    return 1 - 1 / (2.0 + signs);
}

// The condition of the innermost loop around a site, or NONE.
static int loop_around(const Code *code, long site)
{
    for (long at = site < code->site_count ? site : NONE; at >= 0; at--) {
        const Site *place = &code->sites[at], *body = place;
        if (place->kind != SITE_CONDITION || !code_is(code, place->span.from - 1, "; (") ||
            code_is(code, place->span.from - 2, "if"))
            continue;
        while (body->kind != SITE_GAP)
            body++;
        if (body - code->sites >= site ||
            code->sites[site].span.from <= body->block.to - !body->is_bare)
            return (int)at;
    }
    return NONE;
}

void evidence_from_runs(Evidence *evidence, const Inquiry *inquiry, const Code *code)
{
    int failing = samples_failing(inquiry);
    for (int site = 0; site < code->site_count; site++) {
        int counts[2] = {0}, before = evidence->count;
        count_reach(inquiry, site, counts);
        blame(evidence, code, CLUE_REACH, site,
              site_suspicion(inquiry, code, site) * room_for_faults(code, &code->sites[site]));
        if (evidence->count > before)
            evidence->clues[before].company = 2 * counts[1] >= inquiry->sample_count - failing
                                                  ? COMPANY_MANY
                                              : counts[1] > 0 ? COMPANY_FEW
                                                              : COMPANY_NONE;
    }
    for (const Sample *sample = inquiry->samples;
         sample < inquiry->samples + inquiry->sample_count; sample++) {
        EditReport report = sample->base.report;
        if (sample->base.passed)
            continue;
        if (report.ending == EDIT_BROKE) {
            blame(evidence, code, CLUE_CRASH, report.last_site, 0.5);
            blame_arrays(evidence, code, report.last_site);
        } else if (report.ending == EDIT_STUCK) {
            blame(evidence, code, CLUE_LOOP, loop_around(code, report.last_site), 1);
        } else if (sample->unit_test == NULL && report.size == 0) {
            blame(evidence, code, CLUE_SILENCE, report.last_site, 1);
        } else if (sample->test.answer != NULL) {
            Misprint misprint =
                misprint_find(sample->output, sample->trace, sample->test.answer);
            blame(evidence, code, CLUE_MISPRINT, misprint.site, 1);
            misprint_free(&misprint);
        }
    }
}

void evidence_free(Evidence *evidence)
{
    for (int i = 0; i < evidence->count; i++)
        free(evidence->clues[i].shown);
    free(evidence->clues);
}
