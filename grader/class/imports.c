#include "class/imports.h"

#include "base/files.h"
#include "class/output.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// By default a higher grade aborts Moodle's import, so its total is a percentage.
enum {
    MOODLE_HIGHEST_GRADE = 100
};

static const char moodle_file[] = "moodle.csv";
static const char canvas_file[] = "canvas.csv";
static const char missing_file[] = "missing.csv";

static bool has_grades(const Gradebook *book, const Member *member)
{
    return member->row != NULL && !isnan(gradebook_points(book, member->row, NULL));
}

static void add_stage_ids(List *cells, const Gradebook *book)
{
    for (size_t i = 0; i < book->stages.count; i++)
        list_add(cells, book->stages.stages[i]->id);
}

static void add_points(List *cells, const Gradebook *book, const Row *row)
{
    for (size_t i = 0; i < book->stages.count; i++)
        list_adopt(cells, points_text(gradebook_share(book, row, i)));
}

// Frees the text. With null, it removes the file.
static void save(const char *folder, const char *name, char *text)
{
    char *path = format("%s/%s", folder, name);
    if (text != NULL)
        output_write(folder, name, text, strlen(text));
    else
        tree_remove(path);
    free(path);
    free(text);
}

static char *moodle_csv(Gradebook *book, const Roster *roster)
{
    Text csv = {0};
    List cells = {0};
    LIST_ADD(&cells, "Full name", "Email address", "Username", "ID number");
    add_stage_ids(&cells, book);
    list_add(&cells, "percent");
    sheet_add_row(&csv, &cells, ',');
    size_t unknown = 0;
    double worth = gradebook_worth(book, NULL);
    for (const Member *member = roster->members; member < roster->members + roster->count;
         member++) {
        if (!has_grades(book, member))
            continue;
        if (member->email[0] == '\0' && member->username[0] == '\0' &&
            member->number[0] == '\0') {
            unknown++;
            continue;
        }
        LIST_ADD(&cells, member->name, member->email, member->username, member->number);
        add_points(&cells, book, member->row);
        double total = gradebook_points(book, member->row, NULL);
        list_adopt(&cells, points_text(worth > 0 ? MOODLE_HIGHEST_GRADE * total / worth : 0));
        sheet_add_row(&csv, &cells, ',');
    }
    if (unknown > 0)
        list_addf(&book->notes,
                  "%s lacks %zu of the graded students: the roster has no email, username or "
                  "ID number for them, and Moodle needs one.",
                  moodle_file, unknown);
    for (size_t i = 0; i < book->stages.count; i++)
        if (gradebook_worth(book, book->stages.stages[i]) > MOODLE_HIGHEST_GRADE)
            list_addf(&book->notes, "%s is worth over 100, which Moodle by default refuses.",
                      book->stages.stages[i]->id);
    return text_take(&csv);
}

// Canvas makes an assignment of every further column, so a total would count twice.
static char *canvas_csv(const Gradebook *book, const Roster *roster)
{
    Text csv = {0};
    List cells = {0};
    LIST_ADD(&cells, "Student", "ID", "SIS User ID", "SIS Login ID", "Section");
    add_stage_ids(&cells, book);
    sheet_add_row(&csv, &cells, ',');
    LIST_ADD(&cells, "Points Possible", "", "", "", "");
    for (size_t i = 0; i < book->stages.count; i++)
        list_adopt(&cells, points_text(gradebook_worth(book, book->stages.stages[i])));
    sheet_add_row(&csv, &cells, ',');
    for (const Member *member = roster->members; member < roster->members + roster->count;
         member++) {
        if (!has_grades(book, member))
            continue;
        LIST_ADD(&cells, member_label(member), member->canvas_id, member->number,
                 member->username[0] != '\0' ? member->username : member->email,
                 member->section);
        add_points(&cells, book, member->row);
        sheet_add_row(&csv, &cells, ',');
    }
    return text_take(&csv);
}

static char *missing_csv(const Roster *roster)
{
    Text csv = {0};
    List cells = {0};
    LIST_ADD(&cells, "student", "email", "username", "reason");
    sheet_add_row(&csv, &cells, ',');
    for (const Member *member = roster->members; member < roster->members + roster->count;
         member++) {
        if (member->row != NULL)
            continue;
        LIST_ADD(&cells, member_label(member), member->email, member->username,
                 member->is_in_doubt ? "unclear which submission" : "no submission");
        sheet_add_row(&csv, &cells, ',');
    }
    return text_take(&csv);
}

void imports_write(Gradebook *book, const Roster *roster, const char *folder)
{
    save(folder, moodle_file, moodle_csv(book, roster));
    save(folder, canvas_file, canvas_csv(book, roster));
    save(folder, missing_file, missing_csv(roster));
}

void imports_remove(const char *folder)
{
    save(folder, moodle_file, NULL);
    save(folder, canvas_file, NULL);
    save(folder, missing_file, NULL);
}
