// Prints a C++ program's grid, in the form that `trace.rs` reads.
#include <cstdio>
#include <cstdlib>
#include <iterator>

template <class Grid>
void typos_dump(const char* phase, const Grid& grid, size_t padding, long long lost) {
    static const size_t side = std::atoi(std::getenv("TYPOS_SIDE"));
    static long dumps_left = std::atol(std::getenv("TYPOS_DUMPS"));
    if (dumps_left-- <= 0) return;
    long long total = 0;
    for (const auto& row : grid) {
        for (long long cell : row) total += cell;
    }
    std::printf("@ %s %lld %lld", phase, lost, total);
    for (size_t row = padding; row < side + padding; row++) {
        for (size_t col = padding; col < side + padding; col++) {
            if (row < std::size(grid) && col < std::size(grid[row])) {
                std::printf(" %d", grid[row][col]);
            } else {
                std::printf(" ?");
            }
        }
    }
    std::printf("\n");
    std::fflush(stdout);
}
