/* Wraps a solution in C or C++. It is apart from harness.c, whose headers could clash with the
   solution's names. */
#ifdef __cplusplus
#include <string>
#include <vector>
#endif
#include "ricochet_prelude.h"

#define main ricochet_leftover_main
#ifdef __cplusplus
#include "submitted.cpp"
#else
#include "submitted.c"
#endif

#ifdef __cplusplus
static double ricochet_value(double ricochet_number, const char **) { return ricochet_number; }
static double ricochet_value(const std::string &ricochet_words, const char **ricochet_text) {
    static std::string ricochet_kept;
    *ricochet_text = (ricochet_kept = ricochet_words).c_str();
    return 0;
}
#endif

/* Gives the number that the solution returns, or else sets the text. */
double ricochet_call(const char **ricochet_rows, unsigned ricochet_count, const char **ricochet_text) {
#ifdef __cplusplus
    std::vector<std::string> ricochet_board(ricochet_rows, ricochet_rows + ricochet_count);
    return ricochet_value(solution(ricochet_board), ricochet_text);
#else
    return solution(ricochet_rows, ricochet_count);
#endif
}
