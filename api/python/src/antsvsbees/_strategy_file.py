"""Loads a student's strategy."""

import contextlib
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType

from ._colony import Colony, Strategy
from ._engine import Engine
from ._error import JSON
from ._play import Player, play_seeds
from ._watch import Call, StrategyError, Watch, describe_exception


class StrategyFile:
    """A Python file with a `strategy` function, or with the one named as in `bot.py:other`."""

    def __init__(self, name: str, watch: Watch) -> None:
        self.name = name
        self.has_moved = False  # in any game so far
        self._watch = watch
        named = re.fullmatch(r"(.+\.py):(\w+)", name)
        self._path, self._function = (Path(named[1]), named[2]) if named else (Path(name), "strategy")
        source = self._path.read_bytes()
        try:
            self._code = compile(source, str(self._path), "exec", dont_inherit=True)
        except (SyntaxError, ValueError) as error:
            raise StrategyError(f"{describe_exception(error)}{name} is not valid Python") from None

    @contextlib.contextmanager
    def ready_for(self, engine: Engine) -> Iterator[None]:
        """Runs the file once before any game, so that its mistakes show and no game's chance goes on its imports."""
        with self._neighbours():
            Player(engine, engine.scenario, "before any game", "", lambda: self.load(""))
            yield

    def play_seeds(self, engine: Engine, seeds: range) -> Iterator[JSON]:
        return play_seeds(engine, lambda seed: self.load(f"the game with --seed {seed}", f"[seed {seed}] "), seeds)

    def load(self, game: str, label: str = "") -> Strategy:
        """Runs the file afresh, so that what it keeps in globals belongs to one game. The label marks its prints."""
        module = sys.modules["__strategy__"] = ModuleType("__strategy__")
        module.__file__ = str(self._path.resolve())
        with self._watch.running(Call(self.name, game), label):
            exec(self._code, module.__dict__)
        function = getattr(module, self._function, None)
        if not callable(function):
            raise StrategyError(f"{self._path} has no function {self._function}(colony); name another as FILE.py:NAME")

        def strategy(colony: Colony) -> None:
            sys.modules["__strategy__"] = module
            with self._watch.running(Call(self.name, game, colony), label):
                function(colony)
            self.has_moved |= bool(colony._moves)

        vars(strategy)["_namespace"] = vars(module)
        return strategy

    @contextlib.contextmanager
    def _neighbours(self) -> Iterator[None]:
        """Lets the file import the modules beside it, and then forgets them: another bot's may have the same names."""
        folder, before = self._path.resolve().parent, set(sys.modules)
        sys.path.insert(0, str(folder))
        try:
            yield
        finally:
            sys.path.remove(str(folder))
            added = set(sys.modules) - before
            own = {name for name in added if (folder / f"{name}.py").is_file() or (folder / name).is_dir()}
            for name in added:
                if name.partition(".")[0] in own:
                    del sys.modules[name]
