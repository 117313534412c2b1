"""Slow work, such as drawing, done where it holds up nobody's roll."""

import asyncio
import gc
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

# A roll waits for the interpreter at every call to the database or a socket: by default 5 ms each.
_TURN_SECONDS = 0.00002

# More threads would only take turns with the event loop for the interpreter. Slow work sets off
# full collections, which stop every thread, so they skip what has been loaded by the first job.
_WORKERS = ThreadPoolExecutor(1, thread_name_prefix="slow-work", initializer=gc.freeze)


async def off_the_loop(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    job = partial(work, *args, **kwargs)
    return await asyncio.get_running_loop().run_in_executor(_WORKERS, _giving_way, job)


def _giving_way(job: Callable[[], T]) -> T:
    usual = sys.getswitchinterval()
    sys.setswitchinterval(_TURN_SECONDS)
    try:
        return job()
    finally:
        sys.setswitchinterval(usual)
