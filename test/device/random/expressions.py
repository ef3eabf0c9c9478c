# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Random expressions that have no side effect, and the same value with every right compiler.

Integers overflow only when unsigned. A float that is computed has a known bound, so none is a NaN,
whose bits would differ between machines. A product is exact or rounded by __fmul_rn, so that
contraction changes nothing.
"""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from random import Random

from layouts import (
    F32,
    F64,
    FLOATS,
    I8,
    I16,
    I32,
    I64,
    INTEGERS,
    U8,
    U16,
    U32,
    U64,
    UNSIGNED,
    Record,
    Scalar,
    Type,
)

TAME = 512.0  # the bound of tame() in kernels.h

# The result, the expression and the operands. host_intrinsics.h has the host's side of each.
INTRINSICS: list[tuple[Scalar, str, list[Scalar]]] = [
    (I32, "__popc({})", [U32]),
    (I32, "__popcll({})", [U64]),
    (I32, "__clz({})", [I32]),
    (I32, "__clzll({})", [I64]),
    (I32, "__ffs({})", [I32]),
    (U32, "__brev({})", [U32]),
    (U64, "__brevll({})", [U64]),
    (U32, "__byte_perm({}, {}, {} & 0x7777)", [U32, U32, U32]),
    (U32, "__funnelshift_l({}, {}, {})", [U32, U32, U32]),
    (U32, "__funnelshift_rc({}, {}, {} & 63)", [U32, U32, U32]),
    (I32, "__mulhi({}, {})", [I32, I32]),
    (U32, "__umulhi({}, {})", [U32, U32]),
    (U64, "__umul64hi({}, {})", [U64, U64]),
    (U32, "__umul24({}, {})", [U32, U32]),
    (U32, "__usad({}, {}, {})", [U32, U32, U32]),
    (U32, "__urhadd({}, {})", [U32, U32]),
    (U32, "__dp4a({}, {}, {})", [U32, U32, U32]),
    (U32, "__vadd4({}, {})", [U32, U32]),
    (U32, "__vsub2({}, {})", [U32, U32]),
    (U32, "__vmaxs2({}, {})", [U32, U32]),
    (U32, "__vminu4({}, {})", [U32, U32]),
    (U32, "__vaddss4({}, {})", [U32, U32]),
    (U32, "__vabsdiffu4({}, {})", [U32, U32]),
    (U32, "__vcmpgts2({}, {})", [U32, U32]),
    (I32, "min({}, {})", [I32, I32]),
    (U32, "max({}, {})", [U32, U32]),
    (I64, "max({}, {})", [I64, I64]),
    (I32, "__float2int_rn({})", [F32]),
    (U32, "__float2uint_rz({})", [F32]),
    (U16, "half_bits(tame({}))", [F32]),
    (U8, "(u8)half_bits(tame({}))", [F32]),
    (U32, "(u32)__double2hiint({})", [F64]),
    (U64, "(u64)(((u128){} * {} + {}) >> 37)", [U64, U64, U64]),
    (I32, "({} * {} + {})", [I16, I8, U16]),
    (I32, "({} - {})", [U16, I16]),
    (I64, "((i64){} * {} - {})", [I32, I32, U32]),
]


@dataclass
class Place:
    """An object, or an array of them."""

    text: str
    type: Type
    count: int = 0
    space: str = "local"  # or global, shared, constant; any if it is behind a pointer
    writable: bool = True
    addressable: bool = True
    bound: float | None = None  # of a float that cannot change
    subscript: str = "[{}]"  # of an array, with the distance between its elements
    stride: int = 1
    root: Place | None = field(default=None, repr=False)
    was_read: bool = False


@dataclass
class Real:
    text: str
    bound: float


def holds(type: Type, wanted: Type) -> bool:
    return type == wanted or (
        isinstance(type, Record) and any(holds(member.type, wanted) for member in type.members)
    )


class Expressions:
    def __init__(self, random: Random, places: list[Place]) -> None:
        self.random = random
        self.places = places

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def index(self, count: int) -> str:
        if self.chance(0.55):
            return str(self.random.randrange(count))
        variables = [place for place in self.places if place.type in INTEGERS and not place.count]
        return f"(u32){self.random.choice(variables[-4:]).text} % {count}"

    def part(self, root: Place, wanted: Type | None = None) -> Place:
        """A part of `root` that has the type `wanted`, or else any scalar."""
        place = replace(root, root=root)
        while True:
            if place.count:
                place.text += place.subscript.format(self.index(place.count))
                place.count = 0
            if place.type == wanted or isinstance(place.type, Scalar):
                return place
            members = [m for m in place.type.members if wanted is None or holds(m.type, wanted)]
            member = self.random.choice(members)
            place.addressable &= place.type.lends_members
            place.text += f".{member.name}"
            place.type, place.count = member.type, member.count

    def pick(self, roots: list[Place]) -> Place:
        """Prefers what has not been read, so that little of a kernel is dead."""
        unread = [root for root in roots if not root.was_read]
        return self.random.choice(unread if unread and self.chance(0.5) else roots)

    def source(self, wanted: Type | None = None) -> Place | None:
        roots = [root for root in self.places if wanted is None or holds(root.type, wanted)]
        if not roots:
            return None
        root = self.pick(roots)
        root.was_read = True
        return self.part(root, wanted)

    def load(self, place: Place) -> str:
        if place.addressable and place.space == "global" and self.chance(0.15):
            if not place.writable:
                return f"__ldg(&{place.text})"
            return f"(*(volatile {place.type.name} *)&{place.text})"
        return place.text

    def bits(self, place: Place) -> tuple[str, Scalar]:
        assert isinstance(place.type, Scalar)
        if place.type.is_float:
            return f"bits({self.load(place)})", UNSIGNED[place.type.size]
        return f"({place.type.name}){self.load(place)}", place.type

    def constant(self, type: Scalar) -> str:
        power = 1 << self.random.randrange(type.bits)
        choices = [self.random.randrange(9), power, power - 1, -power]
        value = self.random.choice([*choices, self.random.getrandbits(type.bits)])
        return f"({type.name}){value % (1 << type.bits):#x}ull"

    def value(self, type: Scalar, depth: int) -> str:
        return self.real(type, depth).text if type.is_float else self.integer(type, depth)

    def operand(self, type: Scalar, depth: int) -> str:
        return self.constant(type) if self.chance(0.3) else self.integer(type, depth)

    def condition(self, depth: int) -> str:
        if self.chance(0.3):
            return f"({self.integer(U32, depth)} & {1 << self.random.randrange(8)})"
        type = self.random.choice([*INTEGERS, *FLOATS])
        relation = self.random.choice(["<", "<=", ">", ">=", "<", ">", "==", "!="])
        return f"({self.value(type, depth)} {relation} {self.value(type, 0)})"

    def integer(self, type: Scalar, depth: int) -> str:
        if depth <= 0:
            place = self.source()
            assert place
            text, actual = self.bits(place)
        else:
            forms = [self.arithmetic, self.arithmetic, self.shift, self.division, self.intrinsic]
            forms += [self.from_float, self.from_float, self.choice, self.conversion]
            text, actual = self.random.choice(forms)(type, depth - 1)
        return text if actual == type else f"({type.name}){text}"

    def arithmetic(self, type: Scalar, depth: int) -> tuple[str, Scalar]:
        wide = U64 if type.size == 8 else U32
        left, right = self.integer(type, depth), self.operand(type, depth - 1)
        prefix = self.random.choice(["", "", "", "~", "-"])
        operator = self.random.choice("++--**&|^")
        return f"({prefix}({wide.name}){left} {operator} ({wide.name}){right})", wide

    def shift(self, type: Scalar, depth: int) -> tuple[str, Scalar]:
        amount = str(self.random.randrange(type.bits))
        if self.chance(0.4):
            amount = f"({self.integer(U32, depth - 1)} & {type.bits - 1})"
        value = self.integer(type, depth)
        wide = U64 if type.size == 8 else U32
        if self.chance(0.2):
            return f"rotate(({wide.name}){value}, {amount})", wide
        if self.chance(0.5):
            return f"(({wide.name}){value} << {amount})", wide
        return f"({type.name})({value} >> {amount})", type

    def division(self, type: Scalar, depth: int) -> tuple[str, Scalar]:
        divisor = str(self.random.choice([2, 3, 5, 7, 8, 10, 64, 100, 127]))
        # The GPU has no instruction for it, and one of 64 bits is slow to compile.
        if self.chance(0.03 if type.size == 8 else 0.2):
            divisor = f"(({self.integer(type, 0)} & {(1 << type.bits - 1) - 1:#x}) | 1)"
        elif type.is_signed and self.chance(0.3):
            divisor = "-" + divisor
        operator = self.random.choice("/%")
        return f"({type.name})({self.integer(type, depth)} {operator} {divisor})", type

    def intrinsic(self, _: Scalar, depth: int) -> tuple[str, Scalar]:
        result, pattern, operands = self.random.choice(INTRINSICS)
        values = [self.value(each, depth - (n > 0)) for n, each in enumerate(operands)]
        return pattern.format(*values), result

    def from_float(self, type: Scalar, depth: int) -> tuple[str, Scalar]:
        source = self.random.choice([F32, F32, F64])
        real = self.real(source, depth + 1)
        if self.chance(0.7):
            return f"bits({real.text})", UNSIGNED[source.size]
        target = type if real.bound < 2 ** (type.bits - 1) - 1 else I64
        if real.bound >= 2**62:
            real.text = f"tame({real.text})"
        text = real.text if target.is_signed else f"magnitude({real.text})"
        return f"({target.name}){text}", target

    def choice(self, type: Scalar, depth: int) -> tuple[str, Scalar]:
        condition = self.condition(depth - 1)
        if self.chance(0.2):
            return f"(i32)({condition} {self.random.choice(['&&', '||'])} {self.condition(0)})", I32
        sides = f"{self.integer(type, depth)} : {self.operand(type, 0)}"
        return f"({type.name})({condition} ? {sides})", type

    def conversion(self, _: Scalar, depth: int) -> tuple[str, Scalar]:
        other = self.random.choice(INTEGERS)
        return self.integer(other, depth), other

    def real(self, type: Scalar, depth: int) -> Real:
        real = self.real_leaf(type) if depth <= 0 else self.real_operation(type, depth - 1)
        # The product of two such is still finite.
        if real.bound > 1e19:
            return Real(f"tame({real.text})", TAME)
        return Real(real.text, real.bound * 1.001)

    def real_leaf(self, type: Scalar) -> Real:
        if self.chance(0.2):
            number = self.random.choice([0.5, 1.0, -3.0, 10.3, 0.001, -77.7, 12582912.0])
            return Real(f"({type.name}){number}", abs(number))
        if self.chance(0.6) and (place := self.source(type)):
            if place.bound is None:
                return Real(f"tame({self.load(place)})", TAME)
            return Real(place.text, place.bound)
        integer = self.random.choice([I8, U8, I16, U16, I32, U32, I32, I64])
        return Real(f"({type.name}){self.integer(integer, 0)}", 2.0 ** min(integer.bits, 63))

    def real_operation(self, type: Scalar, depth: int) -> Real:
        if self.chance(0.1):
            other = self.real(F64 if type == F32 else F32, depth)
            return Real(f"({type.name}){other.text}", other.bound)
        f = "f" if type == F32 else ""
        first, second, third = self.real(type, depth), self.real(type, 0), self.real(type, 0)
        a, b, c = first.bound, second.bound, third.bound
        forms = [
            ("({0} + {1})", a + b, 6),
            ("({0} - {1})", a + b, 3),
            ("({0} * 4 + {1})", 4 * a + b, 1),
            (f"__{f or 'd'}mul_rn({{0}}, {{1}})", a * b, 4),
            (f"fma{f}({{0}}, {{1}}, {{2}})", a * b + c, 3),
            ("(-{0})", a, 1),
            ("magnitude({0})", a, 1),
            (f"copysign{f}({{0}}, {{1}})", a, 1),
            (f"{self.random.choice(['rint', 'floor', 'ceil', 'trunc'])}{f}({{0}})", a + 1, 2),
            (f"fmax{f}(magnitude({{0}}), magnitude({{1}}))", max(a, b), 1),
            ("({0} < {1} ? {1} : {2})", max(b, c), 1),
            # These two expand to long code.
            ("({0} / (magnitude({1}) + 1))", a, 0.3),
            (f"sqrt{f}(magnitude({{0}}))", a + 1, 0.3),
        ]
        pattern, bound, _ = self.random.choices(forms, [weight for _, _, weight in forms])[0]
        return Real(pattern.format(first.text, second.text, third.text), bound)
