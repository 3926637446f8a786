/* What a marked program needs of shark-time.c. */
extern volatile int __shark_cells[256];

static inline void __shark_back(const int* line) { __shark_cells[0] = *line; }
