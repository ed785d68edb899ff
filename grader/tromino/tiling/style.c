// Stepping through the styles in which a simulated program may be written.
#include "tromino/tiling/model.h"

static int count_oddities(const ModelStyle *style)
{
    int count = 0;
    for (int question = ASK_BASE + 1; question < ASK_COUNT; question++)
        count += style->answers[question] != 0;
    return count;
}

// Backjumping: another answer to a question that the failure did not depend on would fail too.
bool model_next_style(ModelStyle *style, int oddities)
{
    unsigned blame = style->used;
    for (; style->asked_count > 0; style->asked_count--) {
        int question = style->asked[style->asked_count - 1];
        if (blame >> question & 1) {
            blame = style->blamed[question] |= blame;
            if (++style->answers[question] < style->options[question] &&
                count_oddities(style) <= oddities)
                return true;
        }
        style->answers[question] = style->options[question] = 0;
        style->blamed[question] = 0;
    }
    return false;
}
