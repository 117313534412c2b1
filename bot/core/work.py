"""Slow work, such as drawing, done where it holds up nobody's roll."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

# More threads would only take turns with the event loop for the interpreter.
_WORKERS = ThreadPoolExecutor(1, thread_name_prefix="slow-work")


async def off_the_loop(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    return await asyncio.get_running_loop().run_in_executor(_WORKERS, lambda: work(*args, **kwargs))
