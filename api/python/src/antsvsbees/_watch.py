"""Watches the student's code as the command runs it, and says where it crashed or is stuck."""

import contextlib
import os
import re
import signal
import sys
import threading
import time
import traceback
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from types import FrameType
from typing import Any, TextIO

from ._colony import Colony
from ._terminal import printable

LONG_TURN_SECONDS = 5.0
EXIT_INTERRUPTED = 130


class StrategyError(Exception):
    """Something wrong with a strategy. Its message is the whole report."""


@dataclass
class Call:
    """A run of the student's code: the loading of their file, or one turn."""

    file: str
    game: str  # as it follows "turn 3 of"; empty before any game
    colony: Colony | None = None  # None as the file is loaded
    began: float = field(default_factory=time.perf_counter)

    def describe(self, what_happened: str) -> str:
        if not self.colony:
            return f"{self.file} {what_happened} as it was loaded{self.game and ' for ' + self.game}"
        summary = f"{self.file} {what_happened} at turn {self.colony.time} of {self.game}"
        return f"{summary}\n{self.colony._last_refusal}".rstrip()


class Watch:
    """While it is entered, it handles Ctrl-C and has the standard output and error."""

    def __init__(self) -> None:
        self._call: Call | None = None
        self._interrupted = False
        self._stderr = sys.stderr
        self._streams = (_Labelled(sys.stdout), _Labelled(sys.stderr))
        self._undo = contextlib.ExitStack()

    def __enter__(self) -> "Watch":
        self._undo.enter_context(contextlib.redirect_stdout(self._streams[0]))
        self._undo.enter_context(contextlib.redirect_stderr(self._streams[1]))
        self._undo.callback(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, self._on_interrupt))
        ended = threading.Event()
        self._undo.callback(ended.set)
        threading.Thread(target=self._report_long_calls, args=(threading.get_ident(), ended), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._undo.close()

    @contextlib.contextmanager
    def running(self, call: Call, label: str) -> Iterator[None]:
        """Puts the label before each line that the code prints, and turns its exception into a report."""
        self._call = call
        for stream in self._streams:
            stream.label = label
        try:
            yield
        except (Exception, SystemExit) as error:
            raise StrategyError(describe_exception(error) + call.describe("failed")) from None
        finally:
            self._call = None
            for stream in self._streams:
                stream.end_label()
        if self._interrupted:  # and the code caught it
            raise KeyboardInterrupt

    def _on_interrupt(self, _: int, frame: FrameType | None) -> None:
        if call := self._call:
            if self._interrupted:  # a bare `except` in a loop would catch every one
                os._exit(EXIT_INTERRUPTED)
            self._interrupted = True
            self._report(frame, call.describe("was interrupted"))
        raise KeyboardInterrupt

    def _report_long_calls(self, thread: int, ended: threading.Event) -> None:
        reported, threshold = None, LONG_TURN_SECONDS
        while not ended.wait(LONG_TURN_SECONDS / 10):
            call = self._call
            if call and call is not reported and time.perf_counter() - call.began > threshold:
                summary = call.describe(f"has taken over {threshold:g} s")
                self._report(sys._current_frames().get(thread), summary + "\nIt is still running. Ctrl-C stops it.")
                reported, threshold = call, 2 * threshold  # so that a bot that is only slow is not reported every turn

    def _report(self, frame: FrameType | None, summary: str) -> None:
        frames = traceback.extract_stack(frame)
        start = max((i for i, entry in enumerate(frames) if entry.filename == _STRATEGY_FILE), default=0)
        lines = traceback.format_list(_students(frames[start:]))
        report = "".join(("\nStack (most recent call last):\n", *lines, summary))
        print(printable(report), file=self._stderr, flush=True)


class _Labelled:
    """A text stream that puts a label, while it has one, before each line."""

    def __init__(self, stream: TextIO) -> None:
        self.label = ""
        self._stream = stream
        self._mid_line = False

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        if not self.label:
            return self._stream.write(text)
        for line in re.findall(r".*\n|.+", text):
            self._stream.write(line if self._mid_line else self.label + line)
            self._mid_line = not line.endswith("\n")
        return len(text)

    def writelines(self, lines: Iterable[str]) -> None:
        self.write("".join(lines))

    def flush(self) -> None:
        self._stream.flush()

    def end_label(self) -> None:
        if self._mid_line:
            self.write("\n")
        self.label = ""


_PACKAGE = str(Path(__file__).parent) + os.sep
_STRATEGY_FILE = _PACKAGE + "_strategy_file.py"


def describe_exception(error: BaseException) -> str:
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = _students(report.stack)
    return "".join(report.format())


def _students(frames: Iterable[traceback.FrameSummary]) -> list[traceback.FrameSummary]:
    """Leaves out this package's frames."""
    return [frame for frame in frames if not frame.filename.startswith((_PACKAGE, contextlib.__file__))]
