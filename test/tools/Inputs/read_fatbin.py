# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Prints a line for each entry of a fatbin."""

import struct
import sys
from pathlib import Path

data = Path(sys.argv[1]).read_bytes()
magic, version, offset, size = struct.unpack_from("<IHHQ", data)
assert (magic, version, offset + size) == (0xBA55ED50, 1, len(data))
while offset < len(data):
    kind, _, header, payload, _, descriptor, minor, major, sm, _, _, flags = struct.unpack_from(
        "<HHIQIIHHIIIQ", data, offset
    )
    extra = b""
    if descriptor:
        start, length = struct.unpack_from("<II", data, offset + descriptor)
        extra = data[offset + start : offset + start + length]
    assert payload % 8 == 0
    assert kind == 2 or flags & 0x8000 or data[offset + header + payload - 1] == 0
    name = {1: "ptx", 2: "elf"}[kind]
    print(f"{name} sm={sm} version={major}.{minor} flags={flags:#x} header={header} {extra}")
    offset += header + payload
