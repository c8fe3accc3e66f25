"""Runs `ants engine` as a child process. The Go package api/localengine describes what they say to each other."""

import contextlib
import functools
import json
import os
import select
import shutil
import struct
import subprocess
import sys
import threading
import weakref
from typing import IO, Any, cast

from ._error import Error

_GREETING = b"ants engine 1\n"
_HEADER = struct.Struct("<cI")
_REFUSED = b"-"
_USUAL_PIPE_BYTES, _LARGEST_PIPE_BYTES = 1 << 16, 1 << 20
_POLLS_BEFORE_SLEEP = 50

# In a group of its own, Ctrl-C does not end it under a program that goes on. It ends when its input does.
_APART: dict[str, Any] = {"start_new_session": True}
if sys.platform == "win32":
    _APART = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}


def find_program() -> str:
    """Returns the `ants` on PATH, if it has the engine that this package speaks to."""
    program = shutil.which("ants")
    if program is None:
        raise Error("no_engine", "the local engine needs the `ants` program, and there is none on PATH")
    if not _has_engine(program):
        raise Error("no_engine", f"{program} does not have this package's engine; install both from the same release")
    return program


@functools.cache
def _has_engine(program: str) -> bool:
    try:
        return subprocess.run([program, "engine"], input=b"", capture_output=True, timeout=30).stdout == _GREETING
    except (OSError, subprocess.TimeoutExpired):
        return False


class EngineProcess:
    """A child that is started when it is first asked something. A copy or a fork starts one of its own."""

    def __init__(self, program: str) -> None:
        self._program = program
        self._lock = threading.Lock()
        self._child: subprocess.Popen[bytes] | None = None
        _processes.add(self)

    def __reduce__(self) -> tuple[Any, ...]:
        return EngineProcess, (self._program,)

    @property
    def is_running(self) -> bool:
        return self._child is not None

    def close(self) -> None:
        if self._child:
            self._child = None
            self._stop()

    def ask(self, kind: bytes, body: bytes) -> bytearray:
        with self._lock:
            try:
                if not self._child:
                    self._start()
                self._requests.write(_HEADER.pack(kind, len(body)) + body)
                self._requests.flush()
                self._linger()
                outcome, length = _HEADER.unpack(self._read(_HEADER.size))
                answer = self._read(length)
            except (OSError, EOFError) as cause:
                raise self._describe_death(cause) from None
            except BaseException:  # such as Ctrl-C, after which the next answer would be this one's
                self.close()
                raise
        if outcome == _REFUSED:
            problem = json.loads(answer)
            raise Error(problem["code"], problem["detail"], problem=problem)
        return answer

    def make_room_for(self, answer_bytes: int) -> None:
        """Enlarges the running child's pipe, so that a large answer does not make the two processes take turns."""
        if sys.platform == "linux" and answer_bytes > _USUAL_PIPE_BYTES:
            import fcntl

            with contextlib.suppress(PermissionError):  # the user's pipes are at their limit
                fcntl.fcntl(self._answers, fcntl.F_SETPIPE_SZ, min(answer_bytes, _LARGEST_PIPE_BYTES))

    def _start(self) -> None:
        pipe = subprocess.PIPE
        self._child = child = subprocess.Popen([self._program, "engine"], stdin=pipe, stdout=pipe, **_APART)
        self._requests, self._answers = cast(IO[bytes], child.stdin), cast(Any, child.stdout)
        if sys.platform == "linux":
            self._arrivals = select.poll()
            self._arrivals.register(self._answers, select.POLLIN)
        self._stop = weakref.finalize(self, _stop, child)
        if self._read(len(_GREETING)) != _GREETING:
            raise EOFError

    def _linger(self) -> None:
        """Polls for a moment, since one game's answer comes sooner than a sleeping process can be woken."""
        if sys.platform == "linux":
            for _ in range(_POLLS_BEFORE_SLEEP):
                if self._arrivals.poll(0):
                    return

    def _read(self, length: int) -> bytearray:
        content = bytearray(length)
        if self._answers.readinto(content) < length:
            raise EOFError
        return content

    def _describe_death(self, cause: Exception) -> Error:
        child = self._child
        self.close()
        if child is None:
            return Error("engine_stopped", f"the local engine, {self._program}, did not start: {cause}")
        how = f"exit status {child.returncode}" if child.returncode >= 0 else f"signal {-child.returncode}"
        return Error("engine_stopped", f"the local engine, {self._program}, has died ({how}) and lost its games")

    def _leave_to_parent(self) -> None:
        """Closes a fork's copies of the pipes, which would keep the child alive after its parent."""
        self._lock = threading.Lock()
        if child := self._child:
            self._child, child.returncode = None, 0
            self._stop.detach()
            for pipe in (child.stdin, child.stdout):
                cast(Any, pipe).raw.close()


def _stop(child: subprocess.Popen[bytes]) -> None:
    child.kill()
    child.wait()
    for pipe in (child.stdin, child.stdout):
        with contextlib.suppress(OSError):  # there may be a request left to flush
            cast(IO[bytes], pipe).close()


def _after_fork() -> None:
    for process in _processes:
        process._leave_to_parent()


_processes: weakref.WeakSet[EngineProcess] = weakref.WeakSet()
if sys.platform != "win32":
    os.register_at_fork(after_in_child=_after_fork)
