// Stands in for GCC's catch-all header where the compiler has none that works. With SHARK_LIGHT,
// it leaves out what is slow to compile and seldom used.
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <iostream>
#include <limits>
#include <list>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#ifndef SHARK_LIGHT
#include <chrono>
#include <complex>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iterator>
#include <memory>
#include <random>
#include <sstream>
#include <unordered_map>
#include <unordered_set>
// GCC 5 and 6 take the flag for C++17, but give a lower number and lack these.
#if __cplusplus >= 201703L
#include <optional>
#include <string_view>
#endif
#endif
