"""What places, insects and colonies have in common."""

from __future__ import annotations

from collections.abc import Mapping
from contextvars import ContextVar
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from ._ants import AntType
    from ._own_classes import OwnClasses


class Playing(NamedTuple):
    """The game whose strategy is running."""

    ant_types: Mapping[str, AntType]
    own_classes: OwnClasses


playing: ContextVar[Playing | None] = ContextVar("playing", default=None)


class Piece:
    """An object that the assignment has a class for."""

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        """`isinstance` tries this after the real class, so a test against the student's own class is right too."""
        game = playing.get()
        return game.own_classes.nearest_to(type(self)) if game else type(self)
