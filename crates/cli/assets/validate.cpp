// Exits with 42 if the input is within the limits and in the exact format, and with 43 if not.
#include <cstdio>
#include <cstdlib>
#include <vector>

struct Range {
    long low, high;
};

// LIMITS

long line = 1;

void require(bool holds, const char* what) {
    if (holds) return;
    std::fprintf(stderr, "line %ld: expected %s\n", line, what);
    std::exit(43);
}

long number(Range range, bool ends_line) {
    long value = 0;
    int digits = 0, c;
    while ((c = std::getchar()) >= '0' && c <= '9') {
        require(digits == 0 || value > 0, "no leading zero");
        require(++digits <= 9, "a smaller number");
        value = value * 10 + (c - '0');
    }
    require(digits > 0, "a number");
    require(value >= range.low && value <= range.high, "a number within the limits");
    require(c == (ends_line ? '\n' : ' '), ends_line ? "the end of the line" : "one space");
    line += ends_line;
    return value;
}

int main() {
    long n = number(HEADER[0], HEADER.size() == 1);
    long steps = HEADER.size() == 1 ? 0 : number(HEADER[1], true);
    require(!CENTRED || n % 2 == 1, "an odd N");

    long side = POWER_OF_TWO ? 1L << n : n;
    for (long cell = 0; cell < side * side; cell++) {
        bool empty = CENTRED && cell == side * side / 2;
        number(empty ? Range{0, 0} : CELL, cell % side == side - 1);
    }
    // Steps of one number share a line; longer ones have a line each.
    for (long step = 1; step <= steps; step++)
        for (size_t field = 0; field < STEP.size(); field++) {
            bool last = STEP.size() == 1 ? step == steps : field + 1 == STEP.size();
            number(POWER_OF_TWO ? Range{0, n} : STEP[field], last);
        }
    require(std::getchar() == EOF, "the end of the input");
    return 42;
}
