// Linked into a program, runs it on every input in the folder that INPUTS names, as `batch.rs`
// describes. Each run is a child process, which returns from here into the program's main.

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

__attribute__((constructor)) static void run_on_every_input(void) {
    for (int number = 0;; number++) {
        char path[4096];
        struct stat file;
        snprintf(path, sizeof path, "%s/%d", getenv("INPUTS"), number);
        if (stat(path, &file) != 0) _exit(0);
        if (fork() == 0) {
            struct itimerval limit = {{0, 0}, {1 + file.st_size / 5000, 0}};
            setitimer(ITIMER_VIRTUAL, &limit, NULL);
            if (!freopen(path, "r", stdin)) _exit(1);
            return;
        }
        int status;
        if (wait(&status) < 0 || status != 0 || write(STDOUT_FILENO, "@\n", 2) != 2) _exit(1);
    }
}
