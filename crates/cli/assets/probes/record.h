// The probes for C and C++, which record.c completes. GCC 5 must be able to compile both.
//
// This includes nothing and has only reserved names, so that it clashes with nothing in a solution.
// An array may be gone by the next probe, so it is looked at only where the program names it.
#pragma GCC system_header

#define __SHARK_INLINE static inline __attribute__((always_inline))

// A built-in array or pointer. A length is -1 behind a pointer.
struct __shark_shape {
    const void* base;
    int depth;
    // What __builtin_classify_type says of a cell.
    int kind;
    struct {
        long length, item_bytes;
    } levels[3];
};

#ifdef __cplusplus
extern "C" {
#endif
// The grid's side, or 0 when only faults are looked for.
extern int __shark_side;
// What a number starts as if it is declared without a value.
extern int __shark_unset;
void __shark_log(const char* tag, int site, double value);
void __shark_outside(int site, int depth, long index, long length);
void __shark_read_unset(int site);
int __shark_call(int site);
void __shark_back(int site);
// A cell of the array that is being looked at, with the first `depth` indexes of `path`.
void __shark_cell(const long* path, int depth, double value);
void __shark_fields(long* path, int depth, const void* object, long bytes);
// Each of these ends the look at an array, and logs it if it has changed.
void __shark_log_at(int site, const void* array, long kind, double value, const long* indexes,
                    int count);
void __shark_log_bind(int site, const void* array, long kind);
void __shark_follow_at(int site, struct __shark_shape shape, const long* indexes, int count);
void __shark_follow_now(int site, struct __shark_shape shape);
#ifdef __cplusplus
}
#endif

__SHARK_INLINE int __shark_test(int site, int holds) {
    if (__shark_side) __shark_log("test", site, holds);
    return holds;
}

__SHARK_INLINE void __shark_put(int site) {
    if (__shark_side) __shark_log("put", site, 0);
}

__SHARK_INLINE void __shark_check(int site, long long value) {
    if (!__shark_side && value == __shark_unset) __shark_read_unset(site);
}

__SHARK_INLINE long __shark_plain_at(int site, struct __shark_shape shape, int count, long first,
                                     long second, long third) {
    // A row just past the end is an address, as in fill(a[0], a[N], 0).
#define __SHARK_BOUND(level, index)                                                          \
    if (level < count && shape.levels[level].length >= 0 &&                                  \
        (index < 0 ||                                                                        \
         index >= shape.levels[level].length + (level + 1 == count && count < shape.depth))) \
        return __shark_outside(site, level, index, shape.levels[level].length), first;
    __SHARK_BOUND(0, first) __SHARK_BOUND(1, second) __SHARK_BOUND(2, third);
    if (__shark_side) {
        const long indexes[] = {first, second, third};
        __shark_follow_at(site, shape, indexes, count);
    }
    return first;
}

#define __SHARK_LEVEL(a) \
    { __SHARK_IS_POINTER(a) ? -1L : (long)(sizeof(a) / sizeof((a)[0])), (long)sizeof((a)[0]) }
#define __SHARK_SHAPE(a, depth, cell, ...) \
    ((struct __shark_shape){(const void*)(a), depth, __builtin_classify_type(cell), {__VA_ARGS__}})
#define __SHARK_SHAPE1(a) __SHARK_SHAPE(a, 1, (a)[0], __SHARK_LEVEL(a))
#define __SHARK_SHAPE2(a) __SHARK_SHAPE(a, 2, (a)[0][0], __SHARK_LEVEL(a), __SHARK_LEVEL((a)[0]))
#define __SHARK_SHAPE3(a)                                                      \
    __SHARK_SHAPE(a, 3, (a)[0][0][0], __SHARK_LEVEL(a), __SHARK_LEVEL((a)[0]), \
                  __SHARK_LEVEL((a)[0][0]))
#define __shark_plain_now(site, shape) (__shark_side ? __shark_follow_now(site, shape) : (void)0)

#ifndef __cplusplus

#define __SHARK_IS_POINTER(a) __builtin_types_compatible_p(__typeof__(a), __typeof__(&(a)[0]))
#define __SHARK_NUMBER(x)                                                                        \
    __builtin_choose_expr(__builtin_classify_type(x) <= 4 || __builtin_classify_type(x) == 8, x, \
                          __builtin_nan(""))
#define __shark_now(site, x) (__shark_side ? __shark_log("now", site, __SHARK_NUMBER(x)) : (void)0)
#define __shark_result(site, call)          \
    ({                                      \
        __auto_type __shark_value = (call); \
        __shark_back(site);                 \
        __shark_value;                      \
    })

#else

namespace __shark {

// Of several overloads, the one with the highest rank that compiles is taken.
template <int N>
struct Rank : Rank<N - 1> {};
template <>
struct Rank<0> {};
typedef Rank<6> Best;

template <class T>
char (&pointer_test(T* const*))[2];
char pointer_test(const void*);
#define __SHARK_IS_POINTER(a) (sizeof(__shark::pointer_test(&(a))) == 2)

inline double as_double(double value) { return value; }
template <class T>
auto number(const T& value, Rank<1>) -> decltype(as_double(value)) {
    return value;
}
template <class T>
double number(const T&, Rank<0>) {
    return __builtin_nan("");
}

// How many items may be subscripted, or -1 for what is no sequence.
template <class T, decltype(sizeof 0) N>
long length(const T (&)[N], Rank<3>) {
    return N;
}
template <class A>
auto length(const A& text, Rank<2>) -> decltype(text.c_str(), 0L) {
    return -1;
}
template <class A>
auto length(const A& a, Rank<1>) -> decltype(a.front(), a[0], 0L) {
    return a.size();
}
template <class A>
long length(const A&, Rank<0>) {
    return -1;
}

// Looks at each number in a value. They are members, so that each can call all the others.
struct Look {
    long path[5];

    template <class T>
    auto at(const T& value, int depth, Rank<6>) -> decltype(as_double(value), void()) {
        __shark_cell(path, depth, value);
    }
    template <class A>
    auto at(const A& map, int depth, Rank<5>) -> decltype(typename A::mapped_type(), void()) {
        for (const auto& pair : map)
            if (depth < 3) at(pair.second, key(pair.first, depth, Best()), Best());
    }
    template <class A>
    auto at(const A& set, int depth, Rank<4>) -> decltype(set.count(*set.begin()), void()) {
        for (const auto& member : set)
            if (depth < 3) __shark_cell(path, key(member, depth, Best()), 1);
    }
    template <class A>
    auto at(const A& a, int depth, Rank<3>) -> decltype(length(a, Best()), a[0], void()) {
        long count = depth < 3 ? length(a, Best()) : 0, most = __shark_side + 8;
        if (depth == 0 && count > 0 && length(a[0], Best()) < 0) most *= most;
        for (long index = 0; index < count && index < most; index++)
            path[depth] = index, at(a[index], depth + 1, Best());
    }
    template <class P>
    auto at(const P& pair, int depth, Rank<2>) -> decltype(pair.first, pair.second, void()) {
        if (depth == 0 || depth >= 3) return;
        path[depth] = 0, at(pair.first, depth + 1, Best());
        path[depth] = 1, at(pair.second, depth + 1, Best());
    }
    template <class T>
    void at(const T& object, int depth, Rank<0>) {
        if (depth > 0 && __is_class(T) && __is_trivially_copyable(T))
            __shark_fields(path, depth, &object, sizeof object);
    }

    template <class P>
    auto key(const P& pair, int depth, Rank<1>) -> decltype(pair.first, 0) {
        return key(pair.second, key(pair.first, depth, Rank<0>()), Rank<0>());
    }
    template <class T>
    int key(const T& value, int depth, Rank<0>) {
        double index = number(value, Best());
        path[depth] = index == index ? (long)index : -1;
        return depth + 1;
    }
};

// Checks each index in turn, and finds the number that they lead to. False if one is out of range.
template <class A>
bool walk(int, const A& item, double& value, int, Rank<1>) {
    value = number(item, Best());
    return true;
}
template <class A, class I, class... Rest>
bool walk(int, const A&, double&, int, Rank<0>, const I&, const Rest&...) {
    return true;
}
template <class A, class I, class... Rest>
auto walk(int site, const A& a, double& value, int depth, Rank<1>, const I& index,
          const Rest&... rest) -> decltype(a[0], as_double(index), true) {
    long size = length(a, Best()), at = (long)index;
    if (size < 0) return true;
    if (at < 0 || at >= size) return __shark_outside(site, depth, at, size), false;
    return walk(site, a[at], value, depth + 1, Rank<1>(), rest...);
}

template <class A>
__attribute__((noinline)) void look(const A& a) {
    Look().at(a, 0, Best());
}

template <class A>
auto now(int site, const A& value, Rank<2>) -> decltype(as_double(value), void()) {
    __shark_log("now", site, value);
}
template <class A>
void now(int site, const A& a, Rank<0>) {
    look(a);
    __shark_log_bind(site, &a, -(long)sizeof a);
}

}  // namespace __shark

template <class A, class I, class... Rest>
inline I __shark_at(int site, const A& a, I first, const Rest&... rest) {
    double value = __builtin_nan("");
    if (__shark::walk(site, a, value, 0, __shark::Rank<1>(), first, rest...) && __shark_side) {
        __shark::Look indexes;
        int count = indexes.key(first, 0, __shark::Best());
        int in_order[] = {0, (count = indexes.key(rest, count, __shark::Rank<0>()))...};
        (void)in_order;
        __shark::look(a);
        __shark_log_at(site, &a, -(long)sizeof a, value, indexes.path, count);
    }
    return first;
}

template <class A>
inline void __shark_now(int site, const A& value) {
    if (__shark_side) __shark::now(site, value, __shark::Best());
}

template <class T>
inline T __shark_result(int site, T&& result) {
    __shark_back(site);
    return static_cast<T&&>(result);
}

#endif
