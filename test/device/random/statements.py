# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Random statements. A thread writes only its own objects, so there is no race.

Each function folds what its variables end up holding into `sum`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from random import Random

from expressions import Expressions, Place, holds
from layouts import INTEGERS, SCALARS, U32, U64, Record, Scalar, Type


@dataclass
class Parameter:
    type: Type
    passing: str  # "", "&" or "const &"


@dataclass
class Helper:
    name: str
    result: Type
    parameters: list[Parameter]


class Body(Expressions):
    def __init__(self, random: Random, places: list[Place], helpers: list[Helper]) -> None:
        super().__init__(random, places)
        self.helpers = helpers
        self.lines: list[str] = []
        self.level = 1
        self.loops = 0

    def emit(self, line: str) -> None:
        self.lines.append("  " * self.level + line)

    def new_name(self) -> str:
        return f"v{len(self.lines)}"

    def declare(self, type: Type, value: str, writable: bool, bound: float | None = None) -> Place:
        place = Place(self.new_name(), type, writable=writable, bound=bound)
        self.emit(f"{'' if writable else 'const '}{type.name} {place.text} = {value};")
        self.places.append(place)
        return place

    def fold(self, first: int) -> None:
        """Ends the life of the places from `first` on."""
        for root in self.places[first:]:
            if root.space in ("local", "shared") and (root.writable or not root.was_read):
                self.emit(f"sum = mix(sum, {self.bits(self.part(root))[0]});")
        del self.places[first:]

    @contextmanager
    def block(self, opening: str) -> Iterator[None]:
        self.emit(opening + " {")
        self.level += 1
        first = len(self.places)
        yield
        self.fold(first)
        self.level -= 1
        self.emit("}")

    def target(self, wanted: Type | None = None) -> Place | None:
        roots = [p for p in self.places if p.writable and (wanted is None or holds(p.type, wanted))]
        return self.part(self.random.choice(roots), wanted) if roots else None

    def some_record(self) -> Record | None:
        """The type of a struct, union or vector that is within reach."""
        types = [place.type for place in self.places if isinstance(place.type, Record)]
        record = self.random.choice(types) if types else None
        while record and self.chance(0.9 if record.size > 96 else 0.4):
            inner = [member.type for member in record.members if isinstance(member.type, Record)]
            if not inner:
                break
            record = self.random.choice(inner)
        return record

    def any_value(self, type: Type) -> str:
        if isinstance(type, Scalar):
            return self.value(type, self.random.randint(0, 2))
        place = self.source(type)
        return place.text if place else f"{type.name}{{}}"

    def statements(self, count: int) -> None:
        """Each form emits nothing if the places that it needs are not there."""
        forms: list[tuple[Callable[[], None], float]] = [
            (self.assignment, 10),
            (self.update, 3),
            (self.scalar_variable, 3),
            (self.record_variable, 2),
            (self.array_variable, 1 if self.level == 1 else 0),
            (self.pointer_variable, 1.5),
            (self.record_copy, 2.5),
            (self.byte_copy, 1),
            (self.word_copy, 0.8),
            (self.walk, 1 if self.level == 1 else 0),
            (self.atomic, 0.7),
            (self.call, 3 if self.helpers else 0),
            (self.branch, 2 if self.level < 3 else 0),
            (self.switch, 0.3 if self.level < 2 else 0),
            (self.loop, 2 / self.level**2 if self.level < 3 else 0),
            (self.jump, 2 if self.loops else 0),
        ]
        while count:
            before = len(self.lines)
            self.random.choices([form for form, _ in forms], [weight for _, weight in forms])[0]()
            count -= len(self.lines) > before

    def assignment(self) -> None:
        if not (place := self.target()):
            return
        assert isinstance(place.type, Scalar)
        value = self.value(place.type, self.random.randint(1, 2))
        if place.addressable and place.space in ("global", "shared") and self.chance(0.1):
            place.text = f"*(volatile {place.type.name} *)&{place.text}"
        self.emit(f"{place.text} = {value};")

    def update(self) -> None:
        if (place := self.target()) and isinstance(place.type, Scalar) and place.type in INTEGERS:
            # The operand is unsigned and no narrower, so the operation is too.
            operand = self.integer(U64 if place.type.size == 8 else U32, 1)
            self.emit(f"{place.text} {self.random.choice('++-^^|&*')}= {operand};")

    def scalar_variable(self) -> None:
        type = self.random.choice(SCALARS)
        if type.is_float:
            real = self.real(type, 2)
            self.declare(type, real.text, False, real.bound)
        else:
            self.declare(type, self.integer(type, 2), self.chance(0.5))

    def record_variable(self) -> None:
        if record := self.some_record():
            self.declare(record, "{}" if self.chance(0.15) else self.any_value(record), True)

    def array_variable(self) -> None:
        type, count = self.random.choice(SCALARS), self.random.choice([2, 3, 4, 5, 8])
        name = self.new_name()
        self.emit(f"{type.name} {name}[{count}];")
        self.fill(Place(name, type, count))

    def fill(self, array: Place) -> None:
        """Gives a new array of scalars its values."""
        with self.counted(str(array.count)) as counter:
            element = array.text + array.subscript.format(counter)
            self.emit(f"{element} = {self.any_value(array.type)};")
        self.places.append(array)

    def pointer_variable(self) -> None:
        """A reference to one of two objects, which may be in different address spaces."""
        type = self.some_record() if self.chance(0.6) else None
        if not (first := self.target(type)) or not (second := self.target(first.type)):
            return
        if first.addressable and second.addressable:
            name = self.new_name()
            choice = f"{self.condition(0)} ? &{first.text} : &{second.text}"
            self.emit(f"{first.type.name} *const {name} = {choice};")
            self.places.append(Place(f"(*{name})", first.type, space="any"))

    def record_copy(self) -> None:
        if (record := self.some_record()) and (place := self.target(record)):
            self.emit(f"{place.text} = {self.any_value(record)};")

    def byte_copy(self) -> None:
        to, source = self.target(self.some_record()), self.source(self.some_record())
        if not to or not source or not to.addressable or not source.addressable:
            return
        size = min(to.type.size, source.type.size)
        size = size if self.chance(0.7) else self.random.randint(1, size)
        if self.chance(0.2):
            self.emit(f"memset(&{to.text}, {self.operand(INTEGERS[1], 0)}, {size});")
        elif to.root is not source.root and "any" not in (to.space, source.space):
            self.emit(f"memcpy(&{to.text}, &{source.text}, {size});")

    def word_copy(self) -> None:
        """Copies an aligned part of one record into another, through casts."""
        to, source = self.target(self.some_record()), self.source(self.some_record())
        if not to or not source or not to.addressable or not source.addressable:
            return
        if (size := min(to.type.alignment, source.type.alignment)) > 1:
            left = f"((Word{size} *)&{to.text})[{self.index(to.type.size // size)}]"
            right = f"((const Word{size} *)&{source.text})[{self.index(source.type.size // size)}]"
            self.emit(f"{left} = {right};")

    def walk(self) -> None:
        """Steps a pointer along an array, or along a member that is one."""
        arrays = [place for place in self.places if place.count]
        for root in self.places:
            if isinstance(root.type, Record) and root.type.lends_members and not root.count:
                arrays += [
                    replace(root, text=f"{root.text}.{each.name}", type=each.type, count=each.count)
                    for each in root.type.members
                    if each.count
                ]
        if not arrays:
            return
        array, name = self.random.choice(arrays), self.new_name()
        ends = [f"&{array.text}{array.subscript.format(end)}" for end in (0, array.count - 1)]
        step = array.stride
        if self.chance(0.4):
            ends, step = ends[::-1], -step
        with self.block(f"for (auto *{name} = {ends[0]};; {name} += {step})"):
            # It is behind a pointer, as it shares its bytes with another place.
            self.places.append(
                Place(f"(*{name})", array.type, space="any", writable=array.writable)
            )
            self.emit(f"sum = mix(sum, {name} - {ends[1]});")
            self.statements(1)
            self.emit(f"sum = mix(sum, {self.bits(self.part(self.places[-1]))[0]});")
            self.emit(f"if ({name} == {ends[1]}) break;")

    def atomic(self) -> None:
        type = self.random.choice([U32, U32, U64])
        if (
            (place := self.target(type))
            and place.addressable
            and place.space in ("global", "shared")
        ):
            name = self.random.choice(["Add", "Exch", "Max", "Xor"])
            self.declare(type, f"atomic{name}(&{place.text}, {self.integer(type, 1)})", False)

    def call(self) -> None:
        helper = self.random.choice(self.helpers)
        arguments = []
        for parameter in helper.parameters:
            if not parameter.passing:
                arguments.append(self.any_value(parameter.type))
                continue
            find = self.target if parameter.passing == "&" else self.source
            if not (place := find(parameter.type)) or not place.addressable:
                return
            arguments.append(place.text)
        call = f"{helper.name}({', '.join(['sum', *arguments])})"
        self.declare(helper.result, call, isinstance(helper.result, Record))

    def branch(self) -> None:
        with self.block(f"if {self.condition(1)}"):
            self.statements(self.random.randint(1, 2))
        if self.chance(0.4):
            with self.block("else"):
                self.statements(1)

    def switch(self) -> None:
        with self.block(f"switch ({self.integer(U32, 0)} % 5)"):
            for label in ("case 0:", "case 1: case 3:", "default:"):
                with self.block(label):
                    self.statements(1)
                if self.chance(0.7):
                    self.emit("break;")

    @contextmanager
    def counted(self, end: str, start: str = "0", step: int = 1) -> Iterator[str]:
        counter, type = self.new_name(), self.random.choice(INTEGERS[3:])
        if self.chance(0.4):
            self.emit("#pragma unroll" + self.random.choice(["", " 1", " 2"]))
        first = f"{type.name} {counter} = {start}, end = {end}"
        with self.block(f"for ({first}; {counter} < end; {counter} += {step})"):
            self.places.append(Place(counter, type, writable=False, was_read=True))
            yield counter

    def loop(self) -> None:
        end = str(self.random.choice([2, 3, 4, 5]))
        if self.chance(0.5):
            end = f"{self.integer(U32, 0)} % {self.random.choice([4, 11, 37])}"
        start, step = self.random.choice("0001"), self.random.choice([1, 1, 1, 2, 3])
        self.loops += 1
        with self.counted(end, start, step):
            self.statements(self.random.randint(1, 2))
        self.loops -= 1

    def jump(self) -> None:
        self.emit(f"if {self.condition(0)} {self.random.choice(['break', 'continue'])};")
