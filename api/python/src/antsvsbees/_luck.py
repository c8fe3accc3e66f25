"""Gives each game's strategy chance of its own, so that a game is the same alone, in any batch and on every run."""

import contextlib
import functools
import importlib
import random
from collections.abc import Iterator
from typing import Any


@functools.cache
def _numpy_random() -> Any:
    """It is imported before any strategy can, which would leave it unseeded."""
    try:
        numpy = importlib.import_module("numpy.random")
    except ImportError:
        return None
    return numpy if hasattr(numpy, "set_bit_generator") else None  # which came in 1.24


class Luck:
    """States for the shared generators of `random` and numpy. They are swapped in for each `with`."""

    spare: random.Random = random.SystemRandom()  # seeds the generators that a strategy makes

    def __init__(self, seed: str) -> None:
        generator, numpy = random.Random(seed), _numpy_random()
        self._spare = random.Random(generator.getrandbits(128))
        self._numpy = numpy and numpy.MT19937(generator.getrandbits(128))
        self._state = generator.getstate()

    def _swap(self, *_: object) -> None:
        Luck.spare, self._spare = self._spare, Luck.spare
        mine, self._state = self._state, random.getstate()
        random.setstate(mine)
        if numpy := _numpy_random():
            mine, self._numpy = self._numpy, numpy.get_bit_generator()
            numpy.set_bit_generator(mine)

    __enter__ = __exit__ = _swap


@contextlib.contextmanager
def seeding_new_generators() -> Iterator[None]:
    """Seeds by the game what would otherwise ask the system: `Random()`, `seed()` and `default_rng()`.

    It changes both libraries for the whole process, so it is for the command alone.
    """
    seed, seed_shared = random.Random.seed, random.seed

    def or_drawn(given: Any) -> Any:
        return Luck.spare.getrandbits(128) if given is None else given

    changes: list[tuple[Any, str, Any]] = [
        (random.Random, "seed", lambda self, a=None, version=2: seed(self, or_drawn(a), version)),
        (random, "seed", lambda a=None, version=2: seed_shared(or_drawn(a), version)),
    ]
    if (numpy := _numpy_random()) and hasattr(numpy.bit_generator, "randbits"):
        changes.append((numpy.bit_generator, "randbits", lambda count: Luck.spare.getrandbits(count)))
    with contextlib.ExitStack() as undo:
        for owner, name, replacement in changes:
            undo.callback(setattr, owner, name, getattr(owner, name))
            setattr(owner, name, replacement)
        yield
