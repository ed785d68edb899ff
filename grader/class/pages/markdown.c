// Markdown, parsed by md4c. Only the tags in this file can reach a page.
#include "class/pages/drawings.h"
#include "class/pages/html.h"

#include <md4c.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    WRAPPED_LINE = 55, // A shorter line was ended on purpose, and not by the editor's margin.
    LONGEST_ADDRESS = 300,
    LONGEST_PAGE = 16 << 20
};

typedef struct {
    Text *page;
    size_t line_length; // Of the text since the last break.
} Writer;

static const char *block_tag(MD_BLOCKTYPE type, const void *detail)
{
    static const char *const tags[] = {[MD_BLOCK_QUOTE] = "blockquote",
                                       [MD_BLOCK_UL] = "ul",
                                       [MD_BLOCK_OL] = "ol",
                                       [MD_BLOCK_LI] = "li",
                                       [MD_BLOCK_CODE] = "pre",
                                       [MD_BLOCK_P] = "p",
                                       [MD_BLOCK_TABLE] = "table",
                                       [MD_BLOCK_TR] = "tr",
                                       [MD_BLOCK_TH] = "th",
                                       [MD_BLOCK_TD] = "td"};
    if (type == MD_BLOCK_H)
        return ((const MD_BLOCK_H_DETAIL *)detail)->level <= 2 ? "h5" : "h6";
    return type < COUNT_OF(tags) ? tags[type] : NULL;
}

static int enter_block(MD_BLOCKTYPE type, void *detail, void *context)
{
    Writer *writer = context;
    const char *tag = block_tag(type, detail);
    writer->line_length = 0;
    if (type == MD_BLOCK_HR)
        html(writer->page, "<hr/>\n");
    else if (type == MD_BLOCK_OL)
        html(writer->page, "<ol start=\"%zu\">", (size_t)((MD_BLOCK_OL_DETAIL *)detail)->start);
    else if (tag != NULL)
        html(writer->page, "<%s>", tag);
    // A wide table with short rows is far larger than its source.
    return writer->page->length > LONGEST_PAGE ? -1 : 0;
}

static int leave_block(MD_BLOCKTYPE type, void *detail, void *context)
{
    const char *tag = block_tag(type, detail);
    if (tag != NULL)
        html(((Writer *)context)->page, "</%s>\n", tag);
    return 0;
}

static const char *span_tag(MD_SPANTYPE type)
{
    static const char *const tags[] = {[MD_SPAN_EM] = "em",
                                       [MD_SPAN_STRONG] = "strong",
                                       [MD_SPAN_CODE] = "code",
                                       [MD_SPAN_LATEXMATH] = "code",
                                       [MD_SPAN_LATEXMATH_DISPLAY] = "code"};
    return type < COUNT_OF(tags) ? tags[type] : NULL;
}

static char *address_of(const MD_ATTRIBUTE *attribute)
{
    return printable(attribute->size > 0 ? attribute->text : "", attribute->size,
                     LONGEST_ADDRESS);
}

static bool is_link(const MD_ATTRIBUTE *target)
{
    static const char *const schemes[] = {"https://", "http://", "mailto:"};
    for (size_t i = 0; i < COUNT_OF(schemes) && target->size <= LONGEST_ADDRESS; i++)
        if (target->size > strlen(schemes[i]) &&
            strncasecmp(target->text, schemes[i], strlen(schemes[i])) == 0)
            return true;
    return false;
}

static int enter_span(MD_SPANTYPE type, void *detail, void *context)
{
    Text *page = ((Writer *)context)->page;
    if (span_tag(type) != NULL) {
        html(page, "<%s>", span_tag(type));
    } else if (type == MD_SPAN_A && is_link(&((MD_SPAN_A_DETAIL *)detail)->href)) {
        char *address = address_of(&((MD_SPAN_A_DETAIL *)detail)->href);
        html(page, "<a rel=\"noreferrer\" href=\"%s\">", address);
        free(address);
    } else {
        html(page, type == MD_SPAN_IMG ? "[image: " : "[");
    }
    return 0;
}

// What is no link stays as it was typed, as the "[i](j)" of a formula should.
static int leave_span(MD_SPANTYPE type, void *detail, void *context)
{
    Text *page = ((Writer *)context)->page;
    if (span_tag(type) != NULL) {
        html(page, "</%s>", span_tag(type));
    } else if (type == MD_SPAN_A && is_link(&((MD_SPAN_A_DETAIL *)detail)->href)) {
        html(page, "</a>");
    } else {
        char *address = address_of(type == MD_SPAN_A ? &((MD_SPAN_A_DETAIL *)detail)->href
                                                     : &((MD_SPAN_IMG_DETAIL *)detail)->src);
        html(page, "](%s)", address);
        free(address);
    }
    return 0;
}

static int add_text(MD_TEXTTYPE type, const MD_CHAR *bytes, MD_SIZE size, void *context)
{
    Writer *writer = context;
    if (type == MD_TEXT_BR || type == MD_TEXT_SOFTBR) {
        bool is_meant = type == MD_TEXT_BR || writer->line_length < WRAPPED_LINE;
        text_add(writer->page, is_meant ? "<br/>\n" : "\n");
        writer->line_length = 0;
        return 0;
    }
    char *text = format("%.*s", (int)size, bytes);
    writer->line_length += (size_t)display_width(text, strlen(text));
    if (type == MD_TEXT_ENTITY)
        text_add(writer->page, text); // As "&ge;", which can only ever be text.
    else
        text_add_markup(writer->page, text);
    free(text);
    return 0;
}

void html_add_markdown(Text *page, const char *markdown)
{
    static const MD_PARSER parser = {.flags = MD_FLAG_NOHTML | MD_FLAG_TABLES |
                                              MD_FLAG_LATEXMATHSPANS,
                                     .enter_block = enter_block,
                                     .leave_block = leave_block,
                                     .enter_span = enter_span,
                                     .leave_span = leave_span,
                                     .text = add_text};
    char *clean = unix_text(markdown), *fenced = drawings_fence(clean);
    Text body = {0};
    html(&body, "<div class=\"prose\">\n");
    if (md_parse(fenced, (MD_SIZE)strlen(fenced), &parser, &(Writer){.page = &body}) == 0)
        text_addf(page, "%s</div>\n", body.data);
    else
        html(page, "<pre>\n%s</pre>\n", clean);
    free(body.data);
    free(fenced);
    free(clean);
}
