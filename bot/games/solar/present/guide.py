"""One question of a guided choice: a menu or two, which is what works on a phone."""

from dataclasses import dataclass

from bot.core.markdown import Markup
from bot.core.paging import page_of_lines
from bot.core.reply import Action, Button, Card, Choice, Field, Form, Menu, Reply, Style
from bot.core.text import Text, Words, join, lines
from bot.games.solar.present import character as shown
from bot.games.solar.rules import growth
from bot.games.solar.rules.character import Character
from bot.games.solar.rules.dialogue import DONE, OTHER, OTHER_LANGUAGE, Among, Question
from bot.games.solar.rules.terms import GIFTS, ORIGINS, PATHS, Pool, listed_pool, skill_words, slug

CHOOSE = Action("solar.choose")
TYPE = Action("solar.type")
TYPED = Action("solar.typed")
BACK = Action("solar.back")
APPROVE = Action("solar.approve")
_A_MENU = 25


@dataclass(frozen=True)
class Asking:
    purpose: str
    token: str
    name: str
    question: Question
    answered: int


def asking(step: Asking, note: Words | None = None) -> Reply:
    question, at = step.question, (step.purpose, step.token)
    prompt = Text(f"solar-ask.{question.topic}")
    choices = [_choice(question, option) for option in question.options]
    starts = range(0, len(choices), _A_MENU)
    menus = tuple(
        Menu(
            Text("solar-choose-more") if start else Text("solar-choose"),
            CHOOSE(*at, start),
            tuple(choices[start : start + _A_MENU]),
        )
        for start in starts
    )
    buttons = [] if menus else [Button(Text("solar-type"), TYPE(*at), "✏️", Style.MAIN)]
    if step.answered:
        buttons.append(Button(Text("solar-back"), BACK(*at, 1), "◀️"))
    if step.answered > 1:
        buttons.append(Button(Text("solar-start-over"), BACK(*at, step.answered)))
    so_far = page_of_lines(shown.summary(question.character), 0).items
    card = Card(lines(*so_far, Markup("\u200b"), join("", (Markup("### "), prompt))), step.name)
    return Reply(note, card, (*menus, tuple(buttons)), private=True)


def form(purpose: str, token: str) -> Form:
    return Form(
        Text("solar-type"), TYPED(purpose, token), (Field("text", Text("solar-type-label")),)
    )


def bought(name: str, before: Character, after: Character, purchase: growth.Purchase) -> Words:
    cost = growth.price(before, purchase)
    return Text(
        "solar-bought",
        name=name,
        what=purchase_words(after, purchase),
        cost=cost,
        left=after.xp + after.gm_xp,
    )


def purchase_words(after: Character, purchase: growth.Purchase) -> Words:
    match purchase:
        case growth.RaiseSkill():
            return join(
                " ", (skill_words(purchase.skill), Markup(after.skill(purchase.skill).rank))
            )
        case growth.RaisePool():
            return join(" ", (purchase.pool.words, Markup(after.pools[purchase.pool].size)))
        case growth.LearnSkill():
            return join(" ", (skill_words(purchase.skill.name), Markup(0)))
        case growth.LearnGift():
            return shown.gift_words(purchase.gift)
        case growth.TakePath():
            return Text("solar-ledger.new-path", subject=growth.path_words(purchase.path))


def _choice(question: Question, option: str) -> Choice:
    character = question.character
    if option in (OTHER, OTHER_LANGUAGE, DONE) or question.among is Among.WORDS:
        return Choice(Text(f"solar-answer.{option.removeprefix('#')}"), option)
    match question.among:
        case Among.SKILLS:
            pool = listed_pool(option)
            return Choice(skill_words(option), option, pool.words if pool else None)
        case Among.RAISES:
            return _raise(
                character,
                option,
                skill_words(option),
                character.skill(option).rank,
                growth.RaiseSkill(option),
            )
        case Among.POOLS:
            return Choice(Pool(option).words, option, Text(f"solar-pool-about.{option}"))
        case Among.POOL_RAISES:
            pool = Pool(option)
            return _raise(
                character, option, pool.words, character.pools[pool].size, growth.RaisePool(pool)
            )
        case Among.ORIGINS:
            return Choice(
                ORIGINS.words(option), option, join(", ", map(skill_words, ORIGINS[option].skills))
            )
        case Among.GIFTS:
            return Choice(GIFTS.words(option), option, Text(f"solar-gift-about.{slug(option)}"))
        case Among.PATHS:
            ask_first = Text("solar-path-divisive") if PATHS[option].divisive else None
            return Choice(
                join(" ", (PATHS.words(option), ask_first)),
                option,
                Text(f"solar-award.{slug(option)}-1"),
            )
    return Choice(option, option)


def _raise(
    character: Character, option: str, words: Words, now: int, purchase: growth.Purchase
) -> Choice:
    label = join(" ", (words, f"{now} → {now + 1}"))
    return Choice(label, option, Text("solar-price", xp=growth.price(character, purchase)))
