/* What a marked program needs of shark-time.c. */
extern volatile int shark_time_cells[256];

static inline void shark_time_back(const int* line) { shark_time_cells[0] = *line; }
