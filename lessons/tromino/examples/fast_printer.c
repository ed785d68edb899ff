// Prints a floor's numbers without printf. Paste it at the top of your program, and call
// print_numbers in place of your own two loops.
#include <stdio.h>
#include <string.h>

enum {
    ROW_CAPACITY = 256,  // The length of a row of your array.
    NUMBER_CAPACITY = 7, // Six digits and a separator.
    CHUNK_SIZE = 1 << 16 // Text is handed to the library once there is this much.
};

// Prints `side` rows of `side` numbers, each from 0 to 999,999.
void print_numbers(int side, int numbers[][ROW_CAPACITY]);

// Up to three digits. It is four bytes in all, which a processor copies in one move.
typedef struct {
    char text[3];
    unsigned char length;
} Digits;

// Spells a number below 1000, with zeros in front until it has `width` digits.
static Digits spell(int number, int width)
{
    Digits digits = {.length = number >= 100 ? 3 : number >= 10 ? 2 : 1};
    if (digits.length < width)
        digits.length = (unsigned char)width;
    for (int i = digits.length - 1; i >= 0; i--) {
        digits.text[i] = (char)('0' + number % 10);
        number /= 10;
    }
    return digits;
}

// Copies all four bytes, but moves the end only past those that are digits.
static char *append_digits(char *end, const Digits *digits)
{
    memcpy(end, digits, sizeof *digits);
    return end + digits->length;
}

void print_numbers(int side, int numbers[][ROW_CAPACITY])
{
    static Digits plain[1000], padded[1000]; // 7 is "7" in one, and "007" in the other.
    for (int number = 0; number < 1000; number++) {
        plain[number] = spell(number, 1);
        padded[number] = spell(number, 3);
    }

    static char buffer[CHUNK_SIZE + ROW_CAPACITY * NUMBER_CAPACITY + sizeof(Digits)];
    char *end = buffer;
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
            unsigned number = (unsigned)numbers[row][column];
            if (number < 1000) {
                end = append_digits(end, &plain[number]);
            } else {
                end = append_digits(end, &plain[number / 1000]);
                end = append_digits(end, &padded[number % 1000]);
            }
            *end++ = ' ';
        }
        end[-1] = '\n'; // In place of the row's last space.
        if (end - buffer >= CHUNK_SIZE || row == side - 1) {
            fwrite(buffer, 1, (size_t)(end - buffer), stdout);
            end = buffer;
        }
    }
}
