# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Prints the strings in each fatbin that the named files hold, with its images decompressed."""

import ctypes
import re
import struct
import sys
from collections.abc import Iterator
from pathlib import Path


def decompress(frame: bytes, size: int) -> bytes:
    image = ctypes.create_string_buffer(size)
    sizes = ctypes.c_size_t(size), ctypes.c_size_t(len(frame))
    assert ctypes.CDLL("libzstd.so.1").ZSTD_decompress(image, sizes[0], frame, sizes[1]) == size
    return image.raw


def parts(data: bytes) -> Iterator[bytes]:
    for fatbin in re.finditer(struct.pack("<IHH", 0xBA55ED50, 1, 16), data):
        offset = fatbin.start() + 16
        end = offset + struct.unpack_from("<Q", data, fatbin.end())[0]
        while offset < end <= len(data):
            header, payload, compressed, size = struct.unpack_from("<4xIQI36xQ", data, offset)
            assert header >= 64
            yield data[offset + 64 : offset + header]
            image = data[offset + header : offset + header + payload]
            yield decompress(image[:compressed], size) if compressed else image
            offset += header + payload


for name in sys.argv[1:]:
    for part in parts(Path(name).read_bytes()):
        for string in re.findall(rb"[\t -~]{4,}", part):
            print(string.decode())
