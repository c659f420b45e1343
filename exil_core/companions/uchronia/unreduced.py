"""Fractions that are never reduced on the way.

`Fraction` looks for a common factor after each step, at a cost that grows with the square of the digits. A long chase
has thousands of digits, over denominators that nearly divide one another, so their common multiple is cheap.
"""

from dataclasses import dataclass
from fractions import Fraction
from math import gcd


@dataclass(frozen=True, slots=True)
class Unreduced:
    top: int
    bottom: int

    def __add__(self, other: "Unreduced") -> "Unreduced":
        shared = gcd(self.bottom, other.bottom)
        mine, theirs = other.bottom // shared, self.bottom // shared
        return Unreduced(self.top * mine + other.top * theirs, self.bottom * mine)

    def __sub__(self, other: "Unreduced") -> "Unreduced":
        return self + Unreduced(-other.top, other.bottom)

    def __mul__(self, other: "Unreduced") -> "Unreduced":
        return Unreduced(self.top * other.top, self.bottom * other.bottom)

    def __truediv__(self, other: "Unreduced") -> "Unreduced":
        """Reduced, or each elimination would square its denominators."""
        return Unreduced(*(self.reduced() / other.reduced()).as_integer_ratio())

    def __bool__(self) -> bool:
        return bool(self.top)

    def reduced(self) -> Fraction:
        return Fraction(self.top, self.bottom)
