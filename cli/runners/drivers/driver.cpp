// Calls a C++ solution. See ../function-runner.ts.
// It includes no more than every solution does, so that a global named `map` clashes with nothing,
// and it comes first, so that the solution's macros cannot touch it.
#include <pthread.h>
#include <cstdio>
#include <string>
#include <vector>

namespace gridsolve {
const size_t stack_bytes = size_t(1) << 29;

std::string json(const std::string& text) { return '"' + text + '"'; }
std::string json(const char* text) { return json(std::string(text)); }
std::string json(bool value) { return value ? "true" : "false"; }
template <class Number> std::string json(Number value) { return std::to_string(value); }
template <class Item> std::string json(const std::vector<Item>& items) {
  std::string all;
  for (Item item : items) all += (all.empty() ? "" : ",") + json(item);
  return '[' + all + ']';
}

// The first word of a call is not needed: a fresh call gets a new process.
bool read_call(std::vector<std::vector<std::string>>& boards) {
  boards.clear();
  for (int next; (next = std::getchar()) != '\n';) {
    if (next == EOF) return false;
    if (next == ' ') boards.emplace_back(1);
    else if (next == ',') boards.back().emplace_back();
    else if (!boards.empty()) boards.back().back() += char(next);
  }
  return true;
}

template <class Solution> void serve(const char* mark, Solution call) {
  std::printf("\n%s\n", mark);
  std::vector<std::vector<std::string>> boards;
  while (std::fflush(stdout) == 0 && read_call(boards)) {
#if TAKES_LIST
    std::string answer = json(call(boards));
#else
    int rows = boards[0].size(), cols = boards[0][0].size();
    std::string answer = json(call(rows, cols, boards[0]));
#endif
    std::printf("\n%s%s\n", mark, answer.c_str());
  }
}

int run_on_large_stack(void* (*work)(void*), char* mark) {
  pthread_attr_t attributes;
  pthread_t thread;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, stack_bytes);
  return pthread_create(&thread, &attributes, work, mark) || pthread_join(thread, nullptr);
}
}  // namespace gridsolve

#define main main_of_the_solution
#include "gridsolve-solution.h"
#undef main

void* gridsolve_work(void* gridsolve_mark) {
  gridsolve::serve((char*)gridsolve_mark, [](auto&... gridsolve_args) { return GRIDSOLVE_SOLUTION(gridsolve_args...); });
  return nullptr;
}

signed main(signed, char** gridsolve_argv) { return gridsolve::run_on_large_stack(gridsolve_work, gridsolve_argv[1]); }
