// The tree of a beam search, for turtle/4-shortest. It grows rightward, to fit a phone.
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
    NODE_PITCH = 33,
    LEVEL_PITCH = 88,
    MARGIN = 4,
    TREE_HEIGHT = BEAM_WIDTH * DIRECTION_COUNT * NODE_PITCH + MARGIN
};

// A list in the beam's tree.
typedef struct {
    Herd herd;
    SvgPoint port; // The middle of its left side.
    int left;
    char letters[BEAM_LEVELS + 1];
} Node;

static void draw_node(Text *svg, const Node *node, bool kept)
{
    const char *ink = kept ? SVG_INK : SVG_GRAY;
    svg_box(svg, (SvgPoint){node->port.x, node->port.y - NODE_HEIGHT / 2.0}, NODE_WIDTH,
            NODE_HEIGHT, svg_tint(kept ? TURTLE_TINT_TURTLE : 0),
            (SvgPen){ink, kept ? 2 : 1, !kept});
    char *label =
        format("%s: %d", node->letters[0] != '\0' ? node->letters : "start", node->left);
    svg_text(svg, (SvgPoint){node->port.x + NODE_WIDTH / 2.0, node->port.y}, SVG_MIDDLE, 13,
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
        {ground.floor, {MARGIN, TREE_HEIGHT / 2.0}, herd_count(&ground, &ground.floor), ""}};
    draw_node(&svg, &kept[0], true);
    for (int level = 0; level < BEAM_LEVELS; level++) {
        Node children[BEAM_WIDTH * DIRECTION_COUNT];
        int count = (level == 0 ? 1 : BEAM_WIDTH) * DIRECTION_COUNT;
        for (int i = 0; i < count; i++) {
            Node child = kept[i / DIRECTION_COUNT];
            SvgPoint from = {child.port.x + NODE_WIDTH, child.port.y};
            child.letters[level] = direction_letter(i % DIRECTION_COUNT);
            herd_push(&ground, &child.herd, i % DIRECTION_COUNT);
            child.left = herd_count(&ground, &child.herd);
            child.port = (SvgPoint){child.port.x + LEVEL_PITCH,
                                    TREE_HEIGHT / 2.0 + (i - (count - 1) / 2.0) * NODE_PITCH};
            svg_line(&svg, from, child.port, (SvgPen){SVG_GRAY, 1, false});
            children[i] = child;
        }
        draw_level(&svg, children, count, kept);
    }
    return svg_finish(&svg, BEAM_LEVELS * LEVEL_PITCH + NODE_WIDTH + 2 * MARGIN, TREE_HEIGHT);
}

const Figure turtle_beam_figure = {"turtle/figures/beam.svg", NULL, beam};
