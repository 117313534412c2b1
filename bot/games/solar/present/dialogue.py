"""A single question of creation or advancement, with buttons if its answers are few."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.core.markdown import Markup
from bot.core.reply import (
    Action,
    Button,
    Card,
    Choice,
    Field,
    Form,
    Menu,
    Reply,
    Style,
    in_menus,
    in_rows,
)
from bot.core.text import Text, Words, join, lines, small
from bot.games.solar.present import character as shown
from bot.games.solar.rules import advancement
from bot.games.solar.rules.character import Character
from bot.games.solar.rules.creation_forms import FIRST, SECOND
from bot.games.solar.rules.dialogue import DONE, OTHER, OTHER_LANGUAGE, OptionKind, Question
from bot.games.solar.rules.terms import GIFTS, ORIGINS, PATHS, Pool, listed_pool, skill_words, slug

CHOOSE = Action("solar.choose")
TYPE = Action("solar.type")
TYPED = Action("solar.typed")
BACK = Action("solar.back")
APPROVE = Action("solar.approve")
BEGIN = Action("solar.begin")
NAMED = Action("solar.named")
ANSWER = Action("solar.answer")
FIRST_FORM = Action("solar.first-form")
SECOND_FORM = Action("solar.second-form")
COMPLETED = Action("solar.completed")
_IN_A_ROW = 3


@dataclass(frozen=True)
class Prompt:
    """A question, with what its controls need to find the stored answers."""

    purpose: str
    token: str
    name: str
    question: Question
    answered: int
    shows_xp: bool


def prompt_reply(step: Prompt, note: Words | None = None) -> Reply:
    question = step.question
    if question.topic == FIRST:
        again = Button(Text("solar-begin"), FIRST_FORM(), "🧭", Style.MAIN)
        return Reply(note or Text("solar-form.first"), rows=((again,),), private=True)
    if question.topic == SECOND:
        return _between_forms(step, note)
    xp = shown.experience(question.character) if step.shows_xp else None
    asked = join("", (Markup("### "), Text(f"solar-ask.{question.topic}")))
    rows = (*_answers(step), _ways_back(step))
    return Reply(note, Card(lines(xp, asked), step.name), rows, private=True)


def _between_forms(step: Prompt, note: Words | None) -> Reply:
    """Discord lets no form follow another without a click."""
    character = step.question.character
    ranked = (
        join(" ", (skill_words(each.name), Markup(each.rank)))
        for each in character.skills
        if each.rank
    )
    pools = (shown.pool_points(character, pool) for pool in Pool)
    buttons = (
        Button(Text("solar-go-on"), SECOND_FORM(step.token), "▶️", Style.MAIN),
        Button(Text("solar-change"), FIRST_FORM(), "✏️"),
    )
    card = Card(lines(join(" · ", ranked), *pools), step.name)
    return Reply(note, card, (buttons,), private=True)


def _answers(step: Prompt) -> Sequence[tuple[Button, ...] | Menu]:
    question, at = step.question, (step.purpose, step.token)
    if question.kind is OptionKind.TEXT:
        return [(Button(Text("solar-type"), TYPE(*at), "✏️", Style.MAIN),)]
    choices = tuple(choice(question.kind, each, question.character) for each in question.options)
    if question.kind in (OptionKind.WORDS, OptionKind.NUMBERS):
        buttons = tuple(
            Button(
                each.label,
                ANSWER(*at, each.value),
                style=Style.MAIN if each.value == DONE else Style.PLAIN,
            )
            for each in choices
        )
        return [*in_rows(buttons, _IN_A_ROW)]
    return [
        Menu(Text("solar-choose-more" if start else "solar-choose"), CHOOSE(*at, start), some)
        for start, some in in_menus(choices)
    ]


def _ways_back(step: Prompt) -> tuple[Button, ...]:
    back = Button(Text("solar-back"), BACK(step.purpose, step.token, 1), "◀️")
    start_over = Button(Text("solar-start-over"), BACK(step.purpose, step.token, step.answered))
    return (back, start_over)[: step.answered]


def invitation() -> Reply:
    """What follows a newcomer's first roll."""
    begin = Button(Text("solar-begin"), BEGIN(), "🧭", Style.MAIN)
    return Reply(Text("solar-tried"), rows=((begin,),), private=True)


def form(purpose: str, token: str) -> Form:
    return Form(
        Text("solar-type"), TYPED(purpose, token), (Field("text", Text("solar-type-label")),)
    )


def bought(name: str, before: Character, after: Character, purchase: advancement.Purchase) -> Words:
    cost = advancement.price(before, purchase)
    told = Text(
        "solar-bought",
        name=name,
        what=purchase_words(after, purchase),
        cost=cost,
        left=after.xp + after.gm_xp,
    )
    return lines(told, small(shown.experience(after)) if after.gm_xp else None)


def purchase_words(after: Character, purchase: advancement.Purchase) -> Words:
    match purchase:
        case advancement.RaiseSkill():
            return join(
                " ", (skill_words(purchase.skill), Markup(after.skill(purchase.skill).rank))
            )
        case advancement.RaisePool():
            return join(" ", (purchase.pool.words, Markup(after.pools[purchase.pool].size)))
        case advancement.LearnSkill():
            return join(" ", (skill_words(purchase.skill.name), Markup(0)))
        case advancement.LearnGift():
            return shown.gift_words(purchase.gift)
        case advancement.TakePath():
            return Text("solar-ledger.new-path", subject=advancement.path_words(purchase.path))


def choice(kind: OptionKind, option: str, character: Character) -> Choice:
    if option in (OTHER, OTHER_LANGUAGE, DONE) or kind is OptionKind.WORDS:
        return Choice(Text(f"solar-answer.{option.removeprefix('#')}"), option)
    match kind:
        case OptionKind.SKILLS:
            pool = listed_pool(option)
            return Choice(skill_words(option), option, pool.words if pool else None)
        case OptionKind.RAISES:
            return _skill_raise(character, option)
        case OptionKind.POOLS:
            return Choice(Pool(option).words, option, Text(f"solar-pool-about.{option}"))
        case OptionKind.POOL_RAISES:
            return _pool_raise(character, Pool(option))
        case OptionKind.ORIGINS:
            return Choice(
                ORIGINS.words(option),
                option,
                join(", ", map(skill_words, ORIGINS.entries[option].skills)),
            )
        case OptionKind.GIFTS:
            return Choice(GIFTS.words(option), option, Text(f"solar-gift-about.{slug(option)}"))
        case OptionKind.PATHS:
            ask_first = Text("solar-path-divisive") if PATHS.entries[option].divisive else None
            return Choice(
                join(" ", (PATHS.words(option), ask_first)),
                option,
                Text(f"solar-award.{slug(option)}-1"),
            )
    return Choice(option, option)


def _skill_raise(character: Character, skill: str) -> Choice:
    rank, price = (
        character.skill(skill).rank,
        advancement.price(character, advancement.RaiseSkill(skill)),
    )
    note = join(" · ", (Text("solar-price", xp=price), Text(f"solar-rank-name.of-{rank + 1}")))
    return Choice(join(" ", (skill_words(skill), f"{rank} → {rank + 1}")), skill, note)


def _pool_raise(character: Character, pool: Pool) -> Choice:
    size, price = (
        character.pools[pool].size,
        advancement.price(character, advancement.RaisePool(pool)),
    )
    label = join(" ", (pool.words, f"{size} → {size + 1}"))
    return Choice(label, pool.value, Text("solar-price", xp=price))
