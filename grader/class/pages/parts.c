#include "class/pages/parts.h"

#include "class/pages/html.h"
#include "class/pages/pages.h"

#include <math.h>
#include <stdlib.h>

const char *status_sign(StageStatus status)
{
    static const char *const signs[] = {[STATUS_UNGRADED] = "?",
                                        [STATUS_PASSED] = "✓",
                                        [STATUS_FAILED] = "✗",
                                        [STATUS_BLOCKED] = "⊘",
                                        [STATUS_NOT_STARTED] = "○"};
    return signs[status];
}

void add_status(Text *page, StageStatus status)
{
    html(page, "<span class=\"tag %s\">%s %s</span>", status_name(status), status_sign(status),
         status_name(status));
}

void add_page_link(Text *page, const char *folder, const char *stem, const char *stage,
                   const char *words)
{
    char *step = html_link_step(stem);
    html(page, "<a href=\"%s/%s.html%s%s\">%s</a>", folder, step, stage != NULL ? "#" : "",
         stage != NULL ? stage : "", words);
    free(step);
}

void add_student_link(Text *page, const Row *row, const Stage *stage)
{
    add_page_link(page, REVIEW_FOLDER, row->header.stem, stage != NULL ? stage->id : NULL,
                  row->student);
}

void add_suspect_line(Text *page, const Suspect *suspect, const char *mend)
{
    if (mend == NULL)
        html(page, "<pre>%s</pre>", suspect->source);
    else
        html(page, "<pre>- %s\n+ %s</pre>", suspect->source,
             mend[0] != '\0' ? mend : "(drop the line)");
}

const char *proof_wait(const Grade *grade)
{
    if (!grade->has_proof || grade->is_marked)
        return NULL;
    return grade->doubt == DOUBT_LAPSED     ? "changed since it was marked"
           : grade->doubt == DOUBT_CONFLICT ? "the markers disagree"
                                            : "not marked yet";
}

static int compare_standings(const void *left, const void *right)
{
    const Standing *one = left, *other = right;
    double mine = isnan(one->points) ? INFINITY : one->points;
    double theirs = isnan(other->points) ? INFINITY : other->points;
    if (mine != theirs)
        return mine < theirs ? -1 : 1;
    return one->place < other->place ? -1 : one->place > other->place;
}

static size_t count_graded(const Standing *standings, size_t count)
{
    while (count > 0 && isnan(standings[count - 1].points))
        count--;
    return count;
}

size_t standings_sort(Standing *standings, size_t count)
{
    qsort(standings, count, sizeof *standings, compare_standings);
    return count_graded(standings, count);
}

void add_averages(Text *page, const Standing *standings, size_t count, double worth)
{
    size_t graded = count_graded(standings, count);
    double sum = 0;
    for (size_t i = 0; i < graded; i++)
        sum += standings[i].points;
    html(page, "<p class=\"lead\">%zu of %zu graded.", graded, count);
    if (graded > 0)
        html(page, " The mean is %g of %g points, and the median %g.", sum / (double)graded,
             worth, (standings[(graded - 1) / 2].points + standings[graded / 2].points) / 2);
    html(page, "</p>\n");
}

size_t add_weakest_heading(Text *page, const Standing *standings, size_t graded, double worth)
{
    size_t count = 0, tied = 0;
    while (count < graded && count < SHORT_LIST && standings[count].points < worth)
        count++;
    html(page, "<h2 id=\"weakest\">The weakest</h2>\n");
    if (count == 0) {
        html(page, "<p>Nobody who is graded has lost a point.</p>\n");
        return 0;
    }
    while (count + tied < graded &&
           standings[count + tied].points == standings[count - 1].points)
        tied++;
    html(page, "<p class=\"quiet\">The lowest totals.");
    if (tied > 0)
        html(page, " Not shown: %zu more with %g.", tied, standings[count - 1].points);
    html(page, " <a href=\"#students\">All students</a> are below.</p>\n");
    return count;
}
