// The tree of a beam search, for turtle/4-shortest.
#include "turtle/figures/examples.h"

#include "base/text.h"
#include "draw/svg.h"
#include "unit/figure.h"

#include <stdlib.h>

enum {
    BEAM_WIDTH = 2,
    BEAM_LEVELS = 3,
    NODE_WIDTH = 66,
    NODE_HEIGHT = 26,
    NODE_PITCH = 76,
    LEVEL_PITCH = 70,
    TREE_WIDTH = 624
};

// A list in the beam's tree.
typedef struct {
    Herd herd;
    SvgPoint top;
    int left;
    char letters[BEAM_LEVELS + 1];
} Node;

static void draw_node(Text *svg, const Node *node, bool kept)
{
    const char *ink = kept ? SVG_INK : SVG_GRAY;
    svg_box(svg, (SvgPoint){node->top.x - NODE_WIDTH / 2.0, node->top.y}, NODE_WIDTH,
            NODE_HEIGHT, svg_tint(kept ? TURTLE_TINT_TURTLE : 0),
            (SvgPen){ink, kept ? 2 : 1, !kept});
    char *label =
        format("%s: %d", node->letters[0] != '\0' ? node->letters : "start", node->left);
    svg_text(svg, (SvgPoint){node->top.x, node->top.y + NODE_HEIGHT / 2.0}, SVG_MIDDLE, 13,
             kept ? SVG_INK : "#555b63", label);
    free(label);
}

// Draws the children, and copies to `kept` those with the fewest turtles, earliest first.
static void draw_level(Text *svg, const Node *children, int count, Node *kept)
{
    for (int i = 0; i < count; i++) {
        int ahead = 0;
        for (int j = 0; j < count; j++)
            ahead += children[j].left < children[i].left ||
                     (children[j].left == children[i].left && j < i);
        draw_node(svg, &children[i], ahead < BEAM_WIDTH);
        if (ahead < BEAM_WIDTH)
            *kept++ = children[i];
    }
}

static char *beam(void)
{
    Maze maze = example_maze("fork");
    Ground ground = ground_of(&maze);
    Text svg = {0};
    Node kept[BEAM_WIDTH] = {
        {ground.floor, {TREE_WIDTH / 2.0, 8}, herd_count(&ground, &ground.floor), ""}};
    draw_node(&svg, &kept[0], true);
    for (int level = 0; level < BEAM_LEVELS; level++) {
        Node children[BEAM_WIDTH * DIRECTION_COUNT];
        int count = (level == 0 ? 1 : BEAM_WIDTH) * DIRECTION_COUNT;
        for (int i = 0; i < count; i++) {
            Node child = kept[i / DIRECTION_COUNT];
            SvgPoint from = {child.top.x, child.top.y + NODE_HEIGHT};
            child.letters[level] = direction_letter(i % DIRECTION_COUNT);
            herd_push(&ground, &child.herd, i % DIRECTION_COUNT);
            child.left = herd_count(&ground, &child.herd);
            child.top = (SvgPoint){TREE_WIDTH / 2.0 + (i - (count - 1) / 2.0) * NODE_PITCH,
                                   child.top.y + LEVEL_PITCH};
            svg_line(&svg, from, child.top, (SvgPen){SVG_GRAY, 1, false});
            children[i] = child;
        }
        draw_level(&svg, children, count, kept);
    }
    return svg_finish(&svg, TREE_WIDTH, BEAM_LEVELS * LEVEL_PITCH + NODE_HEIGHT + 16);
}

const Figure turtle_beam_figure = {"turtle/figures/beam.svg", NULL, beam};
