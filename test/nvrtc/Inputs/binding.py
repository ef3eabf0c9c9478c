# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""A libnvrtc, Cupola's or NVIDIA's, through ctypes."""

import ctypes
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

INVALID_INPUT, INVALID_OPTION, COMPILATION, INTERNAL_ERROR = 3, 5, 6, 11


@dataclass
class Outcome:
    result: int
    log: str
    ptx: str
    cubin: bytes
    symbols: list[str]


def texts(words: Sequence[str]) -> "ctypes.Array[ctypes.c_char_p]":
    return (ctypes.c_char_p * len(words))(*(word.encode() for word in words))


class Nvrtc:
    def __init__(self, path: str) -> None:
        self.library = ctypes.CDLL(path)

    def part(self, program: ctypes.c_void_p, name: str) -> bytes:
        size = ctypes.c_size_t()
        getattr(self.library, f"nvrtcGet{name}Size")(program, ctypes.byref(size))
        buffer = ctypes.create_string_buffer(size.value)
        getattr(self.library, f"nvrtcGet{name}")(program, buffer)
        return buffer.raw

    def symbol(self, program: ctypes.c_void_p, expression: str) -> str:
        name = ctypes.c_char_p()
        self.library.nvrtcGetLoweredName(program, expression.encode(), ctypes.byref(name))
        return (name.value or b"").decode()

    def compile(
        self,
        source: str,
        *options: str,
        name: str = "program.cu",
        headers: Mapping[str, str] | None = None,
        expressions: Sequence[str] = (),
    ) -> Outcome:
        program, headers = ctypes.c_void_p(), headers or {}
        lists = texts(list(headers.values())), texts(list(headers))
        self.library.nvrtcCreateProgram(
            ctypes.byref(program), source.encode(), name.encode(), len(headers), *lists
        )
        for expression in expressions:
            self.library.nvrtcAddNameExpression(program, expression.encode())
        outcome = Outcome(
            self.library.nvrtcCompileProgram(program, len(options), texts(options)),
            self.part(program, "ProgramLog")[:-1].decode(errors="replace"),
            self.part(program, "PTX")[:-1].decode(),
            self.part(program, "CUBIN"),
            [self.symbol(program, expression) for expression in expressions],
        )
        self.library.nvrtcDestroyProgram(ctypes.byref(program))
        return outcome
