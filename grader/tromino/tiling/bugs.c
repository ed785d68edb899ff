// The bugs that are simulated. A new form of a known mistake is one more row of the table.
#include "tromino/tiling/model.h"

#include "base/fatal.h"

// Where in the program a bug may stand, as bits.
enum {
    EVERYWHERE = 1,
    IN_A_QUADRANT = 2,  // One of four pasted calls.
    IN_A_CASE = 4,      // One of four cases, by where the occupied cell is.
    IN_A_CASE_CALL = 8, // One call of one case.
    IN_A_HALF = 16,     // Both upper quadrants, or both lower, left or right ones.
    IN_FREE_ONES = 32,  // The three quadrants without the occupied cell.
    IN_THE_OCCUPIED = 64,
    IN_A_FREE_CALL = 128, // One quadrant's call for when it has no occupied cell yet.
    IN_A_BRANCH = IN_A_QUADRANT | IN_A_CASE_CALL | IN_A_FREE_CALL
};

enum {
    CELLS = USE_PAINT | USE_CENTER,
    HOLES = USE_CENTER | USE_KEPT,
    CORNERS = USE_NEAR | USE_FAR,
    BASE = USE_BASE_PAINT | USE_BASE_TEST,
    WINDOW = USE_SCAN_START | USE_SCAN_END,
    MIDDLE = USE_BORDER | CELLS | USE_FAR
};

#define TO(change) (1U << TO_##change)
#define OFF_BY_ONE (TO(ONE_MORE) | TO(ONE_LESS))
#define SIBLING (TO(BESIDE) | TO(ACROSS) | TO(OPPOSITE))

// Every combination of one of its uses, changes and places, on rows, columns or both.
typedef struct {
    const char *id;
    unsigned uses[8];
    unsigned changes;
    unsigned places;
    const char *detail;
} Family;

// clang-format off
static const Family families[] = {
    {"missing-recursion", {USE_CALL}, 0,
     EVERYWHERE | IN_A_BRANCH | IN_A_CASE | IN_FREE_ONES | IN_THE_OCCUPIED, NULL},
    {"ids-from-zero", {USE_ZERO}, 0, EVERYWHERE, NULL},
    {"side-for-k", {USE_SIZE}, 0, EVERYWHERE, NULL},
    {"zero-based", {USE_START, USE_MARK}, TO(ONE_MORE), EVERYWHERE, NULL},
    {"row-col-swapped", {USE_START, USE_MARK}, TO(OTHER_AXIS), EVERYWHERE, NULL},
    {"input-unread", {USE_START}, TO(OUTSIDE) | TO(CORNER), EVERYWHERE, NULL},
    {NULL, {USE_START, USE_MARK, USE_START | USE_MARK}, TO(ONE_LESS), EVERYWHERE, NULL},

    {"same-cell", {HOLES, USE_CENTER},
     TO(OCCUPIED) | TO(SAME_OFFSET) | TO(SAME_WRAPPED) | TO(PILLAR) | TO(MIDPOINT) |
     TO(BEFORE_MIDDLE) | TO(CORNER) | TO(CHILD_CORNER) | TO(CHILD_END) | TO(SPARED_CENTER),
     EVERYWHERE, NULL},
    {"wrong-midpoint", {USE_BORDER}, OFF_BY_ONE, EVERYWHERE | IN_A_HALF | IN_A_QUADRANT,
     "Look at the comparisons that find the occupied quadrant: is one `<=` where `<` is due?"},
    {"wrong-midpoint", {MIDDLE, USE_BORDER | CELLS, CELLS, USE_PAINT, USE_FAR, CELLS | USE_FAR,
                        USE_BORDER | USE_FAR}, OFF_BY_ONE, EVERYWHERE,
     "The floors fit a midpoint that is off by one."},
    {"wrong-midpoint", {MIDDLE, USE_BORDER | CELLS, CELLS, CELLS | USE_FAR},
     TO(HALVED_SUM), EVERYWHERE,
     "The floors fit (corner + side) / 2 where corner + side / 2 is due; `>>` binds after `+`."},

    {"origin-lost", {CORNERS, USE_FAR, USE_NEAR}, TO(LOCAL), EVERYWHERE | IN_A_QUADRANT,
     "Look at the corners that the recursive calls are given."},
    {"origin-lost", {USE_BORDER, USE_TESTED}, TO(LOCAL) | TO(CORNER_TWICE), EVERYWHERE,
     "Look at the test that finds the occupied quadrant."},
    {"origin-lost", {MIDDLE, MIDDLE | USE_NEAR, USE_BORDER | CELLS, CELLS, CELLS | USE_FAR,
                     USE_PAINT, USE_PAINT | BASE, USE_PAINT | USE_BASE_PAINT},
     TO(LOCAL), EVERYWHERE, "Look at how the center of a square is computed."},
    {"origin-lost", {CELLS | CORNERS, USE_BORDER | CORNERS, USE_BORDER | USE_FAR}, TO(LOCAL),
     EVERYWHERE, "Look at how the corners of the quadrants are computed."},
    {"origin-lost", {BASE, USE_BASE_PAINT, USE_BASE_TEST}, TO(LOCAL), EVERYWHERE,
     "Look at the base case."},
    {"origin-lost", {WINDOW, WINDOW | USE_SCAN_FOUND, USE_SCAN_END, USE_SCAN_START,
                     USE_SCAN_FOUND}, TO(LOCAL), EVERYWHERE,
     "Look at the loops that search for the occupied cell."},
    {"origin-lost", {WINDOW}, TO(CHILD_LOCAL), EVERYWHERE,
     "Look at the loops that search for the occupied cell."},
    {"origin-lost", {HOLES, USE_CENTER, USE_KEPT},
     TO(LOCAL) | TO(CHILD_LOCAL) | TO(CHILD_TWICE) | TO(CORNER_TWICE), EVERYWHERE,
     "Look at the occupied cells that the recursive calls are given."},
    {"origin-lost", {USE_FAR}, TO(CORNER), EVERYWHERE,
     "Look at the corners that the recursive calls are given."},

    {"wrong-cell", {HOLES, USE_CENTER, USE_KEPT},
     TO(OCCUPIED) | TO(OWN_CENTER) | TO(OTHER_AXIS) | SIBLING | TO(MIDPOINT) | TO(BEFORE_MIDDLE) |
     TO(CORNER) | TO(CHILD_CORNER) | OFF_BY_ONE, IN_A_QUADRANT, NULL},
    {"wrong-cell", {HOLES},
     TO(OCCUPIED) | TO(OWN_CENTER) | TO(OTHER_AXIS) | TO(MIDPOINT) | TO(BEFORE_MIDDLE) | TO(CORNER) |
     OFF_BY_ONE, IN_A_CASE_CALL, NULL},
    {"wrong-cell", {HOLES, USE_CENTER, USE_KEPT, CELLS, USE_PAINT}, TO(CROSSED),
     IN_A_QUADRANT, NULL},
    {"wrong-cell", {CELLS, USE_PAINT}, TO(OTHER_AXIS) | TO(OPPOSITE) | OFF_BY_ONE | TO(CHILD_CORNER),
     IN_A_QUADRANT, NULL},
    {"wrong-cell", {CORNERS}, TO(OTHER_AXIS) | TO(OPPOSITE) | TO(CROSSED), IN_A_BRANCH, NULL},
    {"wrong-cell", {CORNERS | USE_BORDER}, TO(CROSSED), IN_A_QUADRANT, NULL},
    {"wrong-cell", {USE_TESTED, USE_BORDER}, TO(OTHER_AXIS), IN_A_QUADRANT, NULL},
    {"wrong-cell", {USE_KEPT}, TO(OWN_CENTER), EVERYWHERE,
     "The quadrant that holds the occupied cell is passed its center cell instead."},

    {"origin-lost", {HOLES, USE_CENTER, USE_KEPT, CELLS, USE_PAINT, USE_BORDER}, TO(LOCAL),
     IN_A_QUADRANT, NULL},
    {"wrong-midpoint", {USE_SCAN_END}, TO(ONE_MORE), EVERYWHERE,
     "Look at the loops that search for the occupied cell: is one `<=` where `<` is due?"},
    {"origin-lost", {USE_KEPT}, TO(SAME_OFFSET), IN_A_QUADRANT, NULL},
    {"origin-lost", {MIDDLE, USE_BORDER | CELLS, CORNERS}, TO(CROSSED), EVERYWHERE,
     "The floors fit a corner whose row is used for its column, or the other way round."},
    {"center-wrong-side", {USE_BASE_TEST}, TO(OUTSIDE), EVERYWHERE,
     "Look at the base case: the floors fit one that paints all four cells of its square."},
};
// clang-format on

typedef struct {
    ModelBug *bugs;
    size_t count, capacity;
} Catalog;

static void add(Catalog *catalog, ModelBug bug)
{
    if (catalog->count == catalog->capacity) {
        catalog->capacity = 2 * catalog->capacity + 1024;
        catalog->bugs = must_resize(catalog->bugs, catalog->capacity, sizeof bug);
    }
    catalog->bugs[catalog->count++] = bug;
}

static void add_at(Catalog *catalog, ModelBug bug, unsigned branches, unsigned halves)
{
    bug.branches = branches;
    bug.halves = halves;
    add(catalog, bug);
}

static void add_places(Catalog *catalog, ModelBug bug, unsigned places)
{
    const unsigned diagonal = 0x8421;
    if (places & EVERYWHERE)
        add_at(catalog, bug, 0xFFFF, 3);
    if (places & IN_FREE_ONES)
        add_at(catalog, bug, 0xFFFF ^ diagonal, 3);
    if (places & IN_THE_OCCUPIED)
        add_at(catalog, bug, diagonal, 3);
    for (unsigned half = 1; half <= 2 && (places & IN_A_HALF); half++)
        add_at(catalog, bug, 0xFFFF, half);
    for (int i = 0; i < 4 && (places & IN_A_QUADRANT); i++)
        add_at(catalog, bug, 0x1111U << i, 3);
    for (int i = 0; i < 4 && (places & IN_A_FREE_CALL); i++)
        add_at(catalog, bug, 0x1111U << i & ~diagonal, 3);
    for (int i = 0; i < 4 && (places & IN_A_CASE); i++)
        add_at(catalog, bug, 0xFU << 4 * i, 3);
    for (int i = 0; i < 16 && (places & IN_A_CASE_CALL); i++)
        add_at(catalog, bug, 1U << i, 3);
}

static void add_family(Catalog *catalog, const Family *family)
{
    for (size_t i = 0; i < COUNT_OF(family->uses) && family->uses[i] != 0; i++) {
        ModelBug bug = {.id = family->id, .detail = family->detail, .uses = family->uses[i]};
        if (family->changes == 0)
            add_places(catalog, bug, family->places);
        for (bug.change = 0; bug.change < TO_COUNT; bug.change++)
            for (bug.axes = 3; bug.axes > 0 && (family->changes >> bug.change & 1); bug.axes--)
                add_places(catalog, bug, family->places);
    }
}

// Hex digit i of `spared` is the set of quadrants left out when quadrant i is occupied.
static void add_sides(Catalog *catalog, unsigned spared)
{
    ModelBug bug = {.id = "center-wrong-side", .uses = USE_SPARED, .spared = spared};
    add_places(catalog, bug, EVERYWHERE);
    bug.uses |= USE_HEIR;
    add_places(catalog, bug, EVERYWHERE);
}

static void add_wrong_sides(Catalog *catalog)
{
    // One fixed side, or none; mirrored and turned; two cases exchanged; the test inverted.
    static const unsigned whole[] = {0x1111, 0x2222, 0x4444, 0x8888, 0x0000, 0x1248, 0x4812,
                                     0x2184, 0x8241, 0x4821, 0x8412, 0x1428, 0x2481, 0x8124,
                                     0x1842, 0x4218, 0x4182, 0x2814, 0x7BDE, 0x2121, 0x4411,
                                     0x8484, 0x8822, 0x8181, 0x8811};
    const unsigned right = 0x8421;
    for (size_t i = 0; i < COUNT_OF(whole); i++)
        add_sides(catalog, whole[i]);
    for (int occupied = 0; occupied < 4; occupied++) {
        unsigned others = right & ~(0xFU << 4 * occupied);
        add_sides(catalog, others);
        for (int spared = 0; spared < 4; spared++) {
            if (spared == occupied)
                continue;
            add_sides(catalog, others | 1U << (4 * occupied + spared));
            // One center cell is guarded by another quadrant's test.
            add_sides(catalog, others | 1U << (4 * spared + occupied));
        }
    }
}

ModelBug *model_all_bugs(size_t *count)
{
    Catalog catalog = {0};
    add_wrong_sides(&catalog);
    for (size_t i = 0; i < COUNT_OF(families); i++)
        add_family(&catalog, &families[i]);
    *count = catalog.count;
    return catalog.bugs;
}
