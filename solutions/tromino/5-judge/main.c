// Tiles a 2^k x 2^k floor around one pillar with L-shaped tiles.
//
// Input:  k r c, with 1 <= k <= 8, and the pillar's row and column counted from 1.
// Output: 2^k lines of 2^k numbers: 0 at the pillar, elsewhere the number of the tile.
//
// This file stands alone, so that it can be pasted into an online judge.

// solution: begin
// stub: #include <stdio.h>
// stub:
// stub: int main(void)
// stub: {
// stub:     // TODO: read k, r and c.
// stub:     // TODO: tile the floor.
// stub:     // TODO: print it.
// stub:     return 0;
// stub: }
#include <ctype.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_K = 8,
    MAX_SIDE = 1 << MAX_K,
    MAX_INPUT = 4096,
    MAX_ROW_TEXT = MAX_SIDE * sizeof "21845",
    BUFFER_SIZE = 1 << 16
};

// Rows and columns count from 0 everywhere but in the input.
typedef struct {
    int row, column;
} Cell;

typedef struct {
    int side;
    int tile_count;
    uint16_t tile[MAX_SIDE][MAX_SIDE]; // 0 where no tile lies.
} Floor;

// A short text that is copied whole, in one move, however much of it is in use.
typedef struct {
    char text[3];
    unsigned char length;
} Digits;

static _Noreturn void refuse(const char *reason)
{
    fprintf(stderr, "error: %s\n", reason);
    exit(EXIT_FAILURE);
}

// Takes the next number from the text, and refuses it unless it is from 1 to `most`.
static int take_number(char **text, int most, const char *complaint)
{
    char *start = *text;
    long number = strtol(start, text, 10);
    if (*text == start || (**text != '\0' && !isspace((unsigned char)**text)))
        refuse("the input must be three whole numbers: k r c");
    if (number < 1 || number > most)
        refuse(complaint);
    return (int)number;
}

// Sets the floor's side, and returns the pillar.
static Cell read_input(Floor *floor)
{
    char input[MAX_INPUT + 1] = "";
    size_t length = fread(input, 1, MAX_INPUT, stdin);
    if (length == MAX_INPUT || strlen(input) != length)
        refuse("the input must be one short line of plain text: k r c");
    char *text = input;
    if (strncmp(text, "\xEF\xBB\xBF", 3) == 0)
        text += 3; // Some editors start a file with this byte order mark.

    floor->side = 1 << take_number(&text, MAX_K, "k must be from 1 to 8");
    int row = take_number(&text, floor->side, "r must be from 1 to 2^k");
    int column = take_number(&text, floor->side, "c must be from 1 to 2^k");
    if (text[strspn(text, " \t\r\n")] != '\0')
        refuse("the input must end after k r c");
    return (Cell){row - 1, column - 1};
}

// Lays a tile on the 2 x 2 block at `corner`, all but the cell `spared`.
static void lay_tile(Floor *floor, Cell corner, Cell spared)
{
    uint16_t before = floor->tile[spared.row][spared.column];
    uint16_t number = (uint16_t)++floor->tile_count;
    for (int row = corner.row; row < corner.row + 2; row++)
        for (int column = corner.column; column < corner.column + 2; column++)
            floor->tile[row][column] = number;
    floor->tile[spared.row][spared.column] = before;
}

// Tiles the square at `corner`, of which exactly one cell is occupied.
static void tile_square(Floor *floor, Cell corner, int side, Cell occupied)
{
    if (side == 2) {
        lay_tile(floor, corner, occupied);
        return;
    }
    int half = side / 2;
    Cell center = {corner.row + half - 1, corner.column + half - 1};
    Cell spared = {center.row + (occupied.row > center.row),
                   center.column + (occupied.column > center.column)};
    lay_tile(floor, center, spared);

    // Now each quadrant has exactly one occupied cell: the old one, or one of the new tile's.
    for (int down = 0; down < 2; down++) {
        for (int right = 0; right < 2; right++) {
            Cell start = {corner.row + down * half, corner.column + right * half};
            Cell inner = {center.row + down, center.column + right};
            bool has_old = inner.row == spared.row && inner.column == spared.column;
            tile_square(floor, start, half, has_old ? occupied : inner);
        }
    }
}

// Spells a number below 1000, with zeros in front until it has `width` digits.
static Digits spell(int number, int width)
{
    Digits digits = {.length = number >= 100 ? 3 : number >= 10 ? 2 : 1};
    if (digits.length < width)
        digits.length = (unsigned char)width;
    for (int i = digits.length - 1; i >= 0; i--, number /= 10)
        digits.text[i] = (char)('0' + number % 10);
    return digits;
}

static char *append(char *end, const Digits *digits)
{
    memcpy(end, digits, sizeof *digits);
    return end + digits->length;
}

// Printing is most of the work, and printf would do it a digit at a time. Here each number is
// put together from two ready-made parts, its thousands and the rest, in a large buffer.
static void print_floor(const Floor *floor)
{
    static Digits plain[1000], padded[1000];
    for (int number = 0; number < 1000; number++) {
        plain[number] = spell(number, 1);
        padded[number] = spell(number, 3);
    }

    static char buffer[BUFFER_SIZE + MAX_ROW_TEXT + sizeof(Digits)];
    char *end = buffer;
    for (int row = 0, side = floor->side; row < side; row++) {
        for (int column = 0; column < side; column++) {
            unsigned number = floor->tile[row][column];
            if (number < 1000) {
                end = append(end, &plain[number]);
            } else {
                end = append(end, &plain[number / 1000]);
                end = append(end, &padded[number % 1000]);
            }
            *end++ = ' ';
        }
        end[-1] = '\n';
        if (end - buffer >= BUFFER_SIZE || row == side - 1) {
            fwrite(buffer, 1, (size_t)(end - buffer), stdout);
            end = buffer;
        }
    }
}

int main(void)
{
    static Floor floor; // Static, because it is large and must start as zeros.
    Cell pillar = read_input(&floor);
    tile_square(&floor, (Cell){0, 0}, floor.side, pillar);
    print_floor(&floor);
    if (fflush(stdout) != 0 || ferror(stdout))
        refuse("the output cannot be written");
    return EXIT_SUCCESS;
}
// solution: end
