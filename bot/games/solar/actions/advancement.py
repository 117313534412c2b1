"""Making a character, and spending and earning XP. A dialogue's answers are kept as a draft."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from bot.core.formats import Format, added, fingerprint
from bot.core.markdown import Markup, mention
from bot.core.names import name_key
from bot.core.refusal import Refusal
from bot.core.reply import Button, Form, Reply, Style
from bot.core.text import Text, Words, join, lines, small
from bot.games.solar.actions.context import (
    ActingCharacter,
    acting,
    acting_in,
    read,
    require_gm,
    store_character,
)
from bot.games.solar.present import dialogue as present
from bot.games.solar.present.character import (
    TURN_AWAY,
    award_description,
    awards,
    experience,
    no_path_warning,
    paths_digest,
    turning,
)
from bot.games.solar.present.dialogue import Prompt
from bot.games.solar.rules import advancement, dialogue
from bot.games.solar.rules.character import Character, Path
from bot.games.solar.rules.dialogue import (
    Finished,
    Question,
    answer_ahead,
    by_topic,
    creation,
    replay,
)
from bot.games.solar.sheet import SOLAR_SHEET, character_in, with_character
from bot.storage.sheets import SheetRow
from bot.table import game_masters
from bot.table.caller import Caller
from bot.table.changes import Change, Changed, changing, finish
from bot.table.drafts import Drafts
from bot.table.services import Services
from bot.table.sheets.editing import checked_sheet_name
from bot.table.sheets.sheet import Content, Sheet

CREATING, ADVANCING = "solar-create", "solar-advance"


@dataclass(frozen=True)
class DialogueDraft:
    """The answers so far, from which a dialogue is resumed."""

    name: str
    """The new character's, or a reference to the sheet that is being advanced."""
    answers: tuple[str, ...] = ()
    ahead: tuple[tuple[str, str], ...] = added(())
    """A form's answers to questions that are still to come, each after its topic."""


@dataclass(frozen=True)
class Progress:
    """The next question, if any, and what there is to tell."""

    prompt: Prompt | None
    sheet: Sheet | None = None
    note: Words | None = None
    announcement: Reply | None = None
    """For the channel."""


_DIALOGUE_DRAFT = Format(DialogueDraft)
_CREATIONS = Drafts(CREATING, _DIALOGUE_DRAFT)


@dataclass(frozen=True)
class PurchaseRequest:
    """A new skill or gift that waits for a GM's approval."""

    sheet_id: int
    purchase: advancement.Purchase


_PURCHASE_REQUEST = Format(PurchaseRequest)


async def create(services: Services, caller: Caller, name: str) -> Progress | Form:
    """An unfinished character is taken up again, under the new name if there is one."""
    async with changing(services, caller) as change:
        draft = await _CREATIONS.peek(change) or DialogueDraft("")
        if name.strip():
            draft = replace(draft, name=checked_sheet_name(name))
        if draft.answers or name.strip():
            await _blank_namesake(change, draft.name)
        if draft.answers:
            return replace(await _create(change, draft), note=Text("solar-resumed"))
        if name.strip():
            await _CREATIONS.put(change, draft)
        return _first_form(draft)


async def first_form(services: Services, caller: Caller) -> Form:
    async with changing(services, caller) as change:
        return _first_form(await _CREATIONS.peek(change) or DialogueDraft(""))


def _first_form(draft: DialogueDraft) -> Form:
    return present.first_form(draft.name, by_topic(draft.answers) | dict(draft.ahead))


async def second_form(services: Services, caller: Caller, token: str) -> Form:
    async with changing(services, caller) as change:
        if await _CREATIONS.peek(change, token) is None:
            raise Refusal("draft-stale")
    return present.second_form(token)


async def begin(services: Services, caller: Caller, entered: Mapping[str, str]) -> Progress:
    """Takes the first form. If its name is refused, the rest is kept for another try."""
    draft = DialogueDraft("", ahead=_answers_ahead(entered))
    async with changing(services, caller) as change:
        try:
            name = checked_sheet_name(entered["name"])
            await _blank_namesake(change, name)
        except Refusal as refusal:
            prompt = await _ask(change, CREATING, draft, "", next(creation()))
            return Progress(prompt, note=_warning(refusal.text))
        return await _create(change, replace(draft, name=name))


async def complete(
    services: Services, caller: Caller, token: str, entered: Mapping[str, str]
) -> Progress:
    """Takes the second form."""
    async with changing(services, caller) as change:
        draft = await _CREATIONS.take(change, token)
        return await _create(change, replace(draft, ahead=_answers_ahead(entered)))


def _answers_ahead(entered: Mapping[str, str]) -> tuple[tuple[str, str], ...]:
    return tuple(present.answers_in(entered).items())


def _warning(reason: Words) -> Words:
    return join(" ", (Markup("⚠️"), reason))


async def _blank_namesake(change: Change, name: str) -> SheetRow | None:
    caller = change.caller
    row = await change.store.sheets.named(caller.place.scope_id, caller.id, name_key(name))
    if row and (
        row.system != SOLAR_SHEET.name or character_in(Sheet.of(row).content) != Character()
    ):
        raise Refusal("sheet-name-taken", name=row.name, owner=caller.name)
    return row


async def _create(change: Change, draft: DialogueDraft) -> Progress:
    reached = answer_ahead(draft.answers, dict(draft.ahead))
    draft = replace(draft, answers=reached.answers, ahead=tuple(reached.ahead.items()))
    step = replay(creation(), draft.answers)
    if isinstance(step, Question):
        prompt = await _ask(change, CREATING, draft, draft.name, step)
        return Progress(prompt, note=reached.fault and _warning(reached.fault))
    if row := await _blank_namesake(change, draft.name):
        sheet = await store_character(change, Sheet.of(row), step.outcome)
    else:
        content = with_character(Content(), step.outcome)
        sheet = await change.create(draft.name, SOLAR_SHEET.name, content)
    made = await finish(change, sheet, Text("sheet-created", name=sheet.name))
    who = await acting_in(change, sheet.reference)
    progress = await _advance(who, DialogueDraft(sheet.reference))
    announcement = None if made.private else Reply(made.told)
    return replace(progress, note=Text("solar-now-spend"), announcement=announcement)


async def _ask(
    change: Change, purpose: str, draft: DialogueDraft, name: str, question: Question
) -> Prompt:
    token = await Drafts(purpose, _DIALOGUE_DRAFT).put(change, draft)
    return Prompt(purpose, token, name, question, len(draft.answers), purpose == ADVANCING)


async def _advance(who: ActingCharacter, draft: DialogueDraft, *, once: bool = False) -> Progress:
    step = replay(dialogue.purchase(who.character), draft.answers)
    if not isinstance(step, Finished):
        return Progress(await _ask(who.change, ADVANCING, draft, who.sheet.name, step))
    if step.outcome is None:
        await who.save(replace(who.character, fresh=False))
        await finish(who.change, who.sheet, Text("solar-finished", name=who.sheet.name))
        return Progress(None, who.sheet)
    note, announcement = await _buy_or_ask(who, step.outcome)
    progress = Progress(None) if once else await _advance(who, DialogueDraft(draft.name))
    return replace(progress, note=note, announcement=announcement)


async def _buy_or_ask(
    who: ActingCharacter, purchase: advancement.Purchase
) -> tuple[Words, Reply | None]:
    """What to tell the buyer, and what to tell the channel."""
    caller, before = who.change.caller, who.character
    gms = await game_masters.of(who.change.store, caller.place)
    is_gm = caller.id in gms
    if gms and not is_gm and advancement.needs_approval(before, purchase):
        return Text("solar-asked-gm"), await _ask_gms(who, purchase, gms)
    # Without a GM, the player spends the GM's half of a summoned being after their own.
    stands_in = not gms and before.xp < advancement.price(before, purchase)
    after = advancement.buy(before, purchase, gms_share=before.gm_xp > 0 and (is_gm or stands_in))
    changed = await who.finish(after, present.bought(who.sheet.name, before, after, purchase))
    return changed.told, None if changed.private or before.fresh else Reply(changed.told)


async def _ask_gms(
    who: ActingCharacter, purchase: advancement.Purchase, gms: tuple[int, ...]
) -> Reply:
    what = present.purchase_words(advancement.buy(who.character, purchase), purchase)
    request = PurchaseRequest(who.sheet.id, purchase)
    digest = fingerprint(request)
    at = who.change.caller.id, digest, await _requests(digest).put(who.change, request)
    buttons = (
        Button(Text("solar-approve"), present.APPROVE(*at, 1), "✅", Style.MAIN),
        Button(Text("solar-decline"), present.APPROVE(*at, 0)),
    )
    text = Text("solar-wish", name=who.sheet.name, what=what, gms=join(", ", map(mention, gms)))
    return Reply(text, rows=(buttons,), ping=gms)


def _requests(digest: str) -> Drafts[PurchaseRequest]:
    return Drafts(f"solar-wish-{digest}", _PURCHASE_REQUEST)


async def advance(services: Services, caller: Caller, sheet: str, what: str = "") -> Progress:
    async with changing(services, caller) as change:
        who = await acting_in(change, sheet)
        answers = dialogue.parse_purchase(who.character, what) if what.strip() else ()
        return await _advance(who, DialogueDraft(who.sheet.reference, answers), once=bool(answers))


async def answer(
    services: Services, caller: Caller, purpose: str, token: str, given: str | None, back: int = 0
) -> Progress:
    """Add an answer to the draft, or with `None` take `back` of them away."""
    async with changing(services, caller) as change:
        draft = await Drafts(purpose, _DIALOGUE_DRAFT).take(change, token)
        answers = draft.answers[:-back] if given is None else (*draft.answers, given)
        draft = replace(draft, answers=answers)
        if purpose == CREATING:
            return await _create(change, draft)
        return await _advance(await acting_in(change, draft.name), draft)


async def decide(
    services: Services, caller: Caller, author_id: int, digest: str, token: str, *, approved: bool
) -> Words:
    """A GM approves or declines a `PurchaseRequest`."""
    async with changing(services, caller) as change:
        await require_gm(change)
        request = await _requests(digest).take(change, token, author_id)
        if not approved:
            return Text("solar-declined", gm=caller.name)
        who = await acting_in(change, f"#{request.sheet_id}")
        before, after = who.character, advancement.buy(who.character, request.purchase)
        told = present.bought(who.sheet.name, before, after, request.purchase)
        return (await who.finish(after, told)).told


async def award_menu(services: Services, caller: Caller, name: str) -> Reply:
    sheet, character = await read(services, caller, name)
    if not character.paths:
        raise Refusal("solar-no-path")
    return awards(sheet.id, sheet.name, character)


async def earn(services: Services, caller: Caller, sheet: str, path: str, xp: int) -> Changed:
    async with acting(services, caller, sheet) as who:
        return await _earn(who, advancement.find_path(who.character.paths, path), xp)


async def ask_to_turn(services: Services, caller: Caller, name: str, path: str) -> Reply:
    sheet, character = await read(services, caller, name)
    return turning(sheet.id, sheet.name, character, advancement.find_path(character.paths, path))


async def _earn(who: ActingCharacter, path: Path, xp: int) -> Changed:
    name, words = who.sheet.name, advancement.path_words(path)
    if xp == TURN_AWAY:
        character = advancement.turn_from(who.character, path)
        told = Text("solar-turned", name=name, path=words, xp=advancement.TURNING_XP)
    else:
        character = advancement.earn(who.character, path, xp)
        told = Text("solar-earned", name=name, path=words, xp=xp)
    details = small(join(" · ", (award_description(path, xp), experience(character))))
    return await who.finish(character, lines(told, details, no_path_warning(character)))


async def earn_chosen(
    services: Services, caller: Caller, sheet_id: int, digest: str, choice: str
) -> Changed | Reply:
    """Turning from a path is only asked about, and `turn` does it."""
    at, xp = map(int, choice.split("|"))
    async with acting(services, caller, f"#{sheet_id}") as who:
        path = _path_at(who.character, digest, at)
        if xp == TURN_AWAY:
            return turning(sheet_id, who.sheet.name, who.character, path)
        return await _earn(who, path, xp)


async def turn(services: Services, caller: Caller, sheet_id: int, digest: str, at: int) -> Changed:
    async with acting(services, caller, f"#{sheet_id}") as who:
        return await _earn(who, _path_at(who.character, digest, at), TURN_AWAY)


def _path_at(character: Character, digest: str, at: int) -> Path:
    if digest != paths_digest(character):
        raise Refusal("draft-stale")
    return character.paths[at]


async def unbar(services: Services, caller: Caller, sheet: str, typed: str) -> Changed:
    async with acting(services, caller, sheet) as who:
        await require_gm(who.change)
        path = advancement.find_path(who.character.barred, typed)
        told = Text("solar-unbarred", name=who.sheet.name, path=advancement.path_words(path))
        return await who.finish(advancement.unbar(who.character, path), told)
