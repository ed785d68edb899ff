/**
 * @file
 * CSV files, read as spreadsheets save them and written so that text stays text.
 */
#ifndef CLASS_SHEET_H
#define CLASS_SHEET_H

#include "base/list.h"
#include "base/text.h"

/** The most columns that a reader may ask for. */
enum {
    SHEET_MOST_COLUMNS = 12
};

/** A table that was read. Rows count from 0 here, and from 1 in a spreadsheet. */
typedef struct {
    List *rows;                     /**< The cells of every row, blank ones too. */
    size_t *lines;                  /**< For each row, the file's line on which it begins. */
    size_t count;                   /**< How many rows. */
    size_t header;                  /**< The row of headings. What is above it is a title. */
    int places[SHEET_MOST_COLUMNS]; /**< Where each column asked for is, or -1. */
    char separator;                 /**< A comma, a semicolon or a tab. */
} Sheet;

/**
 * Reads a UTF-8 file, and finds the row of headings. Each of the @p count strings of
 * @p columns lists the headings that one column may have, as "|email|emailaddress|": each as
 * name_letters() gives it. A file that cannot be read, or that is ambiguous, is fatal.
 */
Sheet sheet_read(const char *path, const char *const *columns, size_t count);

/** The text in a row of a column that was asked for; "" if there is none. */
const char *sheet_cell(const Sheet *sheet, size_t row, int column);

/** The file's line on which a row begins, from 1. A cell may span several. */
size_t sheet_line(const Sheet *sheet, size_t row);

/** Whether a row is the headings, as where one table was pasted under another. */
bool sheet_repeats_headings(const Sheet *sheet, size_t row);

/** A cell's number, with a decimal point or comma; not a number for any other text. */
double sheet_number(const char *cell);

/** Frees the rows. */
void sheet_free(Sheet *sheet);

/** Appends a row, and empties @p cells. No spreadsheet takes any of them for a formula. */
void sheet_add_row(Text *csv, List *cells, char separator);

#endif
