#include "class/suspects.h"

#include "class/pages/html.h"
#include "class/pages/pages.h"
#include "report/report.h"

#include <stdio.h>
#include <stdlib.h>

bool suspects_search(const Crew *crew)
{
    Student *students = must_alloc(crew->results->count, sizeof *students);
    List paths = {0};
    for (size_t i = 0; i < crew->results->count; i++) {
        Result result = result_read(crew->results->items[i]);
        bool awaits = false;
        for (size_t j = 0; j < result.stage_count; j++)
            awaits |= stage_awaits_search(&result.stages[j]);
        result_free(&result);
        if (!awaits)
            continue;
        students[paths.count] = crew->students[i];
        list_add(&paths, crew->results->items[i]);
    }
    size_t count = paths.count;
    if (count > 0) {
        fflush(stdout);
        fprintf(stderr,
                "The grades are final. Looking for faulty lines in %zu submission%s; "
                "LOCATE=off skips this.\n",
                count, plural(count));
        Crew searchers = *crew;
        searchers.students = students;
        searchers.results = &paths;
        searchers.is_searching = true;
        crew_run(&searchers);
    }
    list_free(&paths);
    free(students);
    return count > 0;
}

void suspects_add_first(Text *page, const StageResult *graded)
{
    if (graded->suspect_count == 0)
        return;
    const Suspect *suspect = graded->suspects;
    char *reason = suspect_reason(suspect);
    html(page,
         "<div class=\"callout\"><p><strong>%s <code>%s:%zu</code>.</strong></p>\n"
         "<pre>%s</pre>\n<p>%s</p></div>\n",
         suspect_opening(suspect), suspect->file, (size_t)suspect->line, suspect->source,
         reason);
    free(reason);
}

static void add_row(Text *rows, const Row *row, const StageResult *graded)
{
    const Suspect *suspect = graded->suspects;
    char *step = html_link_step(row->header.stem), *reason = suspect_reason(suspect);
    html(rows,
         "<tr><td><a href=\"" FEEDBACK_FOLDER "/%s.html#%s\">%s</a></td>"
         "<td>%s <code>%s:%zu</code>. %s<pre>- %s",
         step, graded->id, row->student, suspect_opening(suspect), suspect->file,
         (size_t)suspect->line, reason, suspect->source);
    if (graded->mend != NULL)
        html(rows, "\n+ %s", graded->mend);
    html(rows, "</pre></td></tr>\n");
    free(reason);
    free(step);
}

void suspects_add_table(Text *page, const Gradebook *book)
{
    Text rows = {0};
    for (const Row *row = book->rows; row < book->rows + book->count; row++) {
        Result result = result_read(row->path);
        for (size_t i = 0; i < result.stage_count; i++)
            if (result.stages[i].suspect_count > 0)
                add_row(&rows, row, &result.stages[i]);
        result_free(&result);
    }
    if (rows.data != NULL)
        text_addf(
            page,
            "<h2>Suspect lines</h2>\n<details><summary>Each student's line, and after a + "
            "the edit, which their own page does not show</summary>\n"
            "<div class=\"wide\"><table>\n%s</table></div></details>\n",
            rows.data);
    free(rows.data);
}
