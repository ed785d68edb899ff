#include "class/merge.h"

#include "base/files.h"
#include "class/copies/copies.h"
#include "class/imports.h"
#include "class/output.h"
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

void say_line(const char *pattern, ...)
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
    size_t unisolated = 0, unsanitized = 0, ungraded = 0;
    for (const Row *row = book->rows; row < book->rows + book->count; row++) {
        unisolated += !row->header.is_isolated;
        bool lacks_sanitizers = false;
        for (size_t i = 0; i < book->stages.count; i++)
            lacks_sanitizers |=
                gradebook_grade(book, row, book->stages.stages[i])->lacks_sanitizers;
        unsanitized += lacks_sanitizers;
        if (!isnan(gradebook_points(book, row, NULL)))
            continue;
        ungraded++;
        if (row->header.error == NULL)
            list_addf(&book->notes, "%s was graded on fewer stages than others were.",
                      row->student);
    }
    if (unsanitized > 0)
        list_addf(&book->notes,
                  "Sanitizers do not work for %zu of the students, so their memory errors were "
                  "not looked "
                  "for. If that is all of them, install the compiler's runtime (on Fedora, "
                  "libasan and libubsan) and grade again.",
                  unsanitized);
    if (unisolated > 0)
        list_addf(&book->notes, "The sandbox was off for %zu of the students.", unisolated);
    return ungraded;
}

static void say_notes(const Gradebook *book, const Roster *roster)
{
    for (const Row *row = book->rows; row < book->rows + book->count; row++) {
        if (row->header.error != NULL)
            say_line("%s: NOT GRADED: %s", row->student, row->header.error);
        const List *notes = &row->header.submission_notes;
        size_t count = notes->count;
        for (size_t i = 0; i < count && i < NOTES_FOR_EACH; i++)
            say_line("%s: %s", row->student, notes->items[i]);
        if (count > NOTES_FOR_EACH)
            say_line("%s: and %zu more on the class page.", row->student,
                     count - NOTES_FOR_EACH);
    }
    for (size_t i = 0; i < book->notes.count; i++)
        say_line("%s", book->notes.items[i]);
    for (size_t i = 0; roster != NULL && i < roster->count; i++)
        if (roster->members[i].row == NULL && !roster->members[i].is_in_doubt)
            say_line("Missing: %s", member_label(&roster->members[i]));
}

static void sum_up(const Gradebook *book, const Merge *merge, size_t ungraded)
{
    const char *out = merge->out;
    say_notes(book, merge->roster);
    say_line("Gradebook:   %s/gradebook.csv", out);
    say_line("Class page:  %s/index.html", out);
    if (merge->roster != NULL)
        say_line("To import:   %s/moodle.csv or %s/canvas.csv", out, out);
    List files = marks_files(&merge->marking, out);
    char *marks = list_join(&files, ", ");
    if (marks_awaited(book) > 0)
        say_line("Proofs:      %zu to mark. Fill in %s, and run this again.",
                 marks_awaited(book), marks);
    if (marks_awaited(book) > 0 && merge->marking.is_blind)
        say_line("To read:     %s/" BLIND_FOLDER "/, without the students' names", out);
    free(marks);
    list_free(&files);
    if (ungraded > 0)
        say_line("Not graded:  %zu, whose cells are blank. Run this again to retry.", ungraded);
}

void merge_withdraw(const Merge *merge)
{
    output_withdraw(merge->out);
    if (merge->term != NULL)
        output_withdraw(merge->term->out);
}

int merge_results(const Course *course, const Merge *merge)
{
    const char *out = merge->out;
    Gradebook book = gradebook_read(course, merge->results);
    list_extend(&book.notes, &merge->notes);
    size_t ungraded = add_class_notes(&book, &merge->strays);
    marks_merge(&book, &merge->marking, out);
    if (merge->roster != NULL)
        roster_match(merge->roster, &book);
    if (merge->term != NULL) {
        book.title = merge->term->title;
        merge->term->amend(merge->term->context, &book, merge->roster);
        output_withdraw(merge->term->out);
    }

    output_restore(out);
    char *csv = gradebook_csv(&book);
    output_write(out, "gradebook.csv", csv, strlen(csv));
    if (merge->roster != NULL)
        imports_write(&book, merge->roster, out);
    else
        imports_remove(out);
    student_pages_write(&book, out);
    List lines = returns_write(&book, out);
    list_adopt(&lines, copies_write(&book, merge->roster, out));
    class_page_write(&book, merge->roster, out);

    if (!merge->is_quiet)
        sum_up(&book, merge, ungraded);
    for (size_t i = 0; i < lines.count && !merge->is_quiet; i++)
        say_line("%s", lines.items[i]);
    list_free(&lines);
    free(csv);
    gradebook_free(&book);
    return ungraded > 0 ? EXIT_FAULT : EXIT_SUCCESS;
}
