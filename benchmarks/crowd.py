"""The players who send the commands: so many that none of them meets the rate limit."""

from itertools import cycle, islice

from benchmarks.rolling import ROLLS
from tests.process.interaction import command
from tests.process.world import Channel, User

_TO_A_CHANNEL = 10


class Crowd:
    def __init__(self, server, size):
        self.channels = [Channel(server) for _ in range(size // _TO_A_CHANNEL)]
        users = (User(f"Player {number}") for number in range(size))
        self.seats = list(zip(users, cycle(self.channels)))
        self._turns = cycle(self.seats)

    def next(self, count):
        """The users whose turn it is, each with their channel."""
        return islice(self._turns, count)

    def rolls(self, count, notations=ROLLS):
        for seat, dice in zip(self.next(count), cycle(notations)):
            yield command(*seat, "roll", dice=dice)

    def new_sheets(self):
        """Everyone makes a character. Send these first, and then `new_fields`."""
        return (command(*seat, "sheet create", name="Brenna") for seat in self.seats)

    def new_fields(self):
        return (command(*seat, "sheet set", field="str", value="3") for seat in self.seats)
