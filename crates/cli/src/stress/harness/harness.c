/* Calls a solution for each board, in a fork. This is both C and C++. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#ifdef _WIN32
#define NOWHERE "NUL"
#else
#include <fcntl.h>
#include <sys/wait.h>
/* A global variable of the solution could replace `dup` itself at link time. */
#define dup(file) fcntl(file, F_DUPFD, 3)
#define NOWHERE "/dev/null"
#endif

/* The exit code of a fork that has replied. */
enum { ANSWERED = 113 };

double ricochet_call(const char **rows, unsigned count, const char **text);

static void answer(char *line, FILE *replies) {
    const char *rows[128] = {0}, *text = NULL;
    unsigned count = 0;
    /* Each row is a writable block of its own, since some solutions mark the board. */
    for (char *row = strtok(line, " \r\n"); row; row = strtok(NULL, " \r\n")) rows[count++] = strdup(row);
    double value = ricochet_call(rows, count, &text);
    if (text) fprintf(replies, "@ricochet-answer@%s\n", text);
    else fprintf(replies, "@ricochet-answer@%.17g\n", value);
    fflush(replies);
}

int main(void) {
    static char line[1 << 14];
    FILE *boards = fdopen(dup(0), "r"), *replies = fdopen(dup(1), "w");
    if (!boards || !replies || !freopen(NOWHERE, "r", stdin) || !freopen(NOWHERE, "w", stdout)) return 1;
    while (fgets(line, sizeof line, boards)) {
#ifdef _WIN32
        answer(line, replies);
        break;
#else
        int status;
        pid_t child = fork();
        if (child == 0) {
            answer(line, replies);
            _exit(ANSWERED);
        }
        if (child < 0 || waitpid(child, &status, 0) < 0) {
            perror("fork");
            return 1;
        }
        if (WIFSIGNALED(status)) raise(WTERMSIG(status));
        if (WEXITSTATUS(status) != ANSWERED) _exit(WEXITSTATUS(status));
#endif
    }
    return 0;
}
