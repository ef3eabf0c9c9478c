// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Each call from C, with good arguments and bad. Built against our header, the same program must pass
// on NVIDIA's library, which also has the same exports.
//
// RUN: gcc -std=c99 -Wall -Wextra -pedantic -Werror -I%cuda_path/include %s -L%cuda_path/lib64 -lnvrtc -o %t
// RUN: env LD_LIBRARY_PATH=%cuda_path/lib64 %t 2>&1 | count 0
// RUN: nm -D --defined-only %cuda_path/lib64/libnvrtc.so | cut -c18- > %t.exports
// RUN: not grep -v 'libnvrtc.so.%abi$' %t.exports
// RUN: ldd %cuda_path/lib64/libnvrtc.so | not grep -i -e libllvm -e libclang
// RUN: %if nvidia-nvrtc %{ env LD_LIBRARY_PATH=%toolkit/lib64 %t %}
// RUN: %if nvidia-nvrtc %{ nm -D --defined-only %toolkit/lib64/libnvrtc.so | cut -c18- | diff %t.exports - %}
#include <nvrtc.h>

#include <stdio.h>
#include <string.h>

static int failures;

#define CHECK(condition) (failures += !(condition) && printf("%d: %s\n", __LINE__, #condition))
#define GIVES(result, call) CHECK((call) == NVRTC_##result)

static char text[1 << 16];
static const char *const kernel = "#include \"../two.h\"\n"
                                  "template <class T> __global__ void set(T *p) { *p = TWO; }";

static nvrtcProgram program_of(const char *source) {
  const char *header = "#define TWO 2", *name = "../two.h";
  nvrtcProgram program = NULL;
  GIVES(SUCCESS, nvrtcCreateProgram(&program, source, NULL, 1, &header, &name));
  return program;
}

static void without_program(void) {
  int major = 0, minor = 0, count = 0, numbers[64] = {0};
  size_t size = 0;
  nvrtcProgram program = NULL;
  GIVES(SUCCESS, nvrtcVersion(&major, &minor));
  CHECK(major * 10 + minor == 130 || major * 10 + minor == 129);
  GIVES(ERROR_INVALID_INPUT, nvrtcVersion(NULL, &minor));
  GIVES(SUCCESS, nvrtcGetNumSupportedArchs(&count));
  GIVES(SUCCESS, nvrtcGetSupportedArchs(numbers));
  CHECK(count > 1 && numbers[count - 1] >= 90 && numbers[count] == 0);
  GIVES(ERROR_INVALID_INPUT, nvrtcGetNumSupportedArchs(NULL));
  GIVES(ERROR_INVALID_INPUT, nvrtcGetSupportedArchs(NULL));
  CHECK(strcmp(nvrtcGetErrorString(NVRTC_ERROR_CANCELLED), "NVRTC_ERROR_CANCELLED") == 0);
  CHECK(strcmp(nvrtcGetErrorString((nvrtcResult)31), "NVRTC_ERROR unknown") == 0);

  GIVES(ERROR_INVALID_PROGRAM, nvrtcCreateProgram(NULL, "", "", 0, NULL, NULL));
  GIVES(ERROR_INVALID_INPUT, nvrtcCreateProgram(&program, NULL, "", 0, NULL, NULL));
  GIVES(ERROR_INVALID_INPUT, nvrtcCreateProgram(&program, "", "", -1, NULL, NULL));
  GIVES(ERROR_INVALID_INPUT, nvrtcCreateProgram(&program, "", "", 1, NULL, NULL));
  GIVES(ERROR_INVALID_PROGRAM, nvrtcDestroyProgram(NULL));
  GIVES(ERROR_INVALID_PROGRAM, nvrtcDestroyProgram(&program));
  GIVES(ERROR_INVALID_PROGRAM, nvrtcCompileProgram(NULL, 0, NULL));
  GIVES(ERROR_INVALID_PROGRAM, nvrtcGetPTXSize(NULL, &size));
  GIVES(ERROR_INVALID_PROGRAM, nvrtcAddNameExpression(NULL, "set"));

  GIVES(SUCCESS, nvrtcSetPCHHeapSize(5000));
  GIVES(SUCCESS, nvrtcGetPCHHeapSize(&size));
  CHECK(size == 8192);
}

static void good_program(void) {
  nvrtcProgram program = program_of(kernel);
  const char *symbol = NULL, *option = "--gpu-architecture=sm_80";
  size_t size = 0;
  GIVES(ERROR_INVALID_INPUT, nvrtcAddNameExpression(program, NULL));
  GIVES(SUCCESS, nvrtcAddNameExpression(program, "set<int>"));
  GIVES(ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION,
        nvrtcGetLoweredName(program, "set<int>", &symbol));
  GIVES(SUCCESS, nvrtcGetPTXSize(program, &size));
  CHECK(size == 1);
  GIVES(ERROR_INVALID_INPUT, nvrtcCompileProgram(program, -1, NULL));

  GIVES(SUCCESS, nvrtcCompileProgram(program, 1, &option));
  GIVES(ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION, nvrtcAddNameExpression(program, "set<char>"));
  GIVES(ERROR_NAME_EXPRESSION_NOT_VALID, nvrtcGetLoweredName(program, "set<char>", &symbol));
  GIVES(SUCCESS, nvrtcGetLoweredName(program, "set<int>", &symbol));
  CHECK(symbol && strcmp(symbol, "_Z3setIiEvPT_") == 0);
  GIVES(SUCCESS, nvrtcGetPTXSize(program, &size));
  GIVES(SUCCESS, nvrtcGetPTX(program, text));
  CHECK(size == strlen(text) + 1 && strstr(text, ".entry _Z3setIiEvPT_("));
  GIVES(ERROR_INVALID_INPUT, nvrtcGetPTX(program, NULL));
  GIVES(ERROR_INVALID_INPUT, nvrtcGetPTXSize(program, NULL));
  GIVES(SUCCESS, nvrtcGetCUBINSize(program, &size));
  GIVES(SUCCESS, nvrtcGetCUBIN(program, text));
  CHECK(size > 100 && (memcmp(text, "\177ELF", 4) == 0 || strstr(text, ".target sm_80")));
  GIVES(SUCCESS, nvrtcGetProgramLogSize(program, &size));
  CHECK(size == 1);
  GIVES(SUCCESS, nvrtcGetLTOIRSize(program, &size));
  CHECK(size == 0);
  GIVES(SUCCESS, nvrtcGetOptiXIRSize(program, &size));
  CHECK(size == 0);
  GIVES(ERROR_NO_PCH_CREATE_ATTEMPTED, nvrtcGetPCHCreateStatus(program));

  option = "-arch=compute_90";
  GIVES(SUCCESS, nvrtcCompileProgram(program, 1, &option));
  GIVES(SUCCESS, nvrtcGetPTX(program, text));
  CHECK(strstr(text, ".target sm_90"));
  GIVES(SUCCESS, nvrtcDestroyProgram(&program));
  CHECK(program == NULL);
}

static int cancel(void *calls, void *reserved) { return ++*(int *)calls && !reserved; }

static void bad_programs(void) {
  nvrtcProgram program = program_of("\n__global__ void k() { missing(); }");
  const char *option = "--frobnicate";
  int calls = 0;
  GIVES(ERROR_INVALID_OPTION, nvrtcCompileProgram(program, 1, &option));
  GIVES(SUCCESS, nvrtcGetProgramLog(program, text));
  CHECK(strstr(text, option));
  GIVES(ERROR_COMPILATION, nvrtcCompileProgram(program, 0, NULL));
  GIVES(SUCCESS, nvrtcGetProgramLog(program, text));
  CHECK(strstr(text, "default_program") && strstr(text, "missing"));
  GIVES(SUCCESS, nvrtcDestroyProgram(&program));

  program = program_of(kernel);
  GIVES(ERROR_INVALID_INPUT, nvrtcSetFlowCallback(program, NULL, NULL));
  GIVES(SUCCESS, nvrtcSetFlowCallback(program, cancel, &calls));
  GIVES(ERROR_CANCELLED, nvrtcCompileProgram(program, 0, NULL));
  CHECK(calls > 0);
  GIVES(SUCCESS, nvrtcDestroyProgram(&program));
}

int main(void) {
  without_program();
  good_program();
  bad_programs();
  return failures;
}
