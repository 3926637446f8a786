// The probes for C and C++. src/follow/log.rs describes what they write.
//
// An array may be gone by the next probe, so one is looked at only where the program names it: at a
// subscript, and at the end of a statement. GCC 5 must be able to compile all of this.
#pragma GCC system_header
#include <stdio.h>

#ifdef __cplusplus
#include <stdlib.h>

#include <type_traits>
#else
char* getenv(const char*);
#endif

enum { SHARK_ARRAYS = 64, SHARK_MARGIN = 8, SHARK_MOST_BYTES = 16 << 20 };

struct shark_array {
    const void* address;
    long id;
    // The rows that are known to exist. Behind a pointer, those are the ones subscripted so far.
    long first_row, end_row;
    unsigned long long hash;
};

static struct shark_array shark_arrays[SHARK_ARRAYS];
static FILE* shark_log;
static long shark_side = -1, shark_ids, shark_bytes;
// The snapshot being taken. A cell takes at most 25 characters.
static char shark_text[1 << 16];
static long shark_length;

static void shark_finish(void) __attribute__((destructor));
static void shark_finish(void) {
    if (shark_log && shark_bytes < SHARK_MOST_BYTES) fputs("end\n", shark_log);
    if (shark_log) fflush(shark_log);
}

// Whether grids are followed, as opposed to only indexes checked.
static inline int shark_following(void) {
    if (shark_side < 0) {
        const char* side = getenv("SHARK_SIDE");
        if (!side || sscanf(side, "%ld", &shark_side) != 1) shark_side = 0;
        shark_log = fopen("probes.log", "wb");
        if (!shark_log) shark_side = 0;
    }
    return shark_side > 0 && shark_bytes < SHARK_MOST_BYTES;
}

static inline long shark_least(long a, long b) { return a < b ? a : b; }

static struct shark_array* shark_find(const void* address) {
    struct shark_array* array = shark_arrays;
    for (; array < shark_arrays + SHARK_ARRAYS; array++)
        if (array->address == address) return array;
    array = &shark_arrays[++shark_ids % SHARK_ARRAYS];
    array->address = address;
    array->id = shark_ids;
    array->first_row = shark_side;
    array->end_row = 0;
    array->hash = 0;
    return array;
}

// `rows` is negative if the size is unknown, and `index` if no row is subscripted.
static void shark_learn_rows(struct shark_array* array, long rows, long index) {
    if (rows >= 0) array->first_row = 0, array->end_row = rows;
    if (rows >= 0 || index < 0) return;
    array->first_row = shark_least(array->first_row, index);
    if (index >= array->end_row) array->end_row = index + 1;
}

static void shark_cell(double value) {
    char* end = shark_text + shark_length;
    int is_digit = value >= 0 && value < 10 && value == (int)value;
    if (shark_length + 32 > (long)sizeof shark_text) return;
    if (is_digit) end[0] = ' ', end[1] = (char)('0' + value);
    shark_length += is_digit ? 2 : sprintf(end, " %.17g", value);
}

static void shark_end_row(void) {
    if (shark_length + 2 < (long)sizeof shark_text) shark_text[shark_length++] = ';';
}

// Logs the probe, and then the snapshot just taken if it differs from the array's last.
static void shark_report(int site, struct shark_array* array, long index, const char* tag) {
    unsigned long long hash = 1;
    long at = 0;
    shark_bytes += fprintf(shark_log, "at %d %ld %ld\n", site, array ? array->id : 0, index);
    for (; at < shark_length; at++) hash = (hash ^ shark_text[at]) * 1099511628211ULL;
    shark_text[shark_length] = 0;
    if (array && shark_length && hash != array->hash) {
        shark_bytes += fprintf(shark_log, "%s %ld%s\n", tag, array->id, shark_text);
        array->hash = hash;
    }
    shark_length = 0;
}

static void shark_out_of_range(int site, long index, long size) {
    static char is_told[1 << 12];
    shark_following();
    if (!shark_log || is_told[site % sizeof is_told]) return;
    is_told[site % sizeof is_told] = 1;
    fprintf(shark_log, "outside %d %ld %ld\n", site, index, size);
    fflush(shark_log);
}

static inline void shark_check(int site, long index, long size) {
    if (size >= 0 && (index < 0 || index >= size)) shark_out_of_range(site, index, size);
}

static void shark_value(int site, double value) {
    if (shark_following()) shark_bytes += fprintf(shark_log, "value %d %.17g\n", site, value);
}

// Rows of integers, known by their sizes alone: C's arrays, and those of variable length in C++.
// A negative `columns` means that each row is a pointer.
static struct shark_array* shark_look_at_bytes(const void* base, long rows, long columns,
                                               long cell_bytes, long index) {
    struct shark_array* array;
    long row, column, shown;
    if (cell_bytes != sizeof(int) && cell_bytes != sizeof(long long)) return 0;
    if ((rows >= 0 && rows < shark_side) || (columns >= 0 && columns < shark_side)) return 0;
    array = shark_find(base);
    shark_learn_rows(array, columns < 0 ? -1 : rows, index);
    shown = columns < 0 ? shark_side + array->first_row : columns;
    for (row = 0; row < shark_least(array->end_row, shark_side + SHARK_MARGIN); row++) {
        const char* cells = (const char*)base + row * columns * cell_bytes;
        if (columns < 0) cells = row < array->first_row ? 0 : ((const char* const*)base)[row];
        for (column = 0; cells && column < shark_least(shown, shark_side + SHARK_MARGIN); column++)
            shark_cell(cell_bytes == sizeof(int) ? ((const int*)cells)[column]
                                                 : ((const long long*)cells)[column]);
        shark_end_row();
    }
    return array;
}

// How many cells of a flat array are looked at: none if it cannot hold a grid.
static inline long shark_flat_cells(long length) {
    return length < shark_side * shark_side ? 0 : shark_side * shark_side;
}

#ifndef __cplusplus

static struct shark_array* shark_look_at_flat(const void* cells, long length, int are_ints) {
    long at = 0;
    if (!are_ints || !shark_flat_cells(length)) return 0;
    for (; at < shark_flat_cells(length); at++) shark_cell(((const int*)cells)[at]);
    return shark_find(cells);
}

#define SHARK_IS_POINTER(a) __builtin_types_compatible_p(__typeof__(a), __typeof__(&(a)[0]))
#define SHARK_LENGTH(a) (SHARK_IS_POINTER(a) ? -1L : (long)(sizeof(a) / sizeof((a)[0])))
#define SHARK_FLAT(a) shark_look_at_flat(a, SHARK_LENGTH(a), _Generic((a)[0], int : 1, default : 0))
#define SHARK_ROWS(a, index) \
    shark_look_at_bytes(a, SHARK_LENGTH(a), SHARK_LENGTH((a)[0]), sizeof((a)[0][0]), index)
#define SHARK_SUBSCRIPT(site, a, index, look)                                  \
    ({                                                                         \
        long shark_index = (index);                                            \
        shark_check(site, shark_index, SHARK_LENGTH(a));                       \
        if (shark_following()) shark_report(site, look, shark_index, "found"); \
        shark_index;                                                           \
    })
#define SHARK_AFTER(site, look) (shark_following() ? shark_report(site, look, 0, "now") : (void)0)

#define SHARK_ONLY(site, a, index) SHARK_SUBSCRIPT(site, a, index, SHARK_FLAT(a))
#define SHARK_ROW(site, a, index) SHARK_SUBSCRIPT(site, a, index, SHARK_ROWS(a, shark_index))
#define SHARK_COLUMN(site, a, index) SHARK_SUBSCRIPT(site, a, index, 0)
#define SHARK_AFTER_ONLY(site, a) SHARK_AFTER(site, SHARK_FLAT(a))
#define SHARK_AFTER_ROW(site, a) SHARK_AFTER(site, SHARK_ROWS(a, -1))
#define SHARK_VALUE(site, x) \
    shark_value(site, _Generic(x, int : x, long : x, long long : x, double : x, default : 0))

#else

namespace shark {

// Of several overloads, the one with the highest rank that compiles is taken.
template <int N>
struct Rank : Rank<N - 1> {};
template <>
struct Rank<0> {};

template <class T, class Result, class Plain = typename std::decay<T>::type>
using IfNumber =
    typename std::enable_if<std::is_arithmetic<Plain>::value && (sizeof(Plain) > 1), Result>::type;

// How many items may be subscripted, or -1 if that is unknown. A string has one past its size.
template <class T, size_t N>
long length(const T (&)[N], size_t, Rank<4>) {
    return N;
}
template <class A>
auto length(const A& text, size_t, Rank<3>) -> decltype(text.c_str(), 0L) {
    return -1;
}
template <class A>
auto length(const A& a, size_t, Rank<2>) -> decltype(a.front(), (long)a.size()) {
    return a.size();
}
template <class A>
long length(const A&, size_t, Rank<1>) {
    return -1;
}
// No template takes the type of a variable-length array.
template <class T>
long length(const T*, size_t bytes, Rank<0>) {
    return bytes == sizeof(T*) ? -1 : bytes / sizeof(T);
}
inline long length(const void*, size_t, ...) { return -1; }
#define SHARK_LENGTH(a) shark::length(a, sizeof(a), shark::Rank<4>())

// Takes a snapshot of `a` if it can hold a grid.
struct Sizes {
    size_t whole, row, cell;
};
template <class A>
auto look(const A& a, Sizes, long index, Rank<3>) -> IfNumber<decltype(a[0][0]), shark_array*> {
    long rows = SHARK_LENGTH(a);
    if (rows >= 0 && rows < shark_side) return 0;
    shark_array* array = shark_find(&a[0]);
    bool has_pointers = std::is_pointer<typename std::remove_reference<decltype(a[0])>::type>();
    shark_learn_rows(array, has_pointers ? -1 : rows, index);
    for (long row = 0; row < shark_least(array->end_row, shark_side + SHARK_MARGIN); row++) {
        long columns = SHARK_LENGTH(a[row]);
        if (has_pointers) columns = row < array->first_row ? 0 : shark_side + array->first_row;
        for (long column = 0; column < shark_least(columns, shark_side + SHARK_MARGIN); column++)
            shark_cell(a[row][column]);
        shark_end_row();
    }
    return array;
}
template <class A>
auto look(const A& a, Sizes, long, Rank<2>) -> IfNumber<decltype(a[0]), shark_array*> {
    long cells = shark_flat_cells(SHARK_LENGTH(a));
    for (long at = 0; at < cells; at++) shark_cell(a[at]);
    return cells ? shark_find(&a[0]) : 0;
}
template <class A>
shark_array* look(const A&, Sizes, long, Rank<1>) {
    return 0;
}
inline shark_array* look(const void* a, Sizes sizes, long index, Rank<0>) {
    if (!sizes.cell || sizes.whole == sizeof a) return 0;
    return shark_look_at_bytes(a, sizes.whole / sizes.row, sizes.row / sizes.cell, sizes.cell,
                               index);
}
#define SHARK_SIZES(a) (shark::Sizes{sizeof(a), sizeof((a)[0]), sizeof((a)[0][0])})

template <class T>
IfNumber<T, double> number(const T& value, Rank<1>) {
    return value;
}
template <class T>
double number(const T&, Rank<0>) {
    return 0;
}

template <class A, class I>
inline I subscript(int site, A a, long length, Sizes sizes, I index) {
    long at = (long)number(index, Rank<1>());
    shark_check(site, at, length);
    if (shark_following()) shark_report(site, a(sizes, at), at, "found");
    return index;
}

// Stands for an array until the probe knows its index, and whether to look at all.
template <class A>
struct Typed {
    const A& a;
    shark_array* operator()(Sizes sizes, long index) const {
        return look(a, sizes, index, Rank<3>());
    }
};
struct Untyped {
    const void* a;
    shark_array* operator()(Sizes sizes, long index) const {
        return a ? look(a, sizes, index, Rank<0>()) : 0;
    }
};
template <class A>
Typed<A> refer(const A& a, Rank<1>) {
    return Typed<A>{a};
}
inline Untyped refer(const void* a, Rank<0>) { return Untyped{a}; }
#define SHARK_REFER(a) shark::refer(a, shark::Rank<1>())

template <class A>
void after(int site, A a, Sizes sizes) {
    if (shark_following()) shark_report(site, a(sizes, -1), 0, "now");
}

}  // namespace shark

#define SHARK_ONLY(site, a, index) \
    shark::subscript(site, SHARK_REFER(a), SHARK_LENGTH(a), shark::Sizes(), index)
#define SHARK_ROW(site, a, index) \
    shark::subscript(site, SHARK_REFER(a), SHARK_LENGTH(a), SHARK_SIZES(a), index)
#define SHARK_COLUMN(site, a, index) \
    shark::subscript(site, shark::Untyped(), SHARK_LENGTH(a), shark::Sizes(), index)
#define SHARK_AFTER_ONLY(site, a) shark::after(site, SHARK_REFER(a), shark::Sizes())
#define SHARK_AFTER_ROW(site, a) shark::after(site, SHARK_REFER(a), SHARK_SIZES(a))
#define SHARK_VALUE(site, x) shark_value(site, shark::number(x, shark::Rank<1>()))

#endif
