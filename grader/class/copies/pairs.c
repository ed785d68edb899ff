// The tester gets each program's own tokens, one to a line, so the lines that it reports are
// places among those tokens. No byte of a student's reaches it but C's signs and keywords.
#include "class/copies/pairs.h"

#include "base/files.h"
#include "base/spawn.h"
#include "class/names.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    SharedRun *runs;
    size_t count;
} Runs;

// Gives the names of the files, one to a line. Each is the place of its program.
static char *write_programs(const StagePrograms *stage, const char *scratch, size_t *count)
{
    Text names = {0};
    for (size_t i = 0; i < stage->count; i++) {
        if (stage->programs[i].own_count < FEWEST_TOKENS)
            continue;
        char *path = format("%s/%zu", scratch, i),
             *code = program_own_code(&stage->programs[i]);
        // The tester takes names and keywords off a run's end, and so would off a file's.
        char *closed = format("%s)\n", code);
        file_write_text(path, closed);
        free(closed);
        text_addf(&names, "%zu\n", i);
        ++*count;
        free(code);
        free(path);
    }
    return text_take(&names);
}

// Reads "12: line 3-40", and gives where that ends; null for anything else.
static const char *read_side(const char *at, const StagePrograms *stage, SharedRun *run,
                             int side)
{
    char *end = NULL;
    run->program[side] = strtoul(at, &end, 10);
    if (end == at || !starts_with(end, ": line ") || run->program[side] >= stage->count)
        return NULL;
    run->first[side] = strtoul(end + strlen(": line "), &end, 10) - 1;
    if (*end != '-')
        return NULL;
    size_t last = strtoul(end + 1, &end, 10);
    size_t count = stage->programs[run->program[side]].own_count;
    run->end[side] = last < count ? last : count;
    return run->first[side] < run->end[side] ? end : NULL;
}

static int compare_runs(const void *left, const void *right)
{
    const SharedRun *one = left, *other = right;
    const size_t keys[][2] = {{one->program[0], other->program[0]},
                              {one->program[1], other->program[1]},
                              {one->first[0], other->first[0]}};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (keys[i][0] != keys[i][1])
            return keys[i][0] < keys[i][1] ? -1 : 1;
    return 0;
}

// Sorted by pair. The report is cut into its lines.
static Runs read_runs(char *report, const StagePrograms *stage)
{
    size_t room = 1;
    for (const char *at = report; *at != '\0'; at++)
        room += *at == '|';
    Runs found = {must_alloc(room, sizeof(SharedRun)), 0};
    char *rest = NULL;
    for (char *line = strtok_r(report, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        SharedRun run;
        const char *bar = strchr(line, '|');
        if (bar != NULL && read_side(line, stage, &run, 0) &&
            read_side(bar + 1, stage, &run, 1))
            found.runs[found.count++] = run;
    }
    qsort(found.runs, found.count, sizeof(SharedRun), compare_runs);
    return found;
}

// Runs may overlap in the second program.
static size_t tokens_covered(const Pair *pair, int side)
{
    bool *is_covered = must_alloc(pair->program[side]->own_count, sizeof(bool));
    size_t count = 0;
    for (const SharedRun *run = pair->runs; run < pair->runs + pair->run_count; run++) {
        for (size_t i = run->first[side]; i < run->end[side]; i++) {
            count += !is_covered[i];
            is_covered[i] = true;
        }
    }
    free(is_covered);
    return count;
}

static void consider(Comparison *comparison, const StagePrograms *stage, SharedRun *runs,
                     size_t count)
{
    const Program *one = &stage->programs[runs->program[0]];
    const Program *other = &stage->programs[runs->program[1]];
    Pair pair = {stage->stage, {one, other}, runs, .run_count = count};
    size_t in_one = tokens_covered(&pair, 0), in_other = tokens_covered(&pair, 1);
    pair.shared = in_one < in_other ? in_one : in_other;
    pair.percent = 100 * pair.shared /
                   (one->own_count < other->own_count ? one->own_count : other->own_count);
    if (pair.shared < FEWEST_TOKENS ||
        (one->group[0] != '\0' && names_equal(one->group, other->group)))
        return;
    if (pair.percent < LOWEST_PERCENT) {
        if (pair.percent > comparison->next_percent)
            comparison->next_percent = pair.percent;
        return;
    }
    pair.runs = memcpy(must_alloc(count, sizeof *runs), runs, count * sizeof *runs);
    if ((comparison->count & (comparison->count + 1)) == 0)
        comparison->pairs =
            must_resize(comparison->pairs, 2 * comparison->count + 1, sizeof(Pair));
    comparison->pairs[comparison->count++] = pair;
}

Comparison pairs_find(const StagePrograms *stage, const char *scratch)
{
    Comparison comparison = {0};
    char *names = write_programs(stage, scratch, &comparison.compared);
    Text output = {0};
    if (comparison.compared > 1) {
        // Each with each (-e) but itself (-s), as places (-n), of the files named on input (-i).
        List line = {0};
        LIST_ADD(&line, "sh", "-c");
        list_addf(&line, "cd \"$0\" && exec " SIMILARITY_TESTER " -e -s -n -T -i -r %d",
                  SHORTEST_RUN);
        list_add(&line, scratch);
        comparison.has_failed = spawn_run(&line, names, &output) != 0;
        list_free(&line);
    }
    tree_remove(scratch);
    char *report = text_take(&output);
    Runs found = read_runs(report, stage);
    for (size_t first = 0, end = 1; first < found.count; first = end++) {
        while (end < found.count && memcmp(found.runs[end].program, found.runs[first].program,
                                           sizeof found.runs->program) == 0)
            end++;
        consider(&comparison, stage, &found.runs[first], end - first);
    }
    free(found.runs);
    free(report);
    free(names);
    return comparison;
}

void comparison_free(Comparison *comparison)
{
    for (size_t i = 0; i < comparison->count; i++)
        free(comparison->pairs[i].runs);
    free(comparison->pairs);
}
