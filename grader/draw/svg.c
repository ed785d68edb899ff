#include "draw/svg.h"

#include "draw/picture.h"

#include <math.h>
#include <stdlib.h>

const char *svg_tint(int tint)
{
    static const char *const colors[TINT_COUNT] = {"#b9dcf5", "#f8d49a", "#b5e3cf", "#f7f0a8",
                                                   "#edc3da", "#cfc8ef", "#dcdfe3"};
    return tint > 0 ? colors[(tint - 1) % TINT_COUNT] : SVG_PAPER;
}

// Tenths of a pixel, without a negative zero, so that figures are the same on every machine.
static double snap(double value)
{
    return floor(value * 10 + 0.501) / 10 + 0.0;
}

static void end_shape(Text *svg, const char *fill, SvgPen pen)
{
    text_addf(svg, " fill=\"%s\"", fill);
    if (pen.width > 0)
        text_addf(svg, " stroke=\"%s\" stroke-width=\"%g\"", pen.color, pen.width);
    text_add(svg, pen.dashed ? " stroke-dasharray=\"4 5\"/>\n" : "/>\n");
}

void svg_box(Text *svg, SvgPoint corner, double width, double height, const char *fill,
             SvgPen pen)
{
    text_addf(svg, "<rect x=\"%g\" y=\"%g\" width=\"%g\" height=\"%g\"", snap(corner.x),
              snap(corner.y), snap(width), snap(height));
    end_shape(svg, fill, pen);
}

void svg_circle(Text *svg, SvgPoint center, double radius, const char *fill, SvgPen pen)
{
    text_addf(svg, "<circle cx=\"%g\" cy=\"%g\" r=\"%g\"", snap(center.x), snap(center.y),
              snap(radius));
    end_shape(svg, fill, pen);
}

void svg_triangle(Text *svg, SvgPoint a, SvgPoint b, SvgPoint c, const char *fill, SvgPen pen)
{
    text_addf(svg, "<path d=\"M%g %gL%g %gL%g %gZ\"", snap(a.x), snap(a.y), snap(b.x),
              snap(b.y), snap(c.x), snap(c.y));
    end_shape(svg, fill, pen);
}

void svg_line(Text *svg, SvgPoint from, SvgPoint to, SvgPen pen)
{
    text_addf(svg, "<path d=\"M%g %gL%g %g\"", snap(from.x), snap(from.y), snap(to.x),
              snap(to.y));
    end_shape(svg, "none", pen);
}

void svg_arrow(Text *svg, SvgPoint from, SvgPoint to, double bend, SvgPen pen)
{
    double length = hypot(to.x - from.x, to.y - from.y);
    if (length == 0)
        return;
    // A quadratic curve passes halfway to its control point.
    SvgPoint control = {(from.x + to.x) / 2 + 2 * bend * (to.y - from.y) / length,
                        (from.y + to.y) / 2 - 2 * bend * (to.x - from.x) / length};
    double reach = hypot(to.x - control.x, to.y - control.y), head = 4 + 1.5 * pen.width;
    SvgPoint along = {head * (to.x - control.x) / reach, head * (to.y - control.y) / reach};
    SvgPoint neck = {to.x - along.x, to.y - along.y};
    text_addf(svg, "<path d=\"M%g %gQ%g %g %g %g\"", snap(from.x), snap(from.y),
              snap(control.x), snap(control.y), snap(neck.x), snap(neck.y));
    end_shape(svg, "none", pen);
    text_addf(svg, "<path d=\"M%g %gL%g %gL%g %gZ\"", snap(to.x), snap(to.y),
              snap(neck.x + along.y / 2), snap(neck.y - along.x / 2),
              snap(neck.x - along.y / 2), snap(neck.y + along.x / 2));
    end_shape(svg, pen.color, (SvgPen){0});
}

void svg_text(Text *svg, SvgPoint at, SvgAnchor anchor, double size, const char *color,
              const char *words)
{
    static const char *const anchors[] = {"start", "middle", "end"};
    // Not every renderer knows dominant-baseline, so the baseline is moved by hand.
    text_addf(svg, "<text x=\"%g\" y=\"%g\" text-anchor=\"%s\" font-size=\"%g\" fill=\"%s\">",
              snap(at.x), snap(at.y + 0.36 * size), anchors[anchor], snap(size), color);
    text_add_markup(svg, words);
    text_add(svg, "</text>\n");
}

char *svg_finish(Text *svg, double width, double height)
{
    char *shapes = text_take(svg);
    char *document =
        format("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%g\" height=\"%g\" "
               "viewBox=\"0 0 %g %g\" font-family=\"DejaVu Sans, Verdana, sans-serif\" "
               "stroke-linecap=\"round\">\n"
               "<rect width=\"100%%\" height=\"100%%\" fill=\"" SVG_PAPER "\"/>\n%s</svg>\n",
               ceil(width), ceil(height), ceil(width), ceil(height), shapes);
    free(shapes);
    return document;
}
