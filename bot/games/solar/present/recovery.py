"""The panel on which a character refreshes pools, heals, and keeps effects."""

from bot.chat.present.panels import SHOW
from bot.core.reply import Action, Button, Card, Menu, Reply, Style
from bot.core.text import Text, Words, lines, small
from bot.games.solar.present import character as shown
from bot.games.solar.present.character import ICONS
from bot.games.solar.rules import harm
from bot.games.solar.rules.character import BOXES, Character
from bot.games.solar.rules.terms import Pool

REFRESH = Action("solar.refresh")
HEAL = Action("solar.heal")
KEEP = Action("solar.keep-in-panel")


def panel(state: str, name: str, character: Character) -> Reply:
    """`state` is that of the panel to which its last button leads."""
    marked = character.marks.items()
    refresh = tuple(_refresh_button(state, character, pool) for pool in Pool)
    heal = tuple(_heal_button(state, character, box, pool) for box, pool in marked)
    body = lines(
        *(shown.pool_points(character, pool) for pool in Pool),
        *(_price(character, box, pool) for box, pool in marked),
        small(Text("solar-recovery-hint")),
    )
    rows: tuple[tuple[Button, ...] | Menu, ...] = (
        refresh,
        heal[: BOXES // 2],
        heal[BOXES // 2 :],
        *shown.keep_menu(KEEP(state), character),
        (Button(Text("solar-back"), SHOW(state), "◀️"),),
    )
    return Reply(card=Card(body, name), rows=rows, private=True)


def _price(character: Character, box: int, pool: Pool) -> Words:
    return Text("solar-heal-price", box=box, points=harm.owed(character, box), pool=pool.words)


def _refresh_button(state: str, character: Character, pool: Pool) -> Button:
    points = character.pools[pool]
    label = Text("solar-refresh", pool=pool.words)
    return Button(label, REFRESH(state, pool), str(ICONS[pool]), enabled=points.left < points.size)


def _heal_button(state: str, character: Character, box: int, pool: Pool) -> Button:
    can_pay = character.pools[pool].left > 0 or not harm.owed(character, box)
    return Button(Text("solar-heal", box=box), HEAL(state, box), "🩹", Style.MAIN, can_pay)
