// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Makes every call that libcudart exports, and prints a line of what reached the driver.
//
// A line is that of a thread on device 1. The call is also made on device 0, with a driver that
// fails, and with no context; a note in brackets marks each case where it is not like most calls.
#include "../program.h"
#include "examples.h"
#include "results.h"

#include <cuda_gl_interop.h>

#include <algorithm>
#include <cstdio>
#include <dlfcn.h>
#include <iterator>
#include <sstream>
#include <thread>

namespace {

using std::string;

string show(cudaError_t status) {
  return status == cudaSuccess ? "" : string(" -> ") + cudaGetErrorName(status);
}
string show(const char *text) { return string(" -> ") + text; }
string show(cudaChannelFormatDesc channels) { return " -> " + results::show(&channels); }

// The memory behind an argument that a call may write to.
struct Output {
  string name;
  const void *block = nullptr;
  string (*show)(const void *) = nullptr;
  string before;
};

template <class T> Output output(const string &name, T argument) {
  using Object = std::remove_pointer_t<T>;
  if constexpr (std::is_pointer_v<T> && !std::is_function_v<Object> && !std::is_const_v<Object>) {
    const auto show = [](const void *block) {
      return results::show(static_cast<const Object *>(block));
    };
    if (argument)
      return {name, argument, show, show(argument)};
  }
  return {};
}

string changes(const std::vector<Output> &outputs) {
  string text;
  for (const Output &output : outputs)
    if (output.block && output.show(output.block) != output.before)
      text += " " + output.name + "=" + output.show(output.block);
  return text;
}

struct Arguments;

struct Export {
  const char *symbol;
  // Their names, in brackets.
  const char *parameters;
  // Makes the call, and says what it returned.
  string (*call)(void *address, Arguments &args);
};

// Makes the arguments of one call, in order, and sees what becomes of them.
struct Arguments {
  string symbol;
  std::vector<string> names;
  int device;
  std::vector<Output> outputs{};

  template <class T> T next() {
    const string &name = names[outputs.size()];
    const T argument = examples::argument<T>({symbol, name, device});
    outputs.push_back(output(name, argument));
    return argument;
  }
};

// A constructor, since only braces fix the order in which arguments are made.
template <class Result, class... Params> struct Called {
  Result result;
  Called(void *address, Params... args)
      : result(reinterpret_cast<Result (*)(Params...)>(address)(args...)) {}
};

template <class Result, class... Params> string call(void *address, Arguments &args) {
  return show(Called<Result, Params...>{address, args.next<Params>()...}.result);
}

template <class Result, class... Params> constexpr auto caller(Result (*)(Params...)) {
  return call<Result, Params...>;
}

std::vector<string> names_in(string list) {
  std::replace_if(list.begin(), list.end(), [](char c) { return std::strchr("(,)", c); }, ' ');
  std::istringstream words(list);
  return {std::istream_iterator<string>(words), {}};
}

struct Outcome {
  string gave;
  std::vector<recorder::Call> calls;
  int device_after;
  cudaError_t last_error;
};

constexpr int no_device = -1;

Outcome run(const Export &which, int device, cudaError_t driver_result = cudaSuccess) {
  Outcome outcome{};
  std::thread([&] {
    recorder::restart(cudaSuccess);
    if (device != no_device)
      cudaSetDevice(device);
    recorder::restart(driver_result);
    void *address = dlsym(RTLD_DEFAULT, which.symbol);
    Arguments args{which.symbol, names_in(which.parameters), std::max(device, 0)};
    outcome.gave = address ? which.call(address, args) : " is not exported";
    outcome.gave += changes(args.outputs);
    outcome.calls = recorder::calls();
    outcome.device_after = recorder::current_device();
    outcome.last_error = cudaGetLastError();
  }).join();
  return outcome;
}

// A long run of calls to one function is shown by its first.
string show(const std::vector<recorder::Call> &calls) {
  string text;
  for (auto call = calls.begin(); call != calls.end();) {
    const auto end = std::find_if(call, calls.end(),
                                  [&](const auto &next) { return next.symbol != call->symbol; });
    text += " " + call->symbol + "(" + call->arguments + ")";
    text += end - call > 3 ? "..." : "";
    call = end - call > 3 ? end : call + 1;
  }
  return text;
}

bool stays_on(int device, const Outcome &outcome) {
  return outcome.device_after == device &&
         std::all_of(outcome.calls.begin(), outcome.calls.end(),
                     [&](const recorder::Call &call) { return call.device == device; });
}

string describe(const Export &which) {
  const Outcome first = run(which, 0);
  const Outcome second = run(which, 1);
  string line = which.symbol + (":" + show(second.calls) + second.gave);
  if (!stays_on(0, first) || !stays_on(1, second))
    line += " [leaves the device]";
  if (!std::equal(first.calls.begin(), first.calls.end(), second.calls.begin(), second.calls.end(),
                  [](const auto &a, const auto &b) { return a.symbol == b.symbol; }))
    line += " [differs on device 0]";
  const Outcome failed = run(which, 1, cudaErrorLaunchFailure);
  const bool reported = failed.gave.rfind(show(cudaErrorLaunchFailure), 0) == 0 &&
                        failed.last_error == cudaErrorLaunchFailure;
  if (!failed.calls.empty() && !reported)
    line += " [hides a failure]";
  if (run(which, no_device).device_after == no_device)
    line += " [starts no context]";
  return line;
}

} // namespace

int main() {
#define CALL(symbol, Result, parameters, arguments)                                                \
  {#symbol, #arguments, caller(static_cast<Result(*) parameters>(nullptr))},
  static constexpr Export exports[] = {
#include "runtime.def"
  };

  Program program(nullptr);
  program.add_kernel(*static_cast<const Stub *>(recorder::kernel_address()), "kernel");
  program.add_variable(const_cast<void *>(recorder::variable_address()), "variable");
  // The code is loaded first, so that no line depends on those before it.
  cudaKernel_t kernel = nullptr;
  if (cudaGetKernel(&kernel, recorder::kernel_address()) != cudaSuccess)
    return 1;

  std::vector<string> lines;
  for (const Export &which : exports)
    lines.push_back(describe(which));
  std::sort(lines.begin(), lines.end());
  for (const string &line : lines)
    std::puts(line.c_str());
}
