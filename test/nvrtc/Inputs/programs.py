# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""What a program and its options mean. It runs in an empty folder, with LIBRARY set."""

import os
import unittest
from pathlib import Path
from unittest import mock

from binding import COMPILATION, INVALID_INPUT, INVALID_OPTION, Nvrtc

nvrtc = Nvrtc(os.environ["LIBRARY"])
ARITHMETIC = (
    'extern "C" __global__ void k(float *p) { p[0] = p[1] * p[2] + sqrtf(p[3]) / sinf(p[4]); }'
)


class Programs(unittest.TestCase):
    def ptx(self, source, *options, **more):
        outcome = nvrtc.compile(source, *options, **more)
        self.assertEqual((outcome.result, outcome.log), (0, ""))
        return outcome.ptx

    def fails(self, result, message, source, *options, **more):
        outcome = nvrtc.compile(source, *options, **more)
        self.assertEqual((outcome.result, outcome.ptx, outcome.cubin), (result, "", b""))
        self.assertIn(message, outcome.log)

    def test_built_in_declarations(self):
        source = """
        #if !__CUDACC_RTC__ || __CUDA_ARCH__ != 800 || __CUDACC_VER_MAJOR__ < 12
        #error
        #elif __cplusplus != 201703
        #error
        #elif defined(__clang__) || defined(__GNUC__) || defined(__linux__) || __has_include(<new>)
        #error
        #endif
        typedef long long int64_t; // as PyTorch has it
        struct Pair { __device__ Pair(int x) : x(x) {} int x; };
        __global__ void k(int *p, float4 *v, cudaTextureObject_t texture) {
          for (int x : {1, 2}) atomicAdd(p, std::move(x) + std::forward<int>(x));
          assert(p != NULL);
          printf("%d", (new (p) Pair(int(clock_t(clock()))))->x);
          *v = make_float4(tex1D<float>(texture, 0), __shfl_sync(~0u, erff(*p), 0), isnan(v->x), 1);
        }"""
        ptx = self.ptx(source, "-arch=compute_80")
        for part in "__assertfail", "vprintf", "tex.1d", "shfl.sync":
            self.assertIn(part, ptx)
        self.assertNotIn("__assertfail", self.ptx(source, "-arch=compute_80", "-DNDEBUG"))
        own = "namespace std { struct move; struct initializer_list; }"
        self.ptx(own, "--builtin-move-forward=false", "--builtin-initializer-list=false")

    def test_device_headers(self):
        names = "cuda_fp4 mma cooperative_groups/reduce cuda_pipeline cuComplex cuda_runtime cuda"
        source = "".join(f"#include <{name}.h>\n" for name in names.split())
        source += "__global__ void k(half2 *p) { *p = *p * *p; }"
        # Those of a toolkit, which are for NVIDIA's compiler, come after Cupola's.
        Path("toolkit").mkdir()
        for name in "cuda_runtime_api.h", "mma.h":
            Path("toolkit", name).write_text("#error")
        self.assertIn("mul.f16x2", self.ptx(source, "-Itoolkit", "-default-device", "-arch=sm_80"))

    def test_header_names_are_text(self):
        names = ["x.h", "a/x.h", "../x.h", "/etc/x.h", "a b$(c).h", "é.h", "X.h", "raw.h"]
        headers = {name: f"#pragma once\nconst int n{at} = 0;" for at, name in enumerate(names)}
        headers["a/all.h"] = "".join(f'#include "{name}"\n' for name in names)
        headers["a/all.h"] += "\r\n#include <cuda_fp16.h>\r\n#include <x.h>"
        headers["bom.h"] = "\ufeff#if !__has_include(<a/x.h>)\n#error\n#endif"
        uses = "+".join(f"n{at}" for at in range(len(names)))
        source = f"#include <a/all.h>\n#include <bom.h>\nconst int sum = {uses};"
        self.ptx(source, headers=headers)
        headers = {"a/x.h": "\nwrong;"}
        self.fails(COMPILATION, "a/x.h:2:", "#include <a/x.h>", headers=headers)
        self.fails(COMPILATION, "-a; b\\.cu:3:", "\n\nwrong;", name="-a; b\\.cu")

    def test_headers_on_disk(self):
        Path("my, folder").mkdir()
        Path("my, folder/outer.h").write_text('#include "inner.h"')
        Path("my, folder/inner.h").write_text("#error on disk")
        source, headers = '#include "outer.h"', {"inner.h": "#define FIRST"}
        self.ptx(source, "-I my, folder", headers=headers)
        self.ptx(source + "\nFIRST", name="my, folder/k.cu", headers=headers)
        self.fails(COMPILATION, "on disk", source, "--include-path=my, folder")
        self.fails(COMPILATION, "not found", source, "-no-source-include", name="my, folder/k.cu")
        self.ptx("FIRST", "--pre-include=inner.h", headers=headers)

    def test_macros_reach_only_the_program(self):
        source = 'static_assert(x == 1 && add(PAIR) == 5 && sizeof TEXT == 8 && size == 2, "");\n'
        source += "#ifdef GONE\n#error\n#endif"
        options = ["-Dx", "-D", "add(...)=((__VA_ARGS__))", "--define-macro=PAIR=2+3"]
        self.ptx(source, *options, '-DTEXT="a, $(b)"', "-DEND=\\", "-Dsize=2", "-DGONE", "-UGONE")

    def test_default_device(self):
        source = """
        int counter;
        const int steps[] = {1, 2};
        extern "C" __device__ int printf(const char *, ...);
        struct Shape { static int count; virtual int sides() { return 3; } };
        int Shape::count = 5;
        template <class T> T twice(T x);
        template <class T> T twice(T x) { return [&] { return x + x; }(); }
        template <> char twice(char x) { return x; }
        struct Tag { explicit Tag() = default; };
        constexpr Tag tag{};
        constexpr int four() { return 4; }
        extern "C" __global__ void k(int *p) {
          __shared__ int seen[four()];
          counter = seen[*p] + twice(steps[*p]) + Shape().sides() + Shape::count;
        }"""
        ptx = self.ptx(source, "-default-device", expressions=["&counter", "&Shape::count"])
        self.assertRegex(ptx, r"\.global .* counter;")
        self.assertRegex(ptx, r"\.global .* _ZN5Shape5countE = 5;")
        self.fails(COMPILATION, "counter", source)

    def test_name_expressions(self):
        source = """
        template <class T, int N> __global__ void many(T *) {}
        static __global__ void local() {}
        __global__ void overloaded(int) {}
        __global__ void overloaded(float) {}
        template <class T> __device__ T each;
        namespace inner { static __device__ int count; __constant__ int table[2]; }
        __device__ void helper() {}
        // The source ends in a comment \\"""
        expressions = [
            "many<int, 1 + 1>",
            "&many<float2, 0>",
            "local",
            "(void (*)(float))overloaded",
        ]
        expressions += ["&each<char>", "&inner::count", "inner::table", "many<int, 2>"]
        for options in (), ("-dc",):
            outcome = nvrtc.compile(source, *options, expressions=expressions)
            self.assertEqual(outcome.symbols[0], "_Z4manyIiLi2EEvPT_", outcome.log)
            self.assertEqual(outcome.symbols[3], "_Z10overloadedf")
            for symbol in outcome.symbols:
                self.assertRegex(outcome.ptx, rf"\.(entry|global|const) (.* )?{symbol}[(;\[]")
        for wrong in (
            "helper",
            "inner::count",
            "&inner::table[1]",
            "1",
            "overloaded",
            "",
            "local), (local",
        ):
            self.fails(COMPILATION, "<name expression>", source, expressions=[wrong])

    def test_static_variables(self):
        source = "static __constant__ int table[4]; __global__ void k(int *p) { *p = table[*p]; }"
        ptx = self.ptx(source)
        self.assertRegex(ptx, r"\.const .* table\[16\];")
        self.assertIn("ld.const", ptx)

    def test_linking(self):
        source = "__device__ int elsewhere(); __device__ int spare() { return elsewhere(); }"
        self.assertNotIn("spare", self.ptx(source))
        self.assertRegex(self.ptx(source, "-rdc=true"), r"\.visible \.func .*_Z5sparev")
        source += "__global__ void k(int *p) { *p = spare(); }"
        self.fails(COMPILATION, "elsewhere", source, "-arch=sm_80")
        self.assertTrue(nvrtc.compile(source, "-arch=sm_80", "-dc").cubin)

    def test_functions_known_by_symbol(self):
        source = """
        struct Base { __device__ virtual int f() = 0; __device__ Base() { asm("" :: "l"(this)); } };
        struct Derived : Base { __device__ int f() { return 1; } };
        __global__ void k(_Complex float *z, float *x, Base **b) {
          *z = z[1] * z[2] / z[3];
          *x = __builtin_logbf(*x) + __builtin_erff(*x);
          *b = new Derived;
        }"""
        self.assertEqual(self.ptx(source, "-G").count(".extern"), 1)  # malloc
        self.assertEqual(self.ptx(source).count(".extern"), 1)
        source = """#warning once
        extern "C" __device__ float __nv_fast_sinf(float);
        __global__ void k(float *x) { *x = __nv_fast_sinf(*x) / x[1]; }"""
        outcome = nvrtc.compile(source, "--use_fast_math")
        self.assertIn("sin.approx.ftz", outcome.ptx, outcome.log)
        self.assertEqual(outcome.log.count("warning: once"), 1)

    def test_arithmetic_options(self):
        ptx = self.ptx(ARITHMETIC)
        self.assertIn("div.rn.f32", ptx)
        self.assertIn("sqrt.rn.f32", ptx)
        ptx = self.ptx(ARITHMETIC, "--use_fast_math")
        for part in "sqrt.approx.ftz", "sin.approx.ftz", "div.approx.ftz":
            self.assertIn(part, ptx)
        ptx = self.ptx(ARITHMETIC, "-ftz=true", "--prec-div=false", "--fmad=false")
        for part in "sqrt.rn.ftz", "div.full.ftz", "add.rn.ftz":
            self.assertIn(part, ptx)

    def test_debug_options(self):
        self.assertRegex(self.ptx(ARITHMETIC, "-lineinfo"), r'\.file.*program\.cu"')
        outcome = nvrtc.compile(ARITHMETIC, "-G", "-arch=sm_80", name='"é".cu')
        self.assertIn(".debug_info", outcome.ptx, outcome.log)

    def test_no_ptxas(self):
        with mock.patch.dict(os.environ, CUPOLA_PTXAS="none"):
            outcome = nvrtc.compile(ARITHMETIC, "-arch=sm_80")
            self.assertEqual(outcome.cubin, outcome.ptx.encode() + b"\0")
            outcome = nvrtc.compile(ARITHMETIC, "-arch=sm_80", "-maxrregcount=32")
            self.assertEqual(outcome.cubin[:4], b"\x50\xed\x55\xba", outcome.log)
            self.assertRegex(outcome.cubin, b"maxrregcount.32")

    def test_cache_changes_nothing(self):
        with mock.patch.dict(os.environ, CUPOLA_CACHE="off"):
            uncached = self.ptx(ARITHMETIC, "-Dx=y")
        self.assertEqual(uncached, self.ptx(ARITHMETIC, "-Dx=y"))

    def test_refusals(self):
        self.fails(INVALID_OPTION, "LTO IR", "", "-dlto")
        self.fails(INVALID_OPTION, "OptiX IR", "", "--optix-ir")
        for option in (
            "-arch=sm_91",
            "-arch=sm_80a",
            "-std=c++98",
            "-ftz=1",
            "-Xclang",
            "@file",
            "-I",
        ):
            self.fails(INVALID_OPTION, option.split("=")[-1], "", option)
        self.fails(INVALID_INPUT, "256 MiB", " " * (2**28 + 1))


unittest.main()
