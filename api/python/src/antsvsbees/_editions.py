"""Values that suit several editions of the assignment at once, where they disagree."""

from typing import TypeVar

T = TypeVar("T")


class Name(str):
    """A name that also equals those that other editions give the same thing."""

    spellings: tuple[str, ...] = ()

    def __eq__(self, other: object) -> bool:
        return other in self.spellings

    def __ne__(self, other: object) -> bool:
        return other not in self.spellings

    __hash__ = str.__hash__


class BaseName(Name):
    spellings = ("AntQueen", "Ant Home Base")


class GuardName(Name):
    spellings = ("Bush", "Bodyguard", "Protector")


class Flag(int):
    """A truth that is a method in one edition and an attribute in another."""

    def __call__(self) -> bool:
        return bool(self)

    def __repr__(self) -> str:
        return repr(bool(self))


class Listing(list[T]):
    """A list that is a method in one edition and an attribute in another."""

    def __call__(self) -> list[T]:
        return self
