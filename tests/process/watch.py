"""Waiting for something to happen, without polling."""

import asyncio

PATIENCE = 120  # Seconds. It only turns a test that would hang into one that fails.


class Watch:
    def __init__(self, describe):
        self._describe = describe
        self._change = asyncio.Event()

    def changed(self):
        self._change.set()
        self._change = asyncio.Event()

    async def until(self, condition):
        """Return the condition's value as soon as it is true."""
        try:
            async with asyncio.timeout(PATIENCE):
                while not (value := condition()):
                    await self._change.wait()
        except TimeoutError:
            raise AssertionError(f"Gave up waiting. {self._describe()}") from None
        return value
