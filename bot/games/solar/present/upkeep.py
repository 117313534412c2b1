"""Private menus for what happens between checks: keeping effects, earning XP, the ledger."""

from bot.core.formats import fingerprint
from bot.core.paging import page_of_lines
from bot.core.reply import Action, Button, Card, Choice, Menu, Reply
from bot.core.text import Text, Words, join, lines
from bot.games.solar.present.character import effect_words, experience, ledger_line
from bot.games.solar.rules.character import Character
from bot.games.solar.rules.glossary import slug
from bot.games.solar.rules.growth import TURNING_XP, path_words
from bot.games.solar.rules.terms import PATHS
from bot.games.solar.rules.traits import Effect, Path

KEEP = Action("solar.keep")
EARN = Action("solar.earn")
LEDGER = Action("solar.ledger")
RESOLVE = Action("solar.resolve")
TURN_AWAY = 0
_A_MENU = 25


def keep_menu(sheet_id: int, character: Character) -> tuple[Menu, ...]:
    if not character.fading:
        return ()
    choices = tuple(
        Choice(effect_words(each), each.name, _price_to_keep(character, each))
        for each in character.fading
    )
    return (Menu(Text("solar-keep"), KEEP(sheet_id), choices),)


def awards(sheet_id: int, name: str, character: Character) -> Reply:
    """The menu is for the paths as they are now, so that a second pick cannot pay twice."""
    choices = [
        _award(at, path, xp)
        for at, path in enumerate(character.paths)
        for xp in (*path.awards, TURN_AWAY)
    ]
    mark = fingerprint(character.paths, len(character.ledger))
    menus = tuple(
        Menu(
            Text("solar-choose"),
            EARN(sheet_id, mark, start),
            tuple(choices[start : start + _A_MENU]),
        )
        for start in range(0, len(choices), _A_MENU)
    )
    return Reply(Text("solar-what-happened", name=name), rows=menus, private=True)


def deed(path: Path, xp: int) -> Words | None:
    return Text(f"solar-award.{slug(path.name)}-{xp or 'turn'}") if PATHS.get(path.name) else None


def ledger(sheet_id: int, name: str, character: Character, number: int) -> Reply:
    page = page_of_lines([ledger_line(each) for each in reversed(character.ledger)], number)
    card = Card(lines(experience(character), *page.items), name, footer=page.caption)
    return Reply(card=card, rows=(page.buttons(lambda to: LEDGER(sheet_id, to)),), private=True)


def roll_it_now(sheet_id: int, mark: str) -> tuple[Button, ...]:
    return (Button(Text("solar-roll-now"), RESOLVE(sheet_id, mark), "🎲"),)


def _price_to_keep(character: Character, effect: Effect) -> Words:
    if effect.pool in character.kept_free:
        return Text("solar-free")
    return Text("solar-keep-price", pool=effect.pool.words)


def _award(at: int, path: Path, xp: int) -> Choice:
    gain = Text("solar-price", xp=xp) if xp else Text("solar-turn-away", xp=TURNING_XP)
    return Choice(join(": ", (path_words(path), gain)), f"{at}|{xp}", deed(path, xp))
