"""The questions and forms with which characters are made and advanced."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import permutations

from bot.chat.present.sheets import CANCEL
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
from bot.games.solar.rules.dialogue import (
    DONE,
    FIRST,
    GOOD_SKILLS,
    OTHER,
    OTHER_LANGUAGE,
    POOL_POINTS,
    SECOND,
    OptionKind,
    Question,
    unknown_skills,
)
from bot.games.solar.rules.terms import (
    GIFTS,
    ORIGINS,
    PASSIVE,
    PATHS,
    Pool,
    listed_pool,
    skill_with_rank,
    skill_words,
    slug,
)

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
REPLACE_GROUP = Action("solar.replace-group")
ADD_TO_GROUP = Action("solar.add-to-group")
_IN_A_ROW = 3
_SIZES = [str(size) for size in range(1, POOL_POINTS - 1)]


@dataclass(frozen=True)
class Prompt:
    """A question, with what its controls need to find the stored answers."""

    purpose: str
    token: str
    name: str
    question: Question
    answered: int
    shows_xp: bool


def prompt_reply(step: Prompt, note: Words | None) -> Reply:
    """A single question, with buttons if its answers are few."""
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
    ranked = (skill_with_rank(each.name, each.rank) for each in character.skills if each.rank)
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


def text_form(purpose: str, token: str) -> Form:
    field = Field("text", Text("solar-type-label"))
    return Form(Text("solar-type"), TYPED(purpose, token), (field,))


def bought(name: str, before: Character, after: Character, purchase: advancement.Purchase) -> Words:
    what, cost = purchase_words(after, purchase), advancement.price(before, purchase)
    told = Text("solar-bought", name=name, what=what, cost=cost, left=after.xp + after.gm_xp)
    return lines(told, small(shown.experience(after)) if after.gm_xp else None)


def purchase_words(after: Character, purchase: advancement.Purchase) -> Words:
    match purchase:
        case advancement.RaiseSkill():
            return skill_with_rank(purchase.skill, after.skill(purchase.skill).rank)
        case advancement.RaisePool():
            return join(" ", (purchase.pool.words, Markup(after.pools[purchase.pool].size)))
        case advancement.LearnSkill():
            return skill_with_rank(purchase.skill.name, 0)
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
            skills = join(", ", map(skill_words, ORIGINS.entries[option].skills))
            return Choice(ORIGINS.words(option), option, skills)
        case OptionKind.GIFTS:
            return Choice(GIFTS.words(option), option, Text(f"solar-gift-about.{slug(option)}"))
        case OptionKind.PATHS:
            ask_first = Text("solar-path-divisive") if PATHS.entries[option].divisive else None
            label = join(" ", (PATHS.words(option), ask_first))
            return Choice(label, option, Text(f"solar-award.{slug(option)}-1"))
    return Choice(option, option)


def _skill_raise(character: Character, skill: str) -> Choice:
    rank = character.skill(skill).rank
    price = advancement.price(character, advancement.RaiseSkill(skill))
    note = join(" · ", (Text("solar-price", xp=price), Text(f"solar-rank-name.of-{rank + 1}")))
    return Choice(join(" ", (skill_words(skill), f"{rank} → {rank + 1}")), skill, note)


def _pool_raise(character: Character, pool: Pool) -> Choice:
    size = character.pools[pool].size
    price = advancement.price(character, advancement.RaisePool(pool))
    label = join(" ", (pool.words, f"{size} → {size + 1}"))
    return Choice(label, pool.value, Text("solar-price", xp=price))


def first_form(name: str, known: Mapping[str, str]) -> Form:
    """`known` holds, by topic, what was entered before."""
    skills = _choices(OptionKind.SKILLS, unknown_skills(Character()))
    sizes = _choices(OptionKind.NUMBERS, _SIZES)
    good = _list_field("good-skills", skills, *map(known.get, GOOD_SKILLS))
    fields = (
        Field("name", Text("cmd-solar-create.name"), name),
        _list_field("best-skill", skills, known.get("best-skill")),
        replace(good, most=len(GOOD_SKILLS)),
        _list_field("size-vigor", sizes, known.get("size-vigor")),
        _list_field("size-instinct", sizes, known.get("size-instinct")),
    )
    return Form(Text("solar-form.first"), NAMED(), fields)


def second_form(token: str) -> Form:
    """Gifts and spells are too many for one list."""
    spells = [name for name, entry in GIFTS.entries.items() if entry.is_spell]
    gifts = [*(name for name in GIFTS if name not in spells), OTHER]
    fields = (
        _list_field("origin", _choices(OptionKind.ORIGINS, (*ORIGINS, OTHER))),
        _list_field("passive", map(_passive_ranks, permutations(PASSIVE.values(), 2))),
        replace(_list_field("gift", _choices(OptionKind.GIFTS, gifts)), required=False),
        replace(_list_field("spell", _choices(OptionKind.GIFTS, spells)), required=False),
        _list_field("path", _choices(OptionKind.PATHS, (*PATHS, OTHER))),
    )
    return Form(Text("solar-form.second"), COMPLETED(token), fields)


def answers_in(entered: Mapping[str, str]) -> dict[str, str]:
    """By topic. A gift and a spell together are no answer, so that the question comes again."""
    found = dict(entered)
    found.pop("name", None)
    found |= zip(GOOD_SKILLS, found.pop("good-skills", "").splitlines(), strict=False)
    found |= zip(("passive-2", "passive-1"), found.pop("passive", "").split(), strict=False)
    found["gift"] = found.get("gift", "") + found.pop("spell", "")
    return {topic: answer for topic, answer in found.items() if answer}


def _list_field(name: str, choices: Iterable[Choice], *chosen: str | None) -> Field:
    marked = tuple(replace(each, chosen=each.value in chosen) for each in choices)
    return Field(name, Text(f"solar-form.{name}"), hint=Text("solar-choose"), choices=marked)


def _choices(kind: OptionKind, options: Iterable[str]) -> list[Choice]:
    return [choice(kind, option, Character()) for option in options]


def _passive_ranks(best: tuple[str, ...]) -> Choice:
    ranked = (skill_with_rank(name, 2 - at) for at, name in enumerate(best))
    return Choice(join(" · ", ranked), " ".join(best))


def replace_or_add(token: str, group: str, *, old: int, new: int, in_conflict: int) -> Reply:
    """The question that a second group of one name raises."""
    text = lines(
        Text("solar-group-exists", name=group, old=old, new=new, total=old + new),
        Text("solar-group-in-conflict", count=in_conflict) if in_conflict else None,
    )
    buttons = (
        Button(Text("solar-group-replace"), REPLACE_GROUP(token), style=Style.DANGER),
        Button(Text("solar-group-add"), ADD_TO_GROUP(token)),
        Button(Text("cancel"), CANCEL()),
    )
    return Reply(text, rows=(buttons,), private=True)
