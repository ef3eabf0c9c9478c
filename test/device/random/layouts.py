# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The types of a random kernel. None has padding, so every byte of a result can be compared."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

LARGEST = 256  # bytes; `largest_record` in batch.h


@dataclass(frozen=True)
class Scalar:
    name: str
    size: int

    @property
    def alignment(self) -> int:
        return self.size

    @property
    def bits(self) -> int:
        return 8 * self.size

    @property
    def is_float(self) -> bool:
        return self.name[0] == "f"

    @property
    def is_signed(self) -> bool:
        return self.name[0] == "i"


@dataclass(frozen=True)
class Member:
    name: str
    type: Type
    count: int = 0  # of an array's elements
    width: int = 0  # of a bit field

    @property
    def size(self) -> int:
        return self.type.size * max(self.count, 1)

    def declaration(self) -> str:
        suffix = f"[{self.count}]" if self.count else f" : {self.width}" if self.width else ""
        return f"{self.type.name} {self.name}{suffix};"


@dataclass(frozen=True, eq=False)
class Record:
    name: str
    size: int
    alignment: int
    members: tuple[Member, ...]
    head: str = "struct"
    # A pointer to a member of a union or of a packed struct would be unsafe to use.
    lends_members: bool = True

    def definition(self) -> str:
        body = " ".join(member.declaration() for member in self.members)
        return f"{self.head} {self.name} {{ {body} }};"


Type = Scalar | Record

INTEGERS = [Scalar(f"{sign}{8 * size}", size) for size in (1, 2, 4, 8) for sign in "iu"]
I8, U8, I16, U16, I32, U32, I64, U64 = INTEGERS
F32, F64 = FLOATS = [Scalar("f32", 4), Scalar("f64", 8)]
SCALARS = [*INTEGERS, F32, F32, F64]
UNSIGNED = {1: U8, 2: U16, 4: U32, 8: U64}


def vector(name: str, element: Scalar) -> Record:
    lanes = int(name[-1])
    members = tuple(Member(lane, element) for lane in "xyzw"[:lanes])
    size = lanes * element.size
    return Record(name, size, element.size if lanes == 3 else size, members)


VECTORS = [
    vector(name, element)
    for element, names in [
        (I8, "char2 char4"),
        (U8, "uchar2 uchar3 uchar4"),
        (I16, "short2 short4"),
        (U16, "ushort2 ushort3"),
        (I32, "int2 int4"),
        (U32, "uint3 uint4"),
        (U64, "ulonglong2"),
        (F32, "float2 float3 float4"),
        (F64, "double2"),
    ]
    for name in names.split()
]


def bit_fields(random: Random, name: str) -> Record:
    unit = random.choice([U8, U16, U32, U32, U64])
    signed = INTEGERS[INTEGERS.index(unit) - 1]
    cuts = sorted({0, unit.bits, *(random.randrange(unit.bits) for _ in range(3))})
    members = tuple(
        Member(f"b{start}", random.choice([unit, signed]), width=end - start)
        for start, end in zip(cuts, cuts[1:], strict=False)
    )
    return Record(name, unit.size, unit.size, members, lends_members=False)


def union(random: Random, name: str) -> Record:
    size = random.choice([4, 8, 8, 16])
    types = [random.choice([each for each in SCALARS if each.size <= size]) for _ in range(3)]
    members = tuple(Member(f"u{n}", type, size // type.size) for n, type in enumerate(types))
    return Record(name, size, max(type.size for type in types), members, "union", False)


def packed(random: Random, name: str) -> Record:
    members = tuple(Member(f"p{n}", random.choice(SCALARS)) for n in range(random.randint(2, 4)))
    size = sum(member.size for member in members)
    return Record(name, size, 1, members, "struct __attribute__((packed))", False)


def struct(random: Random, name: str, types: list[Type], limit: int) -> Record:
    """A struct with a member for each of the types that fits in `limit` bytes."""
    members: list[Member] = []
    size = 0

    def fill_to(alignment: int) -> None:
        nonlocal size
        if gap := -size % alignment:
            members.append(Member(f"m{len(members)}", U8, gap))
            size += gap

    for type in types:
        count = random.choice([0, 0, 0, 2, 3, 4, 8 if type.size < 8 else 2])
        if -(-size // type.alignment) * type.alignment + type.size * max(count, 1) <= limit:
            fill_to(type.alignment)
            members.append(Member(f"m{len(members)}", type, count))
            size += members[-1].size
    alignment = max(random.choice([1, 1, 8, 16]), *(member.type.alignment for member in members))
    fill_to(alignment)
    return Record(name, size, alignment, tuple(members), f"struct alignas({alignment})")


def random_records(random: Random) -> Iterator[Record]:
    """Yields a kernel's own types. The last is that of its input and output."""
    parts: list[Type] = [random.choice(VECTORS), *random.sample(SCALARS, 3)]
    for number, make in enumerate(random.sample([bit_fields, union, packed], 2)):
        record = make(random, f"R{number}")
        parts.append(record)
        yield record
    inner = struct(random, "Inner", [random.choice(SCALARS), *random.sample(parts, 3)], 96)
    yield inner
    parts += [random.choice([U8, I8]), random.choice([U16, I16]), U32]
    random.shuffle(parts)
    yield struct(random, "Data", [inner, *parts], LARGEST)
