// Calls a C++ solution once: a new process each time, so that nothing carries over. See ../driven.ts.
// It includes no more than every solution does, so that a global named `map` clashes with nothing,
// and it comes first, so that the solution's macros cannot touch it.
#include <cstdio>
#include <string>
#include <vector>

namespace gridsolve {
std::string text(const std::string& answer) { return answer; }
std::string text(long long answer) { return std::to_string(answer); }
template <class T> std::string text(const std::vector<T>& answers) {
  std::string all;
  for (auto answer : answers) all += text(answer) + " ";
  return all;
}

template <class Solution> int drive(const char* mark, Solution call) {
  std::printf("\n%s\n", mark);
  std::fflush(stdout);
  std::vector<std::vector<std::string>> boards(1, std::vector<std::string>(1));
  for (int next; (next = std::getchar()) != '\n' && next != EOF;) {
    if (next == ' ') boards.emplace_back(1);
    else if (next == ',') boards.back().emplace_back();
    else boards.back().back() += char(next);
  }
#if TAKES_LIST
  std::string answer = text(call(boards));
#else
  int rows = boards[0].size(), cols = boards[0][0].size();
  std::string answer = text(call(rows, cols, boards[0]));
#endif
  std::printf("\n%s%s\n", mark, answer.c_str());
  return std::fflush(stdout);
}
}  // namespace gridsolve

#define main main_of_the_solution
#include "solution.cpp"
#undef main

signed main(signed, char** gridsolve_argv) {
  return gridsolve::drive(gridsolve_argv[1], [](auto&... gridsolve_args) { return solution(gridsolve_args...); });
}
