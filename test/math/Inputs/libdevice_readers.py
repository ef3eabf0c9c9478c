# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Makes a kernel for each function of libdevice, given the assembly that Clang wrote for it.

libdevice_readers.py TEXT.ll                       prints them for today's LLVM
libdevice_readers.py TEXT.ll BITCODE libnvvm.so    has NVIDIA's libNVVM compile them, as Numba does
"""

import ctypes
import re
import sys
from pathlib import Path

DEFINITION = re.compile(r"^define .*?(\w+) @(__nv_\w+)\((.*)\)", re.MULTILINE)
TARGET = """target triple = "nvptx64-nvidia-cuda"
target datalayout = "e-p:64:64:64-i1:8:8-i8:8:8-i16:16:16-i32:32:32-i64:64:64-i128:128:128-\
f32:32:32-f64:64:64-v16:16:16-v32:32:32-v64:64:64-v128:128:128-n16:32:64"
"""


def kernels(text: str) -> tuple[str, int]:
    """They are in LLVM 7's syntax, whose pointers have types."""
    lines, marks = [], []
    for result, name, parameters in DEFINITION.findall(text):
        types = [parameter.split()[0] for parameter in parameters.split(",")]
        real = "float" if "float" in (result, *types) else "double"
        pointee = "i32" if re.search("frexp|remquo", name) else "i8" if "nan" in name else real
        types = [f"{pointee}*" if each == "ptr" else each for each in types]
        arguments = ", ".join(f"{each} %a{index}" for index, each in enumerate(types))
        call = f"call {result} @{name}({arguments})"
        out = "i8*" if result == "void" else f"{result}*"
        body = call if result == "void" else f"%r = {call}\n store {result} %r, {out} %out"
        lines.append(f"declare {result} @{name}({', '.join(types)})")
        lines.append(f"define void @k{name}({out} %out, {arguments}) {{\n {body}\n ret void\n}}")
        marks.append(f'!{{void ({out}, {", ".join(types)})* @k{name}, !"kernel", i32 1}}')
    lines += [f"!{index} = {mark}" for index, mark in enumerate([*marks, "!{i32 2, i32 0}"])]
    lines.append(f"!nvvm.annotations = !{{{', '.join(f'!{n}' for n in range(len(marks)))}}}")
    lines.append(f"!nvvmir.version = !{{!{len(marks)}}}")
    return "\n".join(lines), len(marks)


def compile_with(nvvm: ctypes.CDLL, source: bytes, library: bytes, options: list[bytes]) -> str:
    program, size = ctypes.c_void_p(), ctypes.c_size_t()
    nvvm.nvvmCreateProgram(ctypes.byref(program))
    nvvm.nvvmAddModuleToProgram(program, source, ctypes.c_size_t(len(source)), b"kernels")
    nvvm.nvvmLazyAddModuleToProgram(program, library, ctypes.c_size_t(len(library)), b"libdevice")
    failed = nvvm.nvvmCompileProgram(program, len(options), (ctypes.c_char_p * 9)(*options))
    part = "ProgramLog" if failed else "CompiledResult"
    getattr(nvvm, f"nvvmGet{part}Size")(program, ctypes.byref(size))
    text = ctypes.create_string_buffer(size.value)
    getattr(nvvm, f"nvvmGet{part}")(program, text)
    assert not failed, text.value.decode()
    return text.value.decode()


def main() -> None:
    source, count = kernels(Path(sys.argv[1]).read_text())
    assert count >= 349, count
    if len(sys.argv) == 2:
        print(source)
        return
    options = [option.encode() for option in sys.argv[4:]]
    library = Path(sys.argv[2]).read_bytes()
    ptx = compile_with(ctypes.CDLL(sys.argv[3]), (TARGET + source).encode(), library, options)
    assert ptx.count(".entry") == count and ".extern" not in ptx, re.findall(r"\.extern.*", ptx)
    print(ptx)


main()
