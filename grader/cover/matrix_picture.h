/**
 * @file
 * An instance drawn as its matrix: a row for each option and a column for each item.
 */
#ifndef COVER_MATRIX_PICTURE_H
#define COVER_MATRIX_PICTURE_H

#include "cover/given/instance.h"
#include "unit/problem.h"

/** The tints of matrices. */
enum {
    MATRIX_TINT_CHOSEN = 3, /**< The options of a cover. */
    MATRIX_TINT_FOCUS = 2   /**< The item or option that the text is about. */
};

/**
 * Appends the matrix, cut down to its top left corner where @p purpose allows no more; the
 * caption then says so. Secondary items are named in parentheses. The instance has an item.
 */
Panel *matrix_panel(Picture *picture, const Instance *instance, DrawPurpose purpose);

/** Tints an option's row and stars its name, if the panel shows it. */
void matrix_choose_row(Panel *panel, int option);

#endif
