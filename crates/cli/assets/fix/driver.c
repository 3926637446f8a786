// Runs the candidate edits of a C or C++ solution, each in a process of its own. The solution calls
// shark_serve before its first initialiser, and that returns only in such a process.
// It is compiled in the solution's language. src/fix/batch.rs gives the protocol.

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <process.h>
#include <windows.h>
#else
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

#define INPUT_FILE "shark-input"
#define OUTPUT_FILE "shark-output"
#define STEPS_FILE "shark-steps"
#define DIGITS "0123456789"

enum { KEPT = 200 };
enum Trial { IS_THIS_PROCESS, ENDED_WELL, BROKE_DOWN };

unsigned shark_edit;
static long steps_taken;
static long steps_allowed;

// Keeps the system from reporting a crash, which takes long.
static void quit(int cause) { _exit(cause + 1); }

static void save_steps(void) {
    FILE* file = fopen(STEPS_FILE, "w");
    if (!file) return;
    fprintf(file, "%ld", steps_taken);
    fclose(file);
}

static long saved_steps(void) {
    long steps = 0;
    FILE* file = fopen(STEPS_FILE, "r");
    if (!file) return 0;
    if (fscanf(file, "%ld", &steps) != 1) steps = 0;
    fclose(file);
    remove(STEPS_FILE);
    return steps;
}

// Linux flushes a file that is written over, which takes longer than a trial. Windows may not let a
// removed file be made again at once.
static const char* anew(const char* name) {
#ifndef _WIN32
    remove(name);
#endif
    return name;
}

// Makes this process a trial.
static void begin(unsigned edit, long steps) {
    shark_edit = edit;
    steps_allowed = steps;
    signal(SIGSEGV, quit);
    signal(SIGABRT, quit);
    signal(SIGFPE, quit);
    signal(SIGILL, quit);
    if (!freopen(INPUT_FILE, "r", stdin) || !freopen(anew(OUTPUT_FILE), "w", stdout)) quit(0);
    if (edit == 0) atexit(save_steps);
}

#ifdef _WIN32
static enum Trial start(unsigned edit, long steps) {
    char setting[64];
    sprintf(setting, "SHARK_TRIAL=%u %ld", edit, steps);
    _putenv(setting);
    static wchar_t path[32768];
    GetModuleFileNameW(NULL, path, 32768);
    return _wspawnl(_P_WAIT, path, L"trial", NULL) == 0 ? ENDED_WELL : BROKE_DOWN;
}
#else
static enum Trial start(unsigned edit, long steps) {
    pid_t child = fork();
    if (child == 0) {
        // For what takes long or much in one step, such as a huge vector or a macro's loop.
        long micros = 200000 + steps;
        struct itimerval time = {{0, 0}, {micros / 1000000, (int)(micros % 1000000)}};
        setitimer(ITIMER_PROF, &time, NULL);
        // For what blocks. A busy computer must not be taken for that.
        alarm(2 + micros / 100000);
        struct rlimit memory = {256 << 20, 256 << 20};
        setrlimit(RLIMIT_DATA, &memory);
        begin(edit, steps);
        return IS_THIS_PROCESS;
    }
    int status = 1;
    waitpid(child, &status, 0);
    return status == 0 ? ENDED_WELL : BROKE_DOWN;
}
#endif

// Cuts what comes before `separator` off `*text`.
static char* cut(char** text, const char* separator) {
    char* start = *text;
    *text += strcspn(start, separator);
    if (**text) *(*text)++ = '\0';
    return start;
}

static char* read_job(void) {
    fseek(stdin, 0, SEEK_END);
    size_t size = ftell(stdin);
    rewind(stdin);
    char* job = (char*)malloc(size + 1);
    job[fread(job, 1, size, stdin)] = '\0';
    return job;
}

static void supply(const char* name, const char* input) {
    FILE* file = fopen(anew(name), "w");
    if (!file) return;
    for (; *input; input++) fputc(*input == '/' ? '\n' : *input, file);
    fclose(file);
}

// The start and the end of a file.
static const char* both_ends(const char* name) {
    static char text[2 * KEPT + 1];
    FILE* file = fopen(name, "rb");
    if (!file) return "";
    size_t size = fread(text, 1, 2 * KEPT, file);
    if (size == 2 * KEPT && fseek(file, -KEPT, SEEK_END) == 0) {
        size = KEPT + fread(text + KEPT, 1, KEPT, file);
    }
    fclose(file);
    text[size] = '\0';
    return text;
}

// Whether the numbers of `wanted`, up to a `|`, are among those of `output`, in order.
static int holds(const char* output, const char* wanted) {
    while (*wanted && *wanted != '|') {
        output += strcspn(output, DIGITS);
        size_t length = strspn(output, DIGITS);
        if (length == 0) return 0;
        size_t due = strcspn(wanted, " |");
        if (*wanted == '?' || (due == length && strncmp(output, wanted, length) == 0)) {
            wanted += due + (wanted[due] == ' ');
        }
        output += length;
    }
    return 1;
}

static int holds_any(const char* output, const char* wanted) {
    const char* next = strchr(wanted, '|');
    return holds(output, wanted) || (next && holds_any(output, next + 1));
}

void shark_step(void) {
    if (++steps_taken > steps_allowed) quit(0);
}

int shark_serve(void) {
    char* setting = getenv("SHARK_TRIAL");
    if (setting) {
        unsigned edit = strtoul(setting, &setting, 10);
        begin(edit, atol(setting));
        return 0;
    }
    char* job = read_job();
    char* listed = cut(&job, "\n");
    const char* input_files = cut(&job, "\n");
    const char* output_file = cut(&job, "\n");
    unsigned* edits = (unsigned*)calloc(strlen(listed) + 1, sizeof(unsigned));
    int* passed = (int*)calloc(strlen(listed) + 1, sizeof(int));
    int count = 0;
    while (*listed) edits[count++] = atoi(cut(&listed, " "));

    int most_passed = 0;
    for (int number = 0; *job; number++) {
        int need = atoi(cut(&job, "\t"));
        long steps = atol(cut(&job, "\t"));
        const char* wanted = cut(&job, "\t");
        const char* input = cut(&job, "\n");
        if (most_passed < need) break;
        supply(INPUT_FILE, input);
        for (char* names = strdup(input_files); *names;) supply(cut(&names, "\t"), input);

        for (int i = 0; i < count; i++) {
            if (passed[i] < need) continue;
            printf("\x1e%u %d", edits[i], number);
            fflush(stdout);
            enum Trial trial = start(edits[i], steps);
            if (trial == IS_THIS_PROCESS) return 0;
            const char* output = both_ends(*output_file ? output_file : OUTPUT_FILE);
            printf(" %d %ld %s", trial == ENDED_WELL, edits[i] ? 0 : saved_steps(), output);
            if (holds_any(output, wanted) && ++passed[i] > most_passed) most_passed++;
        }
    }
    fflush(stdout);
    _exit(0);
}
