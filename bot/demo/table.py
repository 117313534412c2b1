"""The demo's first evening: a game, two characters and a fight, set up with ordinary commands."""

from collections.abc import Callable, Sequence

import simcord

from bot.chat.client import Alea
from bot.core.text import Text
from bot.demo.typed import parsed

GM = -1
_FIGHTER = {"str": "16", "dex": "14", "level": "3", "ac": "17", "hp": "28/28"}
_WIZARD = {"int": "17", "dex": "14", "level": "5", "caster": "5", "hp": "27/27"}
_GOBLIN = {"dex": "14", "ac": "13", "hp": "7/7"}

Script = Sequence[tuple[int, str]]
"""Who types what: a player by number, or the GM."""
OPENING: Script = ((GM, "/panel"), (GM, "/init show"))
BEGIN: Script = ((GM, "/init next"),)
RESUME: Script = ((GM, "/init nudge"),)


def first_evening(say: Callable[[Text], str]) -> Script:
    def character(who: int, name: str, fields: dict[str, str], *attacks: str) -> Script:
        return [
            (who, f"/sheet create {name}"),
            *((who, f"/sheet set {field} value: {value}") for field, value in fields.items()),
            *((who, f"/sheet attack {attack}") for attack in attacks),
        ]

    goblin = say(Text("demo-goblin"))
    sword, bolt, burst, knife = (
        say(Text(f"demo-attack-{each}")) for each in ("sword", "bolt", "burst", "knife")
    )
    return [
        (GM, "/settings game dnd5e"),
        (GM, "/settings option pictures value: on"),
        *character(0, "Mira", _FIGHTER, f"{sword} damage: 1d8+3 to_hit: +5"),
        *character(
            1,
            "Ulf",
            _WIZARD,
            f"{bolt} damage: 2d10 to_hit: +6 kind: ranged",
            f"{burst} damage: 8d6 save: dex dc: 14 cost: slots3",
        ),
        *character(GM, goblin, _GOBLIN, f"{knife} damage: 1d4+2 to_hit: +4"),
        (GM, "/init start"),
        (0, "/init join 18"),
        (1, "/init join 14"),
        (GM, f"/init add {goblin} roll: 9 count: 3"),
    ]


async def play(
    bot: Alea, channel: simcord.ChannelHandle, people: list[simcord.MemberActor], script: Script
) -> None:
    for who, line in script:
        name, options = parsed(bot, line)
        await people[who].slash(channel, name, **options)
