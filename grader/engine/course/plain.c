#include "engine/course/plain.h"

#include "base/files.h"
#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_TITLE = 200
};

const char *plain_starter(const char *file)
{
    if (strcmp(file, "main.c") == 0)
        return "#include <stdio.h>\n"
               "\n"
               "int main(void)\n"
               "{\n"
               "    // TODO: read the input, and print the answer.\n"
               "    return 0;\n"
               "}\n";
    return ends_with(file, ".c") || ends_with(file, ".h") ? "// TODO: write this file.\n" : "";
}

char *plain_title_of_id(const char *id)
{
    const char *name = path_name(id), *words = name + strspn(name, "0123456789");
    char *title = must_copy(words > name && *words == '-' ? words + 1 : name);
    for (char *at = title; *at != '\0'; at++)
        if (*at == '-' || *at == '_')
            *at = ' ';
    title[0] = (char)toupper((unsigned char)title[0]);
    return title;
}

char *plain_title(const char *path, const char *id)
{
    char *bytes = file_read(path, NULL), *text = unix_text(bytes != NULL ? bytes : "");
    List lines = list_split(text, '\n');
    char *title = NULL;
    // Past a fence, such a line may be a comment in a listing.
    for (size_t i = 0; i < lines.count && title == NULL && !starts_with(lines.items[i], "```");
         i++) {
        if (!starts_with(lines.items[i], "# "))
            continue;
        char *spaced = replace_all(lines.items[i] + 2, "\t", " ");
        List words = list_words(spaced);
        char *heading = list_join(&words, " ");
        title = words.count > 0 ? printable_text(heading, LONGEST_TITLE) : NULL;
        free(heading);
        list_free(&words);
        free(spaced);
    }
    list_free(&lines);
    free(text);
    free(bytes);
    return title != NULL ? title : plain_title_of_id(id);
}
