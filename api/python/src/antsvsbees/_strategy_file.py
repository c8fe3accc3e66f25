"""Loads a student's strategy."""

import contextlib
import re
import sys
import traceback
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType

from ._colony import Colony
from ._play import Strategy


class StrategyError(Exception):
    """Something wrong with a strategy. Its message is the whole report."""


class StrategyFile:
    """A Python file with a `strategy` function, or with the one named as in `bot.py:other`."""

    def __init__(self, name: str) -> None:
        self.name = name
        named = re.fullmatch(r"(.+\.py):(\w+)", name)
        self._path, self._function = (Path(named[1]), named[2]) if named else (Path(name), "strategy")
        source = self._path.read_bytes()
        with _blamed_on(f"{name} is not valid Python"):
            self._code = compile(source, str(self._path), "exec", dont_inherit=True)

    def load(self, game: str) -> Strategy:
        """Runs the file afresh, so that what it keeps in globals belongs to one game."""
        module = sys.modules["__strategy__"] = ModuleType("__strategy__")
        module.__file__ = str(self._path.resolve())
        with _blamed_on(f"{self.name} failed as it was loaded"):
            exec(self._code, module.__dict__)
        function = getattr(module, self._function, None)
        if not callable(function):
            raise StrategyError(f"{self._path} has no function {self._function}(colony); name another as FILE.py:NAME")

        def strategy(colony: Colony) -> None:
            with _blamed_on(f"{self.name} failed at turn {colony.time} of {game}"):
                function(colony)

        return strategy

    @contextlib.contextmanager
    def neighbours(self) -> Iterator[None]:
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


@contextlib.contextmanager
def _blamed_on(summary: str) -> Iterator[None]:
    """Turns an exception into a report: its traceback without this package's frames, and then the summary."""
    try:
        yield
    except (Exception, SystemExit) as error:
        report = traceback.TracebackException.from_exception(error)
        ours = (str(Path(__file__).parent), contextlib.__file__)
        report.stack[:] = [frame for frame in report.stack if not frame.filename.startswith(ours)]
        raise StrategyError("".join(report.format()) + summary) from None
