// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The calls of nvrtc.h.
#include "client.h"

#include <nvrtc.h>

#include <algorithm>
#include <atomic>
#include <map>
#include <memory>
#include <stdexcept>

struct _nvrtcProgram {
  cupola::rtc::Job job;
  cupola::rtc::Outcome outcome;
  std::string log;
  std::map<std::string, std::string, std::less<>> symbols; // by expression
  size_t size = 0;
  bool was_compiled = false, has_symbols = false;
  int (*callback)(void *, void *) = nullptr;
  void *payload = nullptr;
};

namespace {

using cupola::rtc::Texts;

constexpr size_t size_limit = size_t{256} << 20;
constexpr int architectures[] = {ARCHITECTURES};

std::atomic<size_t> pch_heap_size = size_t{256} << 20;

// Past the limit nothing more is read or kept, and the compile says why it fails.
std::string counted(const char *text, size_t &total) {
  if (total > size_limit)
    return "";
  const size_t size = strnlen(text, size_limit + 1 - total);
  total += size;
  return total > size_limit ? "" : std::string(text, size);
}

Texts counted(int count, const char *const *texts, size_t &total) {
  Texts copies;
  for (int index = 0; index < count; ++index)
    copies.push_back(counted(texts[index], total));
  return copies;
}

bool is_list(int count, const char *const *texts) {
  return count == 0 || (count > 0 && texts && std::count(texts, texts + count, nullptr) == 0);
}

template <class Work> nvrtcResult on_program(nvrtcProgram program, bool has_arguments, Work work) {
  if (!program)
    return NVRTC_ERROR_INVALID_PROGRAM;
  if (!has_arguments)
    return NVRTC_ERROR_INVALID_INPUT;
  try {
    return work();
  } catch (const std::bad_alloc &) {
    return NVRTC_ERROR_OUT_OF_MEMORY;
  }
}

using Part = std::string_view (*)(const _nvrtcProgram &);

std::string_view with_zero(const std::string &text) { return {text.c_str(), text.size() + 1}; }
std::string_view log_of(const _nvrtcProgram &program) { return with_zero(program.log); }
std::string_view ptx_of(const _nvrtcProgram &program) { return with_zero(program.outcome.ptx); }
std::string_view cubin_of(const _nvrtcProgram &program) { return program.outcome.cubin; }
std::string_view nothing_of(const _nvrtcProgram &) { return ""; }

nvrtcResult measure(nvrtcProgram program, Part part, size_t *size) {
  return on_program(program, size, [&] {
    *size = part(*program).size();
    return NVRTC_SUCCESS;
  });
}

nvrtcResult copy(nvrtcProgram program, Part part, char *buffer) {
  return on_program(program, buffer, [&] {
    part(*program).copy(buffer, std::string_view::npos);
    return NVRTC_SUCCESS;
  });
}

nvrtcResult compile(_nvrtcProgram &program, int count, const char *const *options) {
  program.was_compiled = true;
  program.has_symbols = false;
  program.outcome = {};
  program.log.clear();
  size_t size = program.size;
  program.job.options = counted(count, options, size);
  if (size > size_limit) {
    program.log =
        "nvrtc: error: the source, headers, names and options pass the limit of 256 MiB\n";
    return NVRTC_ERROR_INVALID_INPUT;
  }

  std::function<bool()> is_cancelled;
  if (program.callback)
    is_cancelled = [&] { return program.callback(program.payload, nullptr) == 1; };
  try {
    program.outcome = cupola::rtc::compile(program.job, program.log, is_cancelled);
  } catch (const std::runtime_error &error) {
    program.log = std::string("nvrtc: error: ") + error.what() + "\n";
    return NVRTC_ERROR_INTERNAL_ERROR;
  }
  for (size_t index = 0; index < program.outcome.symbols.size(); ++index)
    program.symbols[program.job.expressions[index]] = program.outcome.symbols[index];
  program.has_symbols = program.outcome.result == NVRTC_SUCCESS;
  return static_cast<nvrtcResult>(program.outcome.result);
}

} // namespace

const char *nvrtcGetErrorString(nvrtcResult result) {
#define NAME(name)                                                                                 \
  case NVRTC_##name:                                                                               \
    return "NVRTC_" #name;
  switch (result) {
    NAME(SUCCESS)
    NAME(ERROR_OUT_OF_MEMORY)
    NAME(ERROR_PROGRAM_CREATION_FAILURE)
    NAME(ERROR_INVALID_INPUT)
    NAME(ERROR_INVALID_PROGRAM)
    NAME(ERROR_INVALID_OPTION)
    NAME(ERROR_COMPILATION)
    NAME(ERROR_BUILTIN_OPERATION_FAILURE)
    NAME(ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION)
    NAME(ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION)
    NAME(ERROR_NAME_EXPRESSION_NOT_VALID)
    NAME(ERROR_INTERNAL_ERROR)
    NAME(ERROR_TIME_FILE_WRITE_FAILED)
    NAME(ERROR_NO_PCH_CREATE_ATTEMPTED)
    NAME(ERROR_PCH_CREATE_HEAP_EXHAUSTED)
    NAME(ERROR_PCH_CREATE)
    NAME(ERROR_CANCELLED)
    NAME(ERROR_TIME_TRACE_FILE_WRITE_FAILED)
  }
#undef NAME
  return "NVRTC_ERROR unknown";
}

nvrtcResult nvrtcVersion(int *major, int *minor) {
  if (!major || !minor)
    return NVRTC_ERROR_INVALID_INPUT;
  *major = CUPOLA_RUNTIME_ABI;
  *minor = CUPOLA_RUNTIME_ABI == 12 ? 9 : 0;
  return NVRTC_SUCCESS;
}

nvrtcResult nvrtcGetNumSupportedArchs(int *count) {
  if (!count)
    return NVRTC_ERROR_INVALID_INPUT;
  *count = std::size(architectures);
  return NVRTC_SUCCESS;
}

nvrtcResult nvrtcGetSupportedArchs(int *numbers) {
  if (!numbers)
    return NVRTC_ERROR_INVALID_INPUT;
  std::copy(std::begin(architectures), std::end(architectures), numbers);
  return NVRTC_SUCCESS;
}

nvrtcResult nvrtcCreateProgram(nvrtcProgram *result, const char *source, const char *name,
                               int header_count, const char *const *headers,
                               const char *const *header_names) try {
  if (!result)
    return NVRTC_ERROR_INVALID_PROGRAM;
  if (!source || !is_list(header_count, headers) || !is_list(header_count, header_names))
    return NVRTC_ERROR_INVALID_INPUT;
  auto program = std::make_unique<_nvrtcProgram>();
  program->job.source = counted(source, program->size);
  program->job.name = counted(name && *name ? name : "default_program", program->size);
  program->job.headers = counted(header_count, headers, program->size);
  program->job.header_names = counted(header_count, header_names, program->size);
  *result = program.release();
  return NVRTC_SUCCESS;
} catch (const std::bad_alloc &) {
  return NVRTC_ERROR_OUT_OF_MEMORY;
}

nvrtcResult nvrtcDestroyProgram(nvrtcProgram *program) {
  if (!program || !*program)
    return NVRTC_ERROR_INVALID_PROGRAM;
  delete *program;
  *program = nullptr;
  return NVRTC_SUCCESS;
}

nvrtcResult nvrtcCompileProgram(nvrtcProgram program, int count, const char *const *options) {
  return on_program(program, is_list(count, options),
                    [&] { return compile(*program, count, options); });
}

nvrtcResult nvrtcSetFlowCallback(nvrtcProgram program, int (*callback)(void *, void *),
                                 void *payload) {
  return on_program(program, callback, [&] {
    program->callback = callback;
    program->payload = payload;
    return NVRTC_SUCCESS;
  });
}

nvrtcResult nvrtcAddNameExpression(nvrtcProgram program, const char *expression) {
  return on_program(program, expression, [&] {
    if (program->was_compiled)
      return NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION;
    program->job.expressions.push_back(counted(expression, program->size));
    return NVRTC_SUCCESS;
  });
}

nvrtcResult nvrtcGetLoweredName(nvrtcProgram program, const char *expression, const char **symbol) {
  return on_program(program, expression && symbol, [&] {
    if (!program->has_symbols)
      return NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION;
    const auto found = program->symbols.find(expression);
    if (found == program->symbols.end())
      return NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID;
    *symbol = found->second.c_str();
    return NVRTC_SUCCESS;
  });
}

#define GETTERS(Name, part)                                                                        \
  nvrtcResult nvrtcGet##Name##Size(nvrtcProgram program, size_t *size) {                           \
    return measure(program, part, size);                                                           \
  }                                                                                                \
  nvrtcResult nvrtcGet##Name(nvrtcProgram program, char *buffer) {                                 \
    return copy(program, part, buffer);                                                            \
  }
GETTERS(ProgramLog, log_of)
GETTERS(PTX, ptx_of)
GETTERS(CUBIN, cubin_of)
GETTERS(LTOIR, nothing_of)
GETTERS(OptiXIR, nothing_of)
#if CUPOLA_RUNTIME_ABI < 13
GETTERS(NVVM, nothing_of)
#endif
#undef GETTERS

nvrtcResult nvrtcGetPCHHeapSize(size_t *size) {
  if (!size)
    return NVRTC_ERROR_INVALID_INPUT;
  *size = pch_heap_size;
  return NVRTC_SUCCESS;
}

nvrtcResult nvrtcSetPCHHeapSize(size_t size) {
  constexpr size_t page = 4096;
  pch_heap_size = (size + page - 1) / page * page;
  return NVRTC_SUCCESS;
}

nvrtcResult nvrtcGetPCHCreateStatus(nvrtcProgram program) {
  return program ? NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED : NVRTC_ERROR_INVALID_PROGRAM;
}

nvrtcResult nvrtcGetPCHHeapSizeRequired(nvrtcProgram program, size_t *size) {
  return measure(program, nothing_of, size);
}

// NVIDIA's library exports this and documents nothing of it. Here it is so that programs load.
extern "C" nvrtcResult __nvrtcCPEx() { return NVRTC_ERROR_INTERNAL_ERROR; }
