"""The house numbers."""

import tomllib
from dataclasses import dataclass
from importlib.resources import files

from pydantic import TypeAdapter

DATA = files("bot.games.dbj") / "data"


@dataclass(frozen=True)
class House:
    spaces: int
    starts: tuple[int, int]
    modifier_range: tuple[int, int]
    modifier_total: int
    life: int
    life_per_body: int
    starting_ki: int
    starting_fury: int
    most_ki: int
    most_fury: int
    barrier_cost: int
    barrier_cooldown: int
    barrier_strength: int
    burst_cooldown: int
    damage: dict[str, int]


HOUSE = TypeAdapter(House).validate_python(tomllib.loads((DATA / "house.toml").read_text("utf-8")))
