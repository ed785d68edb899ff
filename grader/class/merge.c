#include "class/merge.h"

#include "base/files.h"
#include "class/copies/copies.h"
#include "class/imports.h"
#include "class/marks.h"
#include "class/pages/pages.h"
#include "class/returns.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_LINE = 600,
    NOTES_FOR_EACH = 3 // In the terminal. The pages have them all.
};

// One line, whatever a name holds.
static void say(const char *pattern, ...) PRINTF_LIKE(1, 2);
static void say(const char *pattern, ...)
{
    Text text = {0};
    va_list arguments;
    va_start(arguments, pattern);
    text_addv(&text, pattern, arguments);
    va_end(arguments);
    char *shown = printable(text.data, text.length, LONGEST_LINE);
    char *line = replace_all(shown, "\n", " ");
    puts(line);
    free(line);
    free(shown);
    free(text.data);
}

// Gives the number of students without a total.
static size_t add_class_notes(Gradebook *book, const List *strays)
{
    for (size_t i = 0; i < strays->count; i++)
        list_addf(&book->notes, "%s is not a folder, zip or tar archive, and was not graded.",
                  strays->items[i]);
    size_t unisolated = 0, ungraded = 0;
    for (const Row *row = book->rows; row < book->rows + book->count; row++) {
        unisolated += !row->header.is_isolated;
        if (!isnan(gradebook_points(book, row, NULL)))
            continue;
        ungraded++;
        if (row->header.error == NULL)
            list_addf(&book->notes, "%s was graded on fewer stages than others were.",
                      row->student);
    }
    if (unisolated > 0)
        list_addf(&book->notes, "The sandbox was off for %zu of the students.", unisolated);
    return ungraded;
}

static void say_notes(const Gradebook *book, const Roster *roster)
{
    for (const Row *row = book->rows; row < book->rows + book->count; row++) {
        if (row->header.error != NULL)
            say("%s: NOT GRADED: %s", row->student, row->header.error);
        const List *notes = &row->header.submission_notes;
        size_t count = notes->count;
        for (size_t i = 0; i < count && i < NOTES_FOR_EACH; i++)
            say("%s: %s", row->student, notes->items[i]);
        if (count > NOTES_FOR_EACH)
            say("%s: and %zu more on the class page.", row->student, count - NOTES_FOR_EACH);
    }
    for (size_t i = 0; i < book->notes.count; i++)
        say("%s", book->notes.items[i]);
    for (size_t i = 0; roster != NULL && i < roster->count; i++)
        if (roster->members[i].row == NULL && !roster->members[i].is_in_doubt)
            say("Missing: %s", member_label(&roster->members[i]));
}

static void sum_up(const Gradebook *book, const Merge *merge, const char *marks,
                   size_t ungraded)
{
    const char *out = merge->out;
    say_notes(book, merge->roster);
    say("Gradebook:   %s/gradebook.csv", out);
    say("Class page:  %s/index.html", out);
    if (merge->roster != NULL)
        say("To import:   %s/moodle.csv or %s/canvas.csv", out, out);
    if (marks_awaited(book) > 0)
        say("Proofs:      %zu to mark. Fill in %s, and run this again.", marks_awaited(book),
            marks);
    if (ungraded > 0)
        say("Not graded:  %zu, whose cells are blank. Run this again to retry.", ungraded);
}

int merge_results(const Course *course, const Merge *merge)
{
    const char *out = merge->out;
    Gradebook book = gradebook_read(course, merge->results);
    list_extend(&book.notes, &merge->notes);
    size_t ungraded = add_class_notes(&book, &merge->strays);
    char *marks = merge->marks != NULL ? must_copy(merge->marks) : format("%s/marks.csv", out);
    marks_merge(&book, marks);

    imports_remove(out);
    char *path = format("%s/gradebook.csv", out), *csv = gradebook_csv(&book);
    file_write_text(path, csv);
    if (merge->roster != NULL) {
        roster_match(merge->roster, &book);
        imports_write(&book, merge->roster, out);
    }
    student_pages_write(&book, out);
    List lines = returns_write(&book, out);
    list_adopt(&lines, copies_write(&book, merge->roster, out));
    class_page_write(&book, merge->roster, out);

    if (!merge->is_quiet)
        sum_up(&book, merge, marks, ungraded);
    for (size_t i = 0; i < lines.count && !merge->is_quiet; i++)
        say("%s", lines.items[i]);
    list_free(&lines);
    free(csv);
    free(path);
    free(marks);
    gradebook_free(&book);
    return ungraded > 0 ? EXIT_FAULT : EXIT_SUCCESS;
}
