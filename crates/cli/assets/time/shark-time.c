/* Cells that a program marks as it runs, and a thread that copies them to a file. */
#include <stdio.h>
#ifdef _WIN32
#include <windows.h>
#else
#include <pthread.h>
#include <unistd.h>
#endif

volatile int __shark_cells[256];

static void sample(void) {
    FILE* samples = fopen("shark-time.bin", "wb");
    while (samples) {
#ifdef _WIN32
        Sleep(2);
#else
        usleep(2000);
#endif
        fwrite((const void*)__shark_cells, sizeof __shark_cells, 1, samples);
        fflush(samples);
    }
}

#ifdef _WIN32
static DWORD WINAPI sampler(void* unused) {
    sample();
    return unused != NULL;
}

__attribute__((constructor)) static void start(void) { CreateThread(0, 0, sampler, 0, 0, 0); }
#else
static void* sampler(void* unused) {
    sample();
    return unused;
}

__attribute__((constructor)) static void start(void) {
    pthread_t thread;
    pthread_create(&thread, 0, sampler, 0);
}
#endif
