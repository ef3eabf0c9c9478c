# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""fuzz.py SEED ROUNDS CLANG...: seeded trials of the leniencies that read tokens and text.

Odd spellings must give the code of the plain ones, and broken programs an error and no crash.
"""

import random
import re
import subprocess
import sys

PRELUDE = """
#define __host__ __attribute__((__host__))
#define __device__ __attribute__((__device__))
#define __global__ __attribute__((__global__))
#define __shared__ __attribute__((__shared__))
using size_t = unsigned long;
using cudaStream_t = struct Stream *;
struct dim3 { unsigned x, y, z; dim3(unsigned x = 1, unsigned y = 1) : x(x), y(y), z(1) {} };
extern "C" int __cudaPushCallConfiguration(dim3, dim3, size_t = 0, cudaStream_t = 0);
extern "C" int cudaConfigureCall(dim3, dim3, size_t = 0, cudaStream_t = 0);
extern "C" int cudaLaunchKernel(const void *, dim3, dim3, void **, size_t, cudaStream_t);
template <class T> struct Box {};
template <class T> constexpr int size() { return 3; }
template <class T> __global__ void kernel(int) {}
"""
LOOSE = """
struct Best { int at = 1; template <int I> __device__ int get(int); struct In {}; };
template <class T> __device__ int loose(T t) { T::In(); return t.get<1>(2); }
template int loose<Best>(Best);
template <class T> struct Late { __device__ Late(T t) : n{t.put<1>(0)} {} int n; };
struct Puts { template <int I> __device__ int put(int) { return I; } };
__host__ __device__ int both(int);
int both(int n) { return n; }
template <class T> __host__ __device__ T pick();
template <> int pick<int>() { return 1; }
__global__ void run(int *p) {
  __shared__ alignas(8) Best best;
  typeof(*p) n = loose(best);
  _Pragma("unroll 1-2") for (; n;) n = Late<Puts>(Puts()).n + [&] { return both(n); }();
  asm("mov%2 %0, %laneid;" : "=r"(*p) : "r"(n) "C"(".u32"));
}
void start(int *p) { run << <{1, 2}, sizeof(loose(Best())) >> >(p); }
"""
WORDS = re.findall(r'".*?"|\w+|::|<<|>>|\S', LOOSE)
STRICT = "-fplugin-arg-cupola-strict"


def build(side: str, source: str, *flags: str) -> tuple[int, str]:
    """The exit status, and the IR or the errors."""
    command = [*sys.argv[3:], "-nocudainc", "-nocudalib", f"--cuda-{side}-only", "-w", "-S"]
    command += ["-emit-llvm", "-O0", "-fno-crash-diagnostics", "-o", "-", "-", *flags]
    done = subprocess.run(
        command, input=PRELUDE + source, capture_output=True, text=True, timeout=60, check=False
    )
    return done.returncode, done.stderr or re.sub(r"(?m)^!.*|, !srcloc !\d+", "", done.stdout)


def expect_same(side: str, pairs: list[tuple[str, str]], frame: str) -> None:
    odd, plain = (frame.replace("@", "\n".join(lines)) for lines in zip(*pairs, strict=True))
    expected = build(side, plain, STRICT)
    assert expected[0] == 0, expected[1]
    assert build(side, plain) == expected, f"the plain spelling has changed:\n{plain}"
    assert build(side, odd) == expected, f"the odd spelling differs:\n{odd}"


def launch(rng: random.Random) -> tuple[str, str]:
    def gap() -> str:
        return rng.choice([" ", "\n", "\r\n", "\t", "/* >>> */", " // <<<\n"])

    def size() -> tuple[str, str]:
        text = rng.choice(["n >> 1", "(n > 2)", "1 << n", "size<Box<Box<int> > >()", '">> >"[n]'])
        if rng.random() < 0.3:
            return f"{{unsigned({text}), 2}}", f"dim3{{unsigned({text}), 2}}"
        return text, text

    name = rng.choice(["kernel<int>", "kernel<Box<int> >", "(kernel<char>)"])
    grid, block = size(), size()
    opening = rng.choice(["<<<", f"<<{gap()}<"])
    closing = rng.choice([">>>", f">>{gap()}>", f">{gap()}>>", f">{gap()}>{gap()}>"])
    return (
        f"{name}{gap()}{opening}{grid[0]}, {block[0]} {closing}{gap()}(n << 1);",
        f"{name}<<<{grid[1]}, {block[1]}>>>(n << 1);",
    )


def asm(rng: random.Random) -> tuple[str, str]:
    stray = [(f"%{name} ", f"%%{name} ") for name in ("laneid", "tid.x", "p", "rd1", "envreg3")]
    same = [
        (text, text) for text in ("%0 ", "%1 ", "%%r1 ", "%[b] ", "\\n\\t", '\\"', "\\\\", "{}")
    ]
    odd, plain = map("".join, zip(*rng.choices(stray + same, k=rng.randint(1, 8)), strict=True))
    odd = re.sub("%", lambda _: rng.choice(["%", "%", '%" "']), odd)
    return (
        f'asm volatile("{odd}" :: "r"(n) {rng.choice(["", ","])} [b] "r"((n)));',
        f'asm volatile("{plain}" :: "r"(n), [b] "r"((n)));',
    )


def break_program(rng: random.Random) -> str:
    words = list(WORDS)
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(words))
        words[at : at + rng.randint(0, 2)] = rng.choices(WORDS, k=rng.randint(0, 2))
    return " ".join(words[: rng.choice([None, None, None, rng.randrange(len(words))])])


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    expect_same("host", [launch(rng) for _ in range(200)], "void start(int n) {\n@\n}")
    expect_same("device", [asm(rng) for _ in range(200)], "__global__ void run(int n) {\n@\n}")
    for side in ("host", "device"):
        status, text = build(side, LOOSE)
        assert status == 0, text
        for _ in range(int(sys.argv[2])):
            source = break_program(rng)
            status, text = build(side, source)
            assert status == 0 or (status == 1 and "Stack dump" not in text), f"{text}\n{source}"


main()
