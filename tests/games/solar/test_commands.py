import json

import pytest

from tests.games.solar.characters import FIRST_FORM, SECOND_FORM, faces, sheet


@pytest.mark.slow
async def test_lerizwan_is_made_and_fights_the_goblins_across_restarts(party):
    ann, gm = party.ann, party.gm
    await ann.submit(await ann.start("solar create"), **FIRST_FORM)
    await party.restart()
    step = await ann.submit(await ann.press(await ann("solar create"), "Go on"), **SECOND_FORM)
    for gift in ("Illusions", "Transformation"):
        step = await ann.pick(await ann.click(step, "Learn a gift (5 XP)"), gift)
    step = await ann.pick(await ann.click(step, "Raise a skill"), "Sorcery")
    assert "**XP** 0" in await ann.click(step, "Done")

    await gm("solar npcs", name="Goblin", skills="Fighting 1", count=3)
    await ann("conflict start", goal="turn them into pigs")
    call = await ann.click(await gm("conflict join", side="moon", sheet="goblin"), "Ready")
    party.dice.load(*faces("00- +0- 0---"))
    decided = await gm.click(call, "Ready")
    assert "The chain breaks at **Goblin 2**" in decided
    assert "Sun wins**, 2 : 0" in decided
    await party.restart()

    call = await gm.click(decided, "Extend")
    assert set(call.pinged) == {ann.id, gm.id}
    await gm("conflict declare", name="Goblin 1", action="prepare")
    await gm("conflict declare", name="Goblin 2", action="support", target="Goblin 3")
    call = await gm("conflict declare", name="Goblin 3", action="attack")
    panel = await ann.click(await ann.click(call, "Declare"), "Parallel")
    panel = await ann.pick(panel, "target|#4")
    await party.restart()
    party.dice.load(*faces("--+ -0+++ -00 0++"))
    await ann.click(panel, "Ready")
    round_ = await party.bob.click(party.bob.sees[-1], "Details")
    assert "**Lerizwan** takes 3 harm (Vigor)" in round_
    assert "**Goblin 3** takes 6 harm (Reason)" in round_
    assert "+2 carried over" in round_

    leaving = await gm("conflict leave", name="Goblin 3")
    assert leaving.pinged == [ann.id]
    await ann.click(leaving, "Let Goblin 3 go")
    assert "after it" in (await ann("solar heal")).refusal
    await ann.click(await gm("conflict agree"), "Agree to end")
    assert "`1`🧠 `2`▫️" in await gm("sheet show", name="Goblin 3")
    assert "`1`💪 `2`▫️ `3`▫️" in await ann("sheet show")
    assert "1 Vigor for healing" in await ann("solar heal")
    assert "**Vigor** 0/1" in await ann("sheet show")


async def test_knoob_brews_with_support_and_the_potion_helps_a_later_check(party):
    ann = await sheet(party.ann, "Lerizwan", Sorcery=3, Diplomacy=1)
    bob = await sheet(party.bob, "Knoob", Alchemy="0 Reason")
    party.dice.load(*faces("0-- +000 ++00"))
    assert "check of **Knoob**: +1" in await ann("solar support", skill="Zaubern", target="knoob")
    brewed = await bob("solar check", skill="alchemy")
    assert "## 1 · Marginal" in brewed
    assert "+1 from a helper" in brewed
    assert "not yours" in (await ann.click(brewed, "Keep as effect")).refusal
    form, second = [await bob.press(brewed, "Keep as effect") for _ in range(2)]
    assert not (await bob.submit(form, name="Love potion")).buttons
    again = await bob.submit(second, name="Another")
    assert "already" in again.refusal
    await bob("solar hand", effect="love potion", target="Lerizwan")
    assert await ann.suggestions("solar check", "effect") == ["Love potion"]
    assert "## 3 · Great" in await ann("solar check", skill="Diplomacy", effect="Love potion")


async def test_a_bare_rank_needs_no_sheet_even_in_a_dm(party):
    party.dice.load(*faces("++0-"))
    assert "## 3 · Great" in await party.ann.in_dm("solar check", skill="1", bonus=1)
    assert "bare rank" in (await party.ann("solar check", skill="1", spend=True)).refusal
    assert "0 to 4" in (await party.ann("solar check", skill="5")).refusal


async def test_an_obstacle_must_be_beaten(party):
    await sheet(party.bob, "Knoob", Effects="Wall (2, Reason)")
    party.dice.load(*faces("000 +00"))
    assert "holds" in await party.ann("solar check", skill="2", against="wall")
    assert "beats" in await party.ann("solar check", skill="2", against="2")


async def test_a_secret_check_spends_its_point_and_shows_nothing(party):
    ann = await sheet(party.ann, "Tova", Roguery=2)
    party.dice.load(*faces("++++"))
    await ann("solar check", skill="Roguery", spend=True, visibility="blind")
    assert "**Instinct** 4/5" in await ann("sheet show")
    assert "only a GM" in (await ann("undo")).refusal
    assert "Legendary" not in ann.screen
    assert "Roguery" not in party.bob.screen
    assert "Legendary" in await party.gm.click(party.gm.sees[-1], "View")


async def test_after_creation_a_new_gift_needs_the_gm_and_a_raise_does_not(party):
    ann = await sheet(party.ann, "Tova", Fighting=0, XP=12)
    assert "Fighting 1" in await ann("solar advance", what="Kämpfen")
    await ann.pick(await ann("solar advance", what="Mächtiger Schlag"), "Fighting")
    wish = party.gm.sees[-1]
    assert wish.pinged == [party.gm.id]
    assert "Only a GM" in (await ann.click(wish, "Approve")).refusal
    await party.restart()
    approved = await party.gm.click(wish, "Approve")
    assert "has 2 left" in approved.followups[0]
    assert not approved.controls
    ledger = (await ann("solar ledger")).embed.description.splitlines()
    assert ledger == ["**XP** 2", "`-5` Mighty Blow", "`-5` Fighting", "`+12` Set by hand"]


async def test_a_path_pays_its_table_and_turning_from_it_bars_it(party):
    ann = await sheet(party.ann, "Tova", Paths="Pfad des Zorns")
    assert "1, 2, 5" in (await ann("solar xp", amount=3)).refusal
    menu, other = await ann("solar xp"), await ann("solar xp")
    earned = await ann.pick(menu, "0|2")
    assert "earns 2 XP" in earned.followups[0]
    assert not earned.controls
    assert (await ann.pick(other, "0|2")).refusal
    (turned,) = (
        await ann.click(await ann("solar abandon", path="wrath"), "Turn from it")
    ).followups
    assert "**XP** 12" in turned
    assert "Without a path" in turned
    assert "closed for good" in (await ann("solar advance", what="Wrath")).refusal
    assert "Only a GM" in (await ann("solar unbar", sheet="Tova", path="Wrath")).refusal
    await party.gm("solar unbar", sheet="Tova", path="Wrath")
    assert "has 7 left" in await ann("solar advance", what="Wrath")


async def test_a_refresh_offers_to_keep_effects(party):
    ann = await sheet(
        party.ann,
        "Tova",
        Will=2,
        Reason="0/4",
        Gifts="Preparation (Reason)",
        Effects="A (1, Reason); B (2, Reason)",
    )
    party.dice.load(*faces("00-"))
    used = await ann.pick(await ann("solar refresh", pool="reason"), "B")
    assert not used.controls
    (kept,) = used.followups
    assert "Free" in kept
    assert "1 Reason" in (await ann.pick(kept, "A")).followups[0]


async def test_a_healer_tries_each_patient_once_until_the_gm_starts_an_evening(party):
    ann = await sheet(party.ann, "Tova", Sorcery=1, Gifts="Heilung")
    bob = await sheet(party.bob, "Ulf")
    await bob("solar harm", amount=2, pool="vigor")
    party.dice.load(*faces("000 +00"))
    assert "too little" in await ann("solar cast", spell="Healing", target="Ulf")
    assert "once a game evening" in (await ann("solar cast", spell="Healing", target="Ulf")).refusal
    assert "Only a GM" in (await ann("solar evening")).refusal
    await party.gm("solar evening")
    assert "heals the harm in: 2" in await ann("solar cast", spell="Healing", target="Ulf")


async def test_eyes_waits_for_its_check(party):
    ann = await sheet(party.ann, "Tova", Sorcery=1, Gifts="Eyes")
    cast = await ann("solar cast", spell="Augen", about="the vault")
    await party.restart()
    party.dice.load(*faces("---"))
    assert "is false" in (await party.gm.click(cast, "Roll it now")).followups[0]
    assert "waiting" in (await ann("solar resolve")).refusal


async def test_the_player_and_the_gm_each_spend_their_half_of_a_demon(party):
    ann = await sheet(party.ann, "Tova", Sorcery=1, Gifts="Summoning")
    assert "blind" in (await ann("solar cast", spell="Summoning", visibility="blind")).refusal
    party.dice.load(*faces("000"))
    await ann("solar cast", spell="Summoning", about="Imp")
    await ann("solar advance", what="Fire", sheet="Imp")
    assert "only 0 left" in (await ann("solar advance", what="Vigor", sheet="Imp")).refusal
    assert "has 5 left" in await party.gm("solar advance", what="Vigor", sheet="Imp")
    assert (await ann("sheet show")).embed.title == "Tova"


async def test_gifts_that_stand_alone(party):
    ann = await sheet(
        party.ann, "Tova", Religion=1, Gifts="Contacts; Destruction (Religion); Tenacity (Vigor)"
    )
    await sheet(party.bob, "Ulf", Effects="Ward (4, Reason)")
    assert "3 Instinct" in await ann(
        "solar gift", gift="Kontakte", points="0/3/0", about="an old flame"
    )
    party.dice.load(*faces("000"))
    assert "loses: Ward" in await ann("solar gift", gift="Destruction", target="Ulf")
    assert "on a tie" in (await ann("solar gift", gift="Tenacity")).refusal


async def test_the_edit_form_and_a_file_keep_the_whole_character(party):
    fields = {
        "Sprache (Elfisch)": 1,
        "Alchemy": "2 Scharfsinn",
        "Herkunft": "Schattenelfe",
        "Harm": "2 Elan",
        "Paths": "Faith (Orcus); Love (1, 3)",
        "Effects": "Wall (2, Reason, +1)",
        "coins": 12,
    }
    gifts = (
        "Synergy (Alchemy, Language (Elvish)); Specialty (tonics, Alchemy); "
        "Talent (halo, Reason, 1); Flight (Vigor, 2)"
    )
    ann = await sheet(party.ann, "Tova", Gifts=gifts, **fields)
    form = await ann.start("sheet edit")
    text = form.modal["components"][0]["component"]["value"]
    await party.bob("sheet create", name="Tova", system="solar")
    await party.bob.submit(await party.bob.start("sheet edit"), fields=text)
    file = await (await ann("sheet export")).file()
    assert await (await party.bob("sheet export")).file() == file
    assert "## 14" in await ann("roll", dice="@alchemy + @coins")

    broken = json.loads(file[1])
    broken["own"]["data"]["skills"][3]["rank"] = 9
    refused = await ann("sheet import", file=("a.json", json.dumps(broken).encode()))
    assert "own.data.skills.3.rank" in refused.refusal


BAD_FIELDS = [
    ("Lore", "5", "0 to 4"),
    ("Vigor", "-9", "0 to 5"),
    ("Gifts", "Synergy (Lore)", "not bound"),
    ("Harm", "7 Vigor", "1 to 6"),
    ("Effects", "Wall", "not an effect"),
]


async def test_a_bad_field_is_refused(party):
    await sheet(party.ann, "Tova")
    for field, value, cause in BAD_FIELDS:
        assert cause in (await party.ann("sheet set", field=field, value=value)).refusal


async def test_each_waiting_spell_has_its_own_button(party):
    ann = await sheet(party.ann, "Tova", Sorcery=1, Gifts="Eyes")
    first = await ann("solar cast", spell="Eyes", about="the vault")
    second = await ann("solar cast", spell="Eyes", about="the tower")
    party.dice.load(*faces("000"))
    used = await ann.click(second, "Roll it now")
    assert "the tower" in used.followups[0]
    assert not used.controls
    party.dice.load(*faces("000"))
    await ann("solar resolve")
    assert "waiting" in (await ann.click(first, "Roll it now")).refusal


async def test_a_summoner_with_the_longest_name_need_not_name_the_demon(party):
    ann = await sheet(party.ann, "x" * 100, Sorcery=1, Gifts="Summoning")
    party.dice.load(*faces("000"))
    assert "appears" in await ann("solar cast", spell="Summoning")


async def test_an_advance_by_name_is_refused_with_its_rule(party):
    ann = await sheet(party.ann, "Tova", Sorcery=4, XP=50, Gifts="Summoning")
    assert "any higher" in (await ann("solar advance", what="Sorcery")).refusal
    party.dice.load(*faces("000"))
    await ann("solar cast", spell="Summoning", about="Imp")
    assert "no paths" in (await ann("solar advance", what="Gold", sheet="Imp")).refusal


async def test_a_specialty_counts_for_a_waiting_spell(party):
    ann = await sheet(party.ann, "Tova", Sorcery=1, Gifts="Eyes; Specialty (scrying, Sorcery)")
    await ann("solar cast", spell="Eyes")
    party.dice.load(*faces("++0-"))
    assert "## 3 · Great" in await ann("solar resolve", specialty=True)


async def test_points_for_one_purpose_are_added_up(party):
    ann = await sheet(party.ann, "Tova", Lore=2, Gifts="Destruction (Lore)")
    await sheet(party.bob, "Ulf", Effects="Wall (2, Reason); Oath (1, Vigor)")
    party.dice.load(*faces("000"))
    assert "Paid: 4 Reason for Destruction" in await ann(
        "solar gift", gift="Destruction", target="Ulf"
    )


async def test_versatility_pays_for_a_helpers_die_and_a_specialty_counts_for_a_talent(party):
    gifts = "Versatility (Lore, Vigor); Specialty (omens, Lore); Talent (augury, Lore, Reason, 1)"
    ann = await sheet(party.ann, "Tova", Lore=1, Gifts=gifts)
    party.dice.load(*faces("0000 0000"))
    assert "+1 for omens" in await ann("solar gift", gift="augury", specialty=True)
    assert "1 Vigor for a die" in await ann("solar support", skill="Lore", spend=True, pool="vigor")
