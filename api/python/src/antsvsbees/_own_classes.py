"""Makes a test against a class from the student's own ants.py give the answer that it would there.

Their classes are left as they are, since a bot may build games of its own from them.
"""

import functools
import os
import sys
import sysconfig
from collections.abc import Callable
from types import ModuleType
from typing import Any

from . import _ants, _colony, _insects, _places
from ._piece import Piece

Namespace = dict[str, Any]

_OURS = {
    name: value
    for module in (_ants, _colony, _insects, _places)
    for name, value in vars(module).items()
    if isinstance(value, type) and Piece in value.__mro__[1:]
}


class OwnClasses:
    """The student's classes that have the names of ours, as one game's strategy sees them."""

    def __init__(self) -> None:
        self._globals: Namespace = {}
        self._theirs: dict[type, type] = {}  # by ours
        self._modules_seen = 0

    def look_from(self, strategy: Callable[..., object]) -> None:
        """A strategy that wraps another's code says where that is in `_namespace`."""
        self._globals = getattr(strategy, "_namespace", None) or getattr(strategy, "__globals__", {})
        self._modules_seen = 0

    def nearest_to(self, ours: type) -> type:
        """Returns their class for one of ours, or else for its nearest base, or else ours."""
        self.refresh()
        if not self._theirs:
            return ours
        return next((self._theirs[base] for base in ours.__mro__ if base in self._theirs), ours)

    def refresh(self) -> None:
        """Looks again if anything has been imported."""
        if self._modules_seen == len(sys.modules):
            return
        self._modules_seen = len(sys.modules)
        modules = [sys.modules[name] for name in _own_modules(tuple(sys.modules))]
        imported = [module for module in modules if any(module is value for value in self._globals.values())]
        self._theirs = {}
        for namespace in (*map(vars, modules + imported), self._globals):  # the nearest to the strategy wins
            self._theirs |= _classes_in(namespace)
        if self._theirs:
            for namespace in (*map(vars, modules), self._globals):
                namespace.setdefault("type", _TypeStandIn(namespace))


class _TypeStandIn:
    """Takes the place of `type` in the student's modules, so that `type(ant) is HarvesterAnt` is right too."""

    def __init__(self, namespace: Namespace) -> None:
        self._namespace = namespace

    def __call__(self, thing: Any, *rest: Any, **keywords: Any) -> Any:
        real = type(thing, *rest, **keywords)
        if rest or not issubclass(real, Piece) or self._namespace.get(real.__name__) is real:
            return real
        theirs = thing.__class__
        return theirs if _OURS.get(theirs.__name__) is real else real

    # In every other use it is `type`.
    def __getattr__(self, name: str) -> Any:
        return getattr(type, name)

    def __instancecheck__(self, thing: object) -> bool:
        return isinstance(thing, type)

    def __getitem__(self, parameter: Any) -> Any:
        return type[parameter]

    def __mro_entries__(self, _: object) -> tuple[type]:
        return (type,)


def _classes_in(namespace: Namespace) -> dict[type, type]:
    found = {ours: namespace.get(name) for name, ours in _OURS.items() if name in namespace}
    return {ours: theirs for ours, theirs in found.items() if isinstance(theirs, type) and _is_own(theirs.__module__)}


@functools.lru_cache(maxsize=1)
def _own_modules(names: tuple[str, ...]) -> list[str]:
    return [name for name in names if name != "__strategy__" and _is_own(name)]


_INSTALLED = (sysconfig.get_path("stdlib") + os.sep, os.path.dirname(__file__) + os.sep)


def _is_own(name: str) -> bool:
    """Reports whether a module is the student's, and not Python's or an installed package's."""
    module = sys.modules.get(name)
    if type(module) is not ModuleType:
        return module is None
    file = vars(module).get("__file__") or ""
    if name == "__main__" and not file:  # a notebook or the prompt
        return True
    is_installed = file.startswith(_INSTALLED) or "site-packages" in file or "dist-packages" in file
    return bool(file) and not is_installed
