from dataclasses import dataclass


@dataclass(frozen=True)
class Actor:
    """Someone who makes a move in a match, or looks at it."""

    id: int
    name: str = ""
    is_gm: bool = False
    started: bool = False

    @property
    def runs(self) -> bool:
        """Whoever starts a match may run it, as may the GMs. Only a GM sees a GM's secrets."""
        return self.is_gm or self.started


ONLOOKER = Actor(0)
"""The channel as a whole, which knows no secret."""
