/* Wraps a solution in C or C++. It is apart from harness.c, whose headers could clash with the
   solution's names. */
#ifdef __cplusplus
#include <string>
#include <vector>
#endif

#define main ricochet_leftover_main
#ifdef __cplusplus
#include "submitted.cpp"
#else
#include "submitted.c"
#endif

double ricochet_call(const char **ricochet_rows, unsigned ricochet_count) {
#ifdef __cplusplus
    std::vector<std::string> ricochet_board(ricochet_rows, ricochet_rows + ricochet_count);
    return solution(ricochet_board);
#else
    return solution(ricochet_rows, ricochet_count);
#endif
}
