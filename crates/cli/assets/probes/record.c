// The part of the probes for C and C++ that needs the library. It is compiled as either language,
// after record.h. src/follow/record/parse.rs describes what it writes.
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MARGIN = 8, RECORD_COST = 48, MOST_CELLS = 1 << 14, SITES = 1 << 12, SLOTS = 1 << 16 };
enum { UNSET = -1431655766, REAL = 8, RECORD = 12 };

int __shark_unset = UNSET;
static FILE* log_file;
static long room = 16 << 20;
static char record[MOST_CELLS * 64], *record_end = record;
// By site: how many of its calls are running, and whether its bad index has been told.
static int running[SITES];
static char is_told[SITES];

#define ADD(...) (record_end += sprintf(record_end, __VA_ARGS__))

static void add_number(double value) {
    if (value >= 0 && value < 10 && value == (int)value)
        *record_end++ = (char)('0' + value);
    else
        ADD(value == value ? "%.17g" : "nan", value);
}

static void end_record(void) {
    room -= record_end - record + RECORD_COST;
    if (room < 0) record_end = record, ADD("full");
    *record_end++ = '\n';
    if (log_file) fwrite(record, 1, record_end - record, log_file), fflush(log_file);
    record_end = record;
    if (room < 0) _Exit(0);
}

#ifndef _WIN32
static char* stack_top;
static char* deepest_call;

// Tells an overflow of the stack from other bad accesses, by where it falls.
static void on_crash(int number, siginfo_t* crash, void* context) {
    char* address = (char*)crash->si_addr;
    int site, most = 0;
    (void)context;
    for (site = 0; site < SITES; site++)
        if (running[site] > running[most]) most = site;
    if (running[most] > 1 && address < stack_top && address > deepest_call - (1 << 20))
        record_end = record, __shark_log("overflow", most, 0);
    signal(number, SIG_DFL);
}

static void watch_stack(void) {
    static char spare[1 << 16];
    static stack_t stack;
    static struct sigaction action;
    stack.ss_sp = spare;
    stack.ss_size = sizeof spare;
    action.sa_sigaction = on_crash;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    stack_top = (char*)__builtin_frame_address(0);
    sigaltstack(&stack, 0);
    sigaction(SIGSEGV, &action, 0);
    sigaction(SIGBUS, &action, 0);
}
#endif

__attribute__((constructor)) static void start(void) {
    log_file = fopen("probes.log", "wb");
#ifndef _WIN32
    watch_stack();
#endif
}

void __shark_log(const char* tag, int site, double value) {
    ADD("%s %d ", tag, site);
    add_number(value);
    end_record();
}

void __shark_outside(int site, int depth, long index, long length) {
    // Such an index comes from our own stand-in for a missing value.
    if (index / (1 << 20) == UNSET / (1 << 20)) _Exit(0);
    if (is_told[site % SITES]) return;
    is_told[site % SITES] = 1;
    ADD("outside %d %d %ld %ld", site, depth, index, length);
    end_record();
}

void __shark_read_unset(int site) {
    if (!log_file) return;
    __shark_log("unset", site, 0);
    _Exit(0);
}

int __shark_call(int site) {
#ifndef _WIN32
    deepest_call = (char*)__builtin_frame_address(0);
#endif
    // Each doubling is told, for a run that ends without a signal: on Windows, or for its memory.
    int depth = ++running[site % SITES];
    if (depth >= 1 << 14 && !(depth & (depth - 1))) __shark_log("deep", site, 0);
    if (__shark_side) __shark_log("call", site, 0);
    return site;
}

void __shark_back(int site) {
    running[site % SITES]--;
    if (__shark_side) __shark_log("back", site, 0);
}

// The rest follows arrays.

struct cell {
    long path[3];
    int depth;
    double value;
};

// An array that has been met. An array and its first row differ in `kind`.
struct array {
    const void* address;
    long kind;
    // How many items are known to exist. Behind a pointer, those are the ones subscripted so far.
    long length;
    unsigned long long hash;
};

int __shark_side;
static struct cell cells[MOST_CELLS];
static int cell_count;
static struct array arrays[SLOTS];
static int array_count;

__attribute__((constructor)) static void start_following(void) {
    const char* side = getenv("SHARK_SIDE");
    __shark_side = side ? atoi(side) : 0;
    if (__shark_side) __shark_unset = 0;
}

void __shark_cell(const long* path, int depth, double value) {
    struct cell* cell = &cells[cell_count];
    if (depth < 1 || depth > 3 || cell_count == MOST_CELLS) return;
    memcpy(cell->path, path, depth * sizeof *path);
    cell->depth = depth;
    cell->value = value;
    cell_count++;
}

// There is no way to list an object's fields, so a small one is taken to be made of ints.
void __shark_fields(long* path, int depth, const void* object, long bytes) {
    if (depth >= 3 || bytes > 32 || bytes % sizeof(int)) return;
    for (path[depth] = 0; path[depth] < bytes / (long)sizeof(int); path[depth]++)
        __shark_cell(path, depth + 1, ((const int*)object)[path[depth]]);
}

static struct array* find(const void* address, long kind) {
    size_t slot = ((size_t)address / 4 * 31 + kind) % SLOTS;
    while (arrays[slot].address && (arrays[slot].address != address || arrays[slot].kind != kind))
        slot = (slot + 1) % SLOTS;
    if (!arrays[slot].address && address && ++array_count > SLOTS / 2) room = 0, end_record();
    arrays[slot].address = address;
    arrays[slot].kind = kind;
    return &arrays[slot];
}

static void add_cells(void) {
    int index, level;
    for (index = 0; index < cell_count; index++) {
        const struct cell *cell = &cells[index], *last = cell - (index > 0);
        int end = cell->depth - 1;
        if (last->depth == cell->depth && last->path[end] + 1 == cell->path[end] &&
            !memcmp(last->path, cell->path, end * sizeof(long))) {
            record_end[-1] = ' ';
        } else {
            for (level = 0; level <= end; level++)
                ADD(level < end ? "%ld," : "%ld:", cell->path[level]);
        }
        add_number(cell->value);
        *record_end++ = ';';
    }
}

// Logs the cells just looked at if they differ from the array's last, and gives its number.
static int log_changes(const void* address, long kind) {
    struct array* array = find(address, kind);
    unsigned long long hash = 1, bits;
    int index;
    for (index = 0; index < cell_count; index++) {
        memcpy(&bits, &cells[index].value, sizeof bits);
        hash = (hash ^ bits ^ bits >> 32) * 1099511628211ULL + cells[index].path[0];
        hash = hash * 31 + cells[index].path[cells[index].depth - 1];
    }
    if (hash != array->hash) {
        ADD("has %d ", (int)(array - arrays));
        add_cells();
        end_record();
    }
    array->hash = hash;
    cell_count = 0;
    return (int)(array - arrays);
}

void __shark_log_at(int site, const void* array, long kind, double value, const long* indexes,
                    int count) {
    int level, number = log_changes(array, kind);
    ADD("at %d %d ", site, number);
    add_number(value);
    for (level = 0; level < count; level++) ADD(" %ld", indexes[level]);
    end_record();
}

void __shark_log_bind(int site, const void* array, long kind) {
    __shark_log("bind", site, log_changes(array, kind));
}

static double number_at(const char* cell, const struct __shark_shape* shape) {
    long bytes = shape->levels[shape->depth - 1].item_bytes;
    if (shape->kind == REAL) return bytes == 4 ? *(const float*)cell : *(const double*)cell;
    if (shape->kind > 4) return __builtin_nan("");
    if (bytes <= 2) return bytes == 1 ? *(const signed char*)cell : *(const short*)cell;
    return bytes == 4 ? *(const int*)cell : *(const long long*)cell;
}

static const char* item_at(const char* items, const struct __shark_shape* shape, int level,
                           long index) {
    const char* item = items + index * shape->levels[level].item_bytes;
    int is_pointer = level + 1 < shape->depth && shape->levels[level + 1].length < 0;
    return is_pointer ? *(const char* const*)item : item;
}

static void look(const char* items, const struct __shark_shape* shape, int level, long* path) {
    long length = shape->levels[level].length, most = __shark_side + MARGIN, index;
    if (length < 0 || level == 0) {
        struct array* array = find(items, shape->levels[level].item_bytes);
        if (length >= 0) array->length = length;
        length = items ? array->length : 0;
    }
    if (shape->depth == 1 && shape->kind != RECORD) most *= most;
    for (index = 0; index < length && index < most; index++) {
        const char* item = item_at(items, shape, level, path[level] = index);
        if (level + 1 < shape->depth)
            look(item, shape, level + 1, path);
        else if (shape->kind == RECORD)
            __shark_fields(path, level + 1, item, shape->levels[level].item_bytes);
        else
            __shark_cell(path, level + 1, number_at(item, shape));
    }
}

void __shark_follow_at(int site, struct __shark_shape shape, const long* indexes, int count) {
    const char* item = (const char*)shape.base;
    long path[4];
    int level;
    for (level = 0; level < count; level++) {
        if (shape.levels[level].length < 0) {
            struct array* array = find(item, shape.levels[level].item_bytes);
            if (indexes[level] >= array->length) array->length = indexes[level] + 1;
        }
        item = item_at(item, &shape, level, indexes[level]);
    }
    look((const char*)shape.base, &shape, 0, path);
    __shark_log_at(site, shape.base, shape.levels[0].item_bytes,
                   count == shape.depth ? number_at(item, &shape) : __builtin_nan(""), indexes,
                   count);
}

void __shark_follow_now(int site, struct __shark_shape shape) {
    long path[4];
    look((const char*)shape.base, &shape, 0, path);
    __shark_log_bind(site, shape.base, shape.levels[0].item_bytes);
}
