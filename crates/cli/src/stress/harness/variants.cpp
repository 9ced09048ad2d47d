// Runs each variant on each board, in a fork that goes on to set up the solution's globals.
// program/variants.rs has the protocol.
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

namespace {
enum { MOST_KEPT = 1 << 16 };
struct Board { long steps; char *word, *input; };
/* What a fork leaves for the driver. */
struct Trip { long steps; size_t logged; char value[4096], log[MOST_KEPT]; } *trip;
char *input, printed[MOST_KEPT];

char *next_line(FILE *file) {
    char *line = NULL;
    size_t room = 0;
    return getline(&line, &room, file) > 0 ? strtok(line, "\n") : NULL;
}

void bound(int resource, rlim_t most) {
    const struct rlimit limit = {most, most};
    setrlimit(resource, &limit);
}

/* Gives a fork its standard streams. */
void enter(const Board &board) {
    input = board.input;
    FILE *given = fopen("ricochet-input", "w");
    for (char *at = input; *at; at++) fputc(*at == '|' ? '\n' : *at, given);
    fclose(given);
    if (!freopen("ricochet-input", "r", stdin) || !freopen("ricochet-output", "w", stdout)) _exit(1);
    bound(RLIMIT_FSIZE, 1 << 22);
    bound(RLIMIT_CORE, 0);
    bound(RLIMIT_CPU, 2);
}
}  // namespace

extern "C" void ricochet_tick() {
    if (trip->steps-- <= 0) _exit(1);
}

extern "C" void ricochet_log(const char *text) {
    while (*text && trip->logged < MOST_KEPT - 1) trip->log[trip->logged++] = *text++;
}

extern "C" int ricochet_begin() {
    FILE *batch = fopen("../ricochet-board", "r"), *replies = fdopen(fcntl(1, F_DUPFD, 3), "w");
    int lives, kept, count;
    if (!batch || sscanf(next_line(batch), "%d %d %d", &lives, &kept, &count) != 3) _exit(1);
    trip = (Trip *)mmap(NULL, sizeof(Trip), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    Board *boards = new Board[count];
    for (Board *board = boards; board < boards + count; board++) {
        board->steps = atol(strtok(next_line(batch), "\t"));
        board->word = strtok(NULL, "\t");
        board->input = strtok(NULL, "\t");
    }
    // A fork that ends would move the file's place.
    int *variants = new int[MOST_KEPT], total = 0;
    while (char *line = next_line(batch)) variants[total++] = atoi(line);
    fclose(batch);
    for (int *variant = variants; variant < variants + total; variant++) {
        int left = lives, status;
        for (Board *board = boards; board < boards + count && left > 0; board++) {
            trip->steps = board->steps;
            trip->logged = trip->value[0] = 0;
            fflush(replies);
            const pid_t child = fork();
            if (child == 0) return enter(*board), *variant;
            if (child < 0 || waitpid(child, &status, 0) < 0) _exit(1);
            FILE *output = fopen("ricochet-output", "r");
            printed[fread(printed, 1, kept, output)] = 0;
            fclose(output);
#ifdef RICOCHET_FUNCTION
            const char *answer = status == 0 && trip->value[0] ? trip->value : NULL;
#else
            const char *answer = status == 0 ? printed : NULL;
#endif
            char word[4096] = "";
            left -= !answer || sscanf(answer, "%4095s", word) != 1 || strcmp(word, board->word) != 0;
            fprintf(replies, "%ld\x1f%s%s\x1f%.4000s\x1f%.*s\x1f", board->steps - trip->steps, answer ? "=" : "", answer ? answer : "",
                    answer == printed ? "" : printed, (int)trip->logged < kept ? (int)trip->logged : kept, trip->log);
        }
        fputc('\x1d', replies);
    }
    fflush(replies);
    _exit(0);
}

#ifdef RICOCHET_FUNCTION
double ricochet_call(const char **rows, unsigned count, const char **text);

int main() {
    const char *rows[128], *text = NULL;
    unsigned count = 0;
    for (char *row = strtok(input, " "); row; row = strtok(NULL, " ")) rows[count++] = row;
    snprintf(trip->value, sizeof trip->value, "%.17g", ricochet_call(rows, count, &text));
    if (text) snprintf(trip->value, sizeof trip->value, "%s", text);
}
#endif
