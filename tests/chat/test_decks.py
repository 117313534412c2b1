import io
import json
import zipfile

import discord
import pytest

from bot.dice.cards import PACKS, Deck, Pack
from bot.i18n.languages import Language
from bot.table import decks
from tests.personal_data import delete, everything


@pytest.fixture
async def dealt(party):
    """Ann holds the ace and the 2 of spades."""
    await party.gm("deck create")
    party.dice.load(1, 1)
    return await party.ann("deck draw", count=2, hand=True)


async def undo(person):
    return await person.click(await person("undo"), "Undo")


async def exported(person):
    _, content = await (await person("mydata export")).file()
    return json.loads(zipfile.ZipFile(io.BytesIO(content)).read("data.json"))


async def test_a_card_is_drawn_once_until_the_deck_is_shuffled(party):
    made = await party.gm("deck create", kind="jokers")
    assert "Deck: 54" in made
    party.dice.load(25, 25)
    first = await party.ann.click(made, "Draw")
    assert "Ann draws (Cards):\n♥️ **Queen of Hearts**" in first
    assert not first.private
    await party.restart()
    second = await party.bob.click(first, "Draw")
    assert "King of Hearts" in second
    assert "Deck: 52 · Discards: 2" in second
    assert "Deck: 54 · Discards: 0" in await party.bob.click(second, "Shuffle")


async def test_a_hand_is_shown_to_nobody_else(party, dealt):
    assert dealt.private
    assert "Ace of Spades" in dealt
    assert "Ann draws 2 cards to their hand" in party.bob.screen
    for other in (party.bob, party.gm):
        assert "no cards" in await other.click(await other("deck show"), "My hand")
        assert f"<@{party.ann.id}> holds 2" in await other("deck show")
        assert await other.suggestions("deck play", "card") == []
        assert "You hold no card" in (await other("deck play", card="Ace of Spades")).refusal
    await party.gm("undo")
    assert "2 of Spades" not in party.bob.screen + party.gm.screen


async def test_cards_are_played_shown_and_discarded_from_the_hand(party, dealt):
    ann, bob = party.ann, party.bob
    assert "Ace of Spades" in await ann.choose(dealt, "spades-ace", menu=1)
    assert "Ann shows (Cards):\n♠️ **Ace of Spades**" in bob.screen
    assert "Ace of Spades" not in await ann.choose(dealt, "spades-ace", menu=0)
    assert "Ann plays" in bob.screen
    assert await ann.suggestions("deck discard", "card") == ["2 of Spades"]
    assert (await ann("deck discard", card="2 OF SPADES")).private
    shown = await bob("deck show")
    assert "Ace of Spades" in shown
    assert "Discards: 2" in shown
    assert "2 of Spades" not in bob.screen


async def test_a_card_cannot_be_played_twice_from_an_old_menu(party, dealt):
    await party.ann("deck play", card="Ace of Spades")
    assert "no longer in your hand" in (await party.ann.choose(dealt, "spades-ace")).refusal


async def test_only_a_gm_takes_back_a_draw_and_learns_nothing_by_it(party, dealt):
    assert "only a GM" in (await party.ann("undo")).refusal
    assert "nothing here" in (await party.bob("undo")).refusal
    await undo(party.gm)
    assert "took this back" in party.bob.screen
    assert "Spades" not in party.bob.screen + party.gm.screen
    assert "no cards" in await party.ann("deck hand")


async def test_a_discard_is_its_authors_to_take_back_unless_the_deck_has_changed(party, dealt):
    await party.ann("deck discard", card="Ace of Spades")
    await party.bob("deck shuffle")
    assert "changed again" in (await party.ann("undo")).refusal
    await undo(party.bob)
    await undo(party.ann)
    assert "Ace of Spades" in await party.ann("deck hand")
    assert "Spades" not in party.bob.screen


async def test_making_deleting_and_collecting_take_a_gm(party, dealt):
    for command, options in (
        ("create", {"name": "Mine"}),
        ("delete", {"name": "Cards"}),
        ("shuffle", {"hands": True}),
    ):
        assert "takes a GM" in (await party.bob(f"deck {command}", **options)).refusal
    assert "Deck: 50" in await party.bob("deck shuffle")
    assert "Deck: 52" in await party.gm("deck shuffle", hands=True)
    await party.gm("deck delete", name="cards")
    assert "no longer here" in (await party.ann.click(dealt, "To my hand")).refusal
    await undo(party.gm)
    assert "Deck: 52" in await party.bob("deck show")


async def test_a_list_of_ones_own_stays_text_and_is_not_shown(no_gm):
    ann = no_gm.ann
    assert (
        await ann("deck create", cards="Sun, rising; **@everyone**; Void;", name="Fate")
    ).private
    no_gm.dice.load(2, 1)
    drawn = await no_gm.bob("deck draw", count=2)
    assert "\\*\\*@\u200beveryone" in drawn
    assert "Sun, rising" in drawn
    assert "Void" not in no_gm.bob.screen
    assert "left: 1" in (await ann("deck draw", count=2)).refusal


async def test_what_cannot_be_done_is_refused_with_its_cause(party):
    gm = party.gm
    assert "has no deck" in (await gm("deck draw")).refusal
    assert "not both" in (await gm("deck create", kind="tarot", cards="a, b")).refusal
    for cards in ("one", "a," * 201):
        assert "2 to 200" in (await gm("deck create", cards=cards)).refusal
    await gm("deck create")
    assert "here already" in (await gm("deck create", name="CARDS")).refusal
    party.dice.load(*[1] * 15)
    await gm("deck draw", count=15, hand=True)
    assert "at most 25" in (await gm("deck draw", count=11, hand=True)).refusal
    await gm("deck create", kind="tarot")
    assert "Cards, Tarot" in (await gm("deck draw")).refusal
    assert "Did you mean **Tarot**" in (await gm("deck draw", name="Tarrot")).refusal


async def test_the_largest_hand_fits_a_message(party):
    await party.gm("deck create", cards=";".join(f"{n:02}{'*' * 98}" for n in range(25)))
    party.dice.load(*[1] * 25)
    await party.ann("deck draw", count=15, hand=True)
    hand = await party.ann("deck draw", count=10, hand=True)
    menus = [each for each in hand.controls if isinstance(each, discord.SelectMenu)]
    assert [len(each.options) for each in menus] == [25] * 3


async def test_a_secret_deck_is_unknown_to_the_players(party):
    screen = party.ann.screen
    await party.gm("deck create", kind="tarot", secret=True)
    party.dice.load(17, 1)
    assert "The Tower" in await party.gm("deck draw")
    await party.gm("deck draw", hand=True)
    await undo(party.gm)
    assert party.ann.screen == screen
    assert "has no deck" in (await party.ann("deck show")).refusal
    assert await party.ann.suggestions("deck show", "name") == []


async def test_an_export_holds_ones_own_hand_and_no_other_card(party, dealt):
    party.dice.load(50)
    await party.bob("deck draw", hand=True)
    hers, his = await exported(party.ann), await exported(party.bob)
    assert [each["content"] for each in hers["documents"]] == [{"hand": ["spades-ace", "spades-2"]}]
    assert "clubs" not in json.dumps(hers)
    assert "spades" not in json.dumps(his) + json.dumps(await exported(party.gm))


async def test_a_deleted_users_hand_is_discarded_and_the_others_play_on(party, dealt):
    party.dice.load(50)
    await party.bob("deck draw", hand=True)
    await delete(party.ann)
    assert str(party.ann.id) not in await everything(party)
    hand = await party.bob("deck hand")
    assert "King of Clubs" in hand
    assert "Deck: 49 · Discards: 2" in hand


async def test_a_deck_works_in_a_dm(party):
    await party.ann.in_dm("deck create", kind="tarot")
    party.dice.load(1)
    assert "The Fool" in await party.ann.in_dm("deck draw")


@pytest.mark.parametrize("language", Language)
async def test_every_card_has_a_name_of_its_own(no_gm, language, errors):
    catalog = no_gm.env.bot.dispatcher.catalog
    for pack, size in ((Pack.STANDARD, 52), (Pack.JOKERS, 54), (Pack.TAROT, 78)):
        deck = Deck(pack, PACKS[pack])
        names = {catalog.plain(decks.card_name(deck, card), language) for card in deck.pile}
        assert len(names) == size
        assert not any("card" in name for name in names)
