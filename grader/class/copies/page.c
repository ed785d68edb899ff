#include "class/copies/page.h"

#include "class/pages/html.h"
#include "class/pages/pages.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_PAIRS = 50,
    LONG_PROGRAM = 200 // Tokens. Many do not write this much the same way by chance.
};

// How a token is shown: as one of these, or else as the run of that number.
static const size_t plain = 0, faded = SIZE_MAX;

static const char style[] =
    "<style>\n"
    "body { max-width: 100rem; } p, table { max-width: 60rem; }\n"
    ".sides { display: grid; gap: 0 1rem;\n"
    "  grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr)); }\n"
    ".sides > div { min-width: 0; }\n"
    ".sides pre { max-height: none; white-space: pre-wrap; overflow-wrap: anywhere; }\n"
    ".sides mark { background: var(--mark); color: inherit; }\n"
    ".sides mark.even { background: var(--passed); }\n"
    ".sides mark::before { content: attr(data-run); font: bold .7em system-ui, sans-serif;\n"
    "  vertical-align: super; padding: 0 .2em; }\n"
    ".sides i { color: var(--quiet); }\n"
    "</style>\n";

static void add_owner(Text *page, const Program *program)
{
    char *step = html_link_step(program->row->header.stem);
    html(page, "<a href=\"" REVIEW_FOLDER "/%s.html\">%s</a>", step, program_owner(program));
    free(step);
}

static void add_span(Text *page, const char *from, const char *to)
{
    char *text = printable(from, (size_t)(to - from), SIZE_MAX);
    html(page, "%s", text);
    free(text);
}

// For each token, how it is shown. The caller frees them.
static size_t *looks_of(const Pair *pair, int side)
{
    const Program *program = pair->program[side];
    size_t *own = must_alloc(program->own_count, sizeof(size_t));
    for (size_t run = 0; run < pair->run_count; run++)
        for (size_t i = pair->runs[run].first[side]; i < pair->runs[run].end[side]; i++)
            own[i] = run + 1;
    size_t *looks = must_alloc(program->count, sizeof(size_t));
    for (size_t i = 0, next = 0; i < program->count; i++)
        looks[i] = program->tokens[i].is_discounted ? faded : own[next++];
    free(own);
    return looks;
}

static void add_file(Text *page, const Program *program, size_t file, const size_t *looks)
{
    const char *at = program->texts.items[file];
    const CopyToken *tokens = program->tokens;
    html(page, "<h4>%s</h4>\n<pre>\n", program->names.items[file]);
    for (size_t first = 0, end = 1; first < program->count; first = end++) {
        if (tokens[first].file != file || looks[first] == plain)
            continue;
        while (end < program->count && tokens[end].file == file && looks[end] == looks[first])
            end++;
        add_span(page, at, tokens[first].start);
        at = tokens[end - 1].start + tokens[end - 1].length;
        if (looks[first] == faded)
            html(page, "<i>");
        else
            html(page, "<mark class=\"%s\" data-run=\"%zu\">",
                 looks[first] % 2 ? "odd" : "even", looks[first]);
        add_span(page, tokens[first].start, at);
        html(page, "</%s>", looks[first] == faded ? "i" : "mark");
    }
    add_span(page, at, at + strlen(at));
    html(page, "</pre>\n");
}

static void add_pair(Text *page, const Pair *pair, size_t number)
{
    html(
        page,
        "<h2 id=\"pair-%zu\">%s and %s</h2>\n<p>%s: %zu tokens in %zu run%s, which is %zu%% of "
        "the shorter program's own code. <a href=\"#pairs\">Back to the list</a></p>\n"
        "<div class=\"sides\">\n",
        number, program_owner(pair->program[0]), program_owner(pair->program[1]),
        pair->stage->id, pair->shared, pair->run_count, plural(pair->run_count), pair->percent);
    for (int side = 0; side < 2; side++) {
        size_t *looks = looks_of(pair, side);
        html(page, "<div><h3>");
        add_owner(page, pair->program[side]);
        html(page, "</h3>\n");
        for (size_t file = 0; file < pair->program[side]->texts.count; file++)
            add_file(page, pair->program[side], file, looks);
        html(page, "</div>\n");
        free(looks);
    }
    html(page, "</div>\n");
}

// By length as well as by share, so that a short stage's likenesses come last.
static int compare_pairs(const void *left, const void *right)
{
    const Pair *one = left, *other = right;
    size_t one_weight = one->shared * one->percent,
           other_weight = other->shared * other->percent;
    if (one_weight != other_weight)
        return one_weight > other_weight ? -1 : 1;
    int order = strcmp(one->stage->id, other->stage->id);
    for (int side = 0; side < 2 && order == 0; side++)
        order = strcmp(one->program[side]->row->student, other->program[side]->row->student);
    return order;
}

static Pair *closest_first(const Comparison *comparisons, size_t stage_count, size_t *count)
{
    for (size_t i = 0; i < stage_count; i++)
        *count += comparisons[i].count;
    Pair *pairs = must_alloc(*count + 1, sizeof(Pair)), *next = pairs;
    for (size_t i = 0; i < stage_count; i++)
        for (size_t j = 0; j < comparisons[i].count; j++)
            *next++ = comparisons[i].pairs[j];
    qsort(pairs, *count, sizeof(Pair), compare_pairs);
    return pairs;
}

static void add_list(Text *page, const Pair *pairs, size_t count)
{
    html(page, "<h2 id=\"pairs\">The closest pairs</h2>\n");
    if (count == 0) {
        html(page, "<p>No pair shares %zu%% of its own code.</p>\n", (size_t)LOWEST_PERCENT);
        return;
    }
    html(page, "<div class=\"wide\"><table>\n<tr><th>Pair</th><th>Stage</th>"
               "<th class=\"number\">Shared tokens</th><th class=\"number\">Share</th></tr>\n");
    for (size_t i = 0; i < count && i < MOST_PAIRS; i++)
        html(page,
             "<tr><td><a href=\"#pair-%zu\">%s and %s</a></td><td>%s</td>"
             "<td class=\"number\">%zu</td><td class=\"number\">%zu%%</td></tr>\n",
             i + 1, program_owner(pairs[i].program[0]), program_owner(pairs[i].program[1]),
             pairs[i].stage->id, pairs[i].shared, pairs[i].percent);
    html(page, "</table></div>\n");
    if (count > MOST_PAIRS)
        html(page, "<p>And %zu more, which share less.</p>\n", count - MOST_PAIRS);
}

static bool have_one_shape(const Program *one, const Program *other)
{
    return one->shape.high == other->shape.high && one->shape.low == other->shape.low;
}

// A program that has gone round the class is common code, and so is in no pair.
static void add_crowds(Text *page, const StagePrograms *stage)
{
    const Program *end = stage->programs + stage->count;
    for (const Program *one = stage->programs; one < end; one++) {
        size_t before = 0, count = 0;
        for (const Program *other = stage->programs; other < end; other++) {
            count += have_one_shape(one, other);
            before += other < one && have_one_shape(one, other);
        }
        if (before > 0 || count <= programs_common_limit(stage) || one->added < LONG_PROGRAM)
            continue;
        html(page,
             "<details><summary>%s: %zu submissions are one program of %zu tokens, but for "
             "names and layout.</summary>\n<p>",
             stage->stage->id, count, one->added);
        for (const Program *other = one; other < end; other++) {
            if (have_one_shape(one, other)) {
                html(page, "%s", other > one ? ", " : "");
                add_owner(page, other);
            }
        }
        html(page, "</p></details>\n");
    }
}

static void add_stages(Text *page, const StagePrograms *stages, const Comparison *comparisons,
                       size_t count)
{
    html(page, "<h2>What was compared</h2>\n<div class=\"wide\"><table>\n<tr><th>Stage</th>"
               "<th class=\"number\">Started</th><th class=\"number\">With enough own code</th>"
               "<th class=\"number\">Close pairs</th><th class=\"number\">Next closest</th>"
               "</tr>\n");
    for (size_t i = 0; i < count; i++) {
        const Comparison *found = &comparisons[i];
        html(page, "<tr><td>%s</td><td class=\"number\">%zu</td><td class=\"number\">%zu</td>",
             stages[i].stage->id, stages[i].count, found->compared);
        if (found->has_failed)
            html(page, "<td colspan=\"2\">Not compared: " SIMILARITY_TESTER " failed</td>");
        else if (found->next_percent > 0)
            html(page, "<td class=\"number\">%zu</td><td class=\"number\">%zu%%</td>",
                 found->count, found->next_percent);
        else
            html(page, "<td class=\"number\">%zu</td><td class=\"number\">none</td>",
                 found->count);
        html(page, "</tr>\n");
    }
    html(page, "</table></div>\n");
}

static void add_findings(Text *page, const StagePrograms *stages, const Comparison *comparisons,
                         size_t stage_count)
{
    html(page,
         "<p class=\"lead\">Something to read, and no verdict. It changes no grade.</p>\n"
         "<p>Programs can be alike because their authors had one lesson, one hint or one "
         "assistant, and likeness does not say who wrote first. Read both, and ask the "
         "students. Names, constants, comments and layout are ignored. A student's own code is "
         "what is neither in the skeleton nor common in the class.</p>\n");
    size_t count = 0;
    Pair *pairs = closest_first(comparisons, stage_count, &count);
    add_list(page, pairs, count);
    for (size_t i = 0; i < stage_count; i++)
        add_crowds(page, &stages[i]);
    add_stages(page, stages, comparisons, stage_count);
    if (count > 0)
        html(page,
             "<p>Below, a shared run is marked and has the same number on both sides. "
             "Code in <i>italics</i> is the skeleton's or common, and does not count.</p>\n");
    for (size_t i = 0; i < count && i < MOST_PAIRS; i++)
        add_pair(page, &pairs[i], i + 1);
    free(pairs);
}

void copies_page_write(const Gradebook *book, const StagePrograms *stages,
                       const Comparison *comparisons, const char *path)
{
    Text page = {0};
    html_begin(&page, book->course, "Programs that are alike");
    text_add(&page, style);
    html(&page, "<p><a href=\"index.html\">Back to the class</a></p>\n");
    if (comparisons != NULL)
        add_findings(&page, stages, comparisons, book->stages.count);
    else
        html(&page,
             "<p>Nothing was compared. Install the package similarity-tester, which has "
             "<code>" SIMILARITY_TESTER "</code>, and grade again. The folders for JPlag "
             "and Dolos are in <code>copies/</code>.</p>\n");
    html_finish(&page, path);
}
