// Runs the candidate edits of a C or C++ solution, each in a process of its own. The solution calls
// shark_serve before its first initialiser, and that returns only in such a process.
// src/fix/trials.rs gives the protocol.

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

unsigned shark_edit;

namespace {

const char INPUT_FILE[] = "shark-input";
const char OUTPUT_FILE[] = "shark-output";
const char STEPS_FILE[] = "shark-steps";

long steps_taken;
long steps_allowed;

// Keeps the system from reporting a crash, which takes long.
void quit(int) { _exit(1); }

void save_steps() {
    if (FILE* file = fopen(STEPS_FILE, "w")) {
        fprintf(file, "%ld", steps_taken);
        fclose(file);
    }
}

// Linux flushes a file that is written over, which takes longer than a trial. Windows may not let a
// removed file be made again at once.
const char* anew(const char* name) {
#ifndef _WIN32
    remove(name);
#endif
    return name;
}

// Makes this process a trial.
void begin(unsigned edit, long steps, bool sets_pace) {
    shark_edit = edit;
    steps_allowed = steps;
    signal(SIGSEGV, quit);
    signal(SIGABRT, quit);
    signal(SIGFPE, quit);
    signal(SIGILL, quit);
    if (!freopen(INPUT_FILE, "r", stdin) || !freopen(anew(OUTPUT_FILE), "w", stdout)) quit(0);
    if (sets_pace) atexit(save_steps);
}

enum Trial { IS_THIS_PROCESS, ENDED_WELL, BROKE_DOWN };

#ifdef _WIN32
Trial start(unsigned edit, long steps, bool sets_pace) {
    char setting[64];
    sprintf(setting, "SHARK_TRIAL=%u %ld %d", edit, steps, sets_pace);
    _putenv(setting);
    static wchar_t path[32768];
    GetModuleFileNameW(NULL, path, 32768);
    return _wspawnl(_P_WAIT, path, L"trial", NULL) == 0 ? ENDED_WELL : BROKE_DOWN;
}
#else
Trial start(unsigned edit, long steps, bool sets_pace) {
    pid_t child = fork();
    if (child == 0) {
        // For what takes long or much in one step, such as a huge vector or a macro's loop.
        long micros = 200000 + steps;
        itimerval time = {{0, 0}, {micros / 1000000, static_cast<int>(micros % 1000000)}};
        setitimer(ITIMER_PROF, &time, NULL);
        rlimit memory = {256 << 20, 256 << 20};
        setrlimit(RLIMIT_DATA, &memory);
        begin(edit, steps, sets_pace);
        return IS_THIS_PROCESS;
    }
    int status = 1;
    waitpid(child, &status, 0);
    return status == 0 ? ENDED_WELL : BROKE_DOWN;
}
#endif

// Cuts what comes before `separator` off `*text`.
char* cut(char** text, const char* separator) {
    char* start = *text;
    *text += strcspn(start, separator);
    if (**text) *(*text)++ = '\0';
    return start;
}

char* read_job() {
    fseek(stdin, 0, SEEK_END);
    size_t size = ftell(stdin);
    rewind(stdin);
    char* job = static_cast<char*>(malloc(size + 1));
    job[fread(job, 1, size, stdin)] = '\0';
    return job;
}

void supply(const char* name, const char* input) {
    if (FILE* file = fopen(anew(name), "w")) {
        for (; *input; input++) fputc(*input == '/' ? '\n' : *input, file);
        fclose(file);
    }
}

// Whether the last words in the file are one of the `answers`.
bool ends_with(const char* name, const char* answers) {
    FILE* file = fopen(name, "rb");
    if (!file) return false;
    if (fseek(file, -100, SEEK_END) != 0) rewind(file);
    char words[256] = "", word[128], wanted[128];
    while (fscanf(file, "%100s", word) == 1) strcat(strcat(words, " "), word);
    fclose(file);
    for (char* rest = strcpy(wanted, answers); *rest;) {
        const char* answer = cut(&rest, "|");
        size_t before = strlen(words) - strlen(answer);
        if (strlen(words) >= strlen(answer) && strcmp(words + before, answer) == 0) return true;
    }
    return false;
}

long saved_steps() {
    long steps = 0;
    if (FILE* file = fopen(STEPS_FILE, "r")) {
        if (fscanf(file, "%ld", &steps) != 1) steps = 0;
        fclose(file);
    }
    remove(STEPS_FILE);
    return steps;
}

struct Candidate {
    unsigned edit;
    int passed;
};

}  // namespace

void shark_step() {
    if (++steps_taken > steps_allowed) quit(0);
}

bool shark_serve() {
    if (char* trial = getenv("SHARK_TRIAL")) {
        unsigned edit = strtoul(trial, &trial, 10);
        long steps = strtol(trial, &trial, 10);
        begin(edit, steps, atoi(trial));
        return true;
    }
    char* job = read_job();
    char* edits = cut(&job, "\n");
    const char* input_files = cut(&job, "\n");
    const char* output_file = cut(&job, "\n");
    Candidate* candidates = static_cast<Candidate*>(calloc(strlen(edits) + 1, sizeof(Candidate)));
    int count = 0;
    while (*edits) candidates[count++].edit = atoi(cut(&edits, " "));

    for (int number = 0; *job; number++) {
        int need = atoi(cut(&job, "\t"));
        long steps = atol(cut(&job, "\t"));
        const char* answers = cut(&job, "\t");
        const char* input = cut(&job, "\n");
        int running = 0;
        for (int i = 0; i < count; i++) running += candidates[i].passed >= need;
        if (running == 0) break;
        supply(INPUT_FILE, input);
        for (char* names = strdup(input_files); *names;) supply(cut(&names, "\t"), input);

        for (int i = 0; i < count; i++) {
            if (i > 0 && candidates[i].passed < need) continue;
            printf("\n%u %d", candidates[i].edit, number);
            fflush(stdout);
            bool sets_pace = i == 0 && count > 1;
            Trial trial = start(candidates[i].edit, i == 0 ? 8 * steps : steps, sets_pace);
            if (trial == IS_THIS_PROCESS) return true;
            if (sets_pace) steps += 4 * saved_steps();
            if (trial == ENDED_WELL &&
                ends_with(*output_file ? output_file : OUTPUT_FILE, answers)) {
                candidates[i].passed++;
                printf(" +");
            }
        }
    }
    fflush(stdout);
    _exit(0);
}
