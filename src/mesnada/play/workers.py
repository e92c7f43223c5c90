"""Sharing work between processes, so that none is left waiting for another that has died."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from mesnada.core.errors import MesnadaError
from mesnada.core.message import message

T = TypeVar("T")

_MOST_ON_WINDOWS = 61
"""It can wait for 63 handles at once, and the pool needs two for itself."""
_LARGEST_BATCH = 50
_BATCHES_PER_WORKER = 8
"""How many are handed out ahead. Enough to keep all busy, however long one of them takes."""


def map_in_workers(work: Callable[[int], T], count: int, jobs: int) -> Iterator[T]:
    """`work(0)` to `work(count - 1)`, in order. The workers end when the iterator does."""
    workers = min(jobs, count, _MOST_ON_WINDOWS if sys.platform == "win32" else jobs)
    ahead = workers * _BATCHES_PER_WORKER
    size = max(1, min(_LARGEST_BATCH, count // ahead))
    pending: deque[Future[list[T]]] = deque()
    with _pool(workers) as pool:
        for first in range(0, count, size):
            with _interrupts_held():
                pending.append(pool.submit(_do_batch, work, range(count)[first : first + size]))
            if len(pending) == ahead:
                yield from _result(pending.popleft())
        while pending:
            yield from _result(pending.popleft())


def _result(batch: Future[list[T]]) -> list[T]:
    """Waits in short spells, because on Windows Ctrl-C does not interrupt a wait."""
    while not batch.done():
        wait([batch], timeout=0.2)
    return batch.result()


@contextmanager
def _pool(workers: int) -> Iterator[ProcessPoolExecutor]:
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker) as pool:
        try:
            yield pool
        except BaseException as error:
            # Left to itself, the pool would first finish all that it has been given.
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()
            if isinstance(error, BrokenProcessPool):
                raise MesnadaError(message("simulate.worker_died")) from None
            raise


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker that starts now inherits this, so Ctrl-C cannot catch it among its imports."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """A parent that is killed outright cannot end its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _do_batch(work: Callable[[int], T], numbers: range) -> list[T]:
    return [work(number) for number in numbers]
