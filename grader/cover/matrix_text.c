#include "cover/matrix_text.h"

#include "base/list.h"
#include "base/text.h"
#include "cover/given/dlx_reader.h"
#include "cover/reference.h"

#include <stdlib.h>

enum {
    MOST_LABELS = 8
};

char *matrix_text(const Instance *instance)
{
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    if (stream == NULL)
        fatal("out of memory");
    dlx_write(stream, instance);
    if (fclose(stream) != 0)
        fatal("out of memory");
    return text;
}

Instance matrix_parse(const char *text)
{
    Instance instance;
    InputError error;
    if (!dlx_parse(text, &instance, NULL, &error))
        fatal("a built-in instance is illegal: %s", error.message);
    return instance;
}

// Some options by their labels, in order, as "B+D+F". Many are cut short.
static char *cover_text(const int *options, int count)
{
    Text text = {0};
    int previous = -1;
    for (int shown = 0; shown < count && shown < MOST_LABELS; shown++) {
        int next = INSTANCE_MAX_OPTIONS;
        for (int i = 0; i < count; i++)
            if (options[i] > previous && options[i] < next)
                next = options[i];
        OptionLabel label = instance_option_label(next);
        text_addf(&text, "%s%s", shown > 0 ? "+" : "", label.text);
        previous = next;
    }
    text_add(&text, count > MOST_LABELS ? "+..." : "");
    return text_take(&text);
}

typedef struct {
    List covers;
    size_t most;
} Listing;

static bool list_cover(void *context, const int *options, int count)
{
    Listing *listing = context;
    list_adopt(&listing->covers, cover_text(options, count));
    return listing->covers.count < listing->most;
}

char *matrix_covers_text(const Instance *instance, int most)
{
    Listing listing = {.most = (size_t)most};
    cover_reference(instance, REFERENCE_QUICK, list_cover, &listing);
    list_sort(&listing.covers);
    char *text = list_join(&listing.covers, ", ");
    list_free(&listing.covers);
    return text;
}
