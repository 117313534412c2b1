import re

import pytest


@pytest.mark.parametrize("demo", [()], indirect=True)
async def test_the_table_is_ready_and_two_taps_make_an_attack(demo):
    await demo.hide_sidebar()
    await demo.set_width(390, 900)
    _, tracker, welcome, _ = await demo.messages()
    assert re.search("Mira.*Ulf.*Goblin 3", tracker, re.S)
    assert "/play" in welcome
    assert "</" not in welcome
    assert "language" not in welcome
    await demo.screenshot("ready")
    await demo.click("Attack")
    assert re.search("Hit|Miss|Critical", await demo.pick("Goblin 1"))
    await demo.screenshot("ready-attack")
    for target in ("Goblin 2", "Goblin 3"):  # Their menus open below the pictures of the dice.
        await demo.click("Attack")
        assert target in await demo.pick(target)
    await demo.click("Play")
    await demo.screenshot("ready-play")
    assert "Mira" in await demo.click("Stealth")
    await demo.screenshot("ready-roll")

    await demo.restart(empty=False)
    assert "Goblin 3" in (await demo.messages())[1]
    assert "Stealth" in await demo.slash("history")

    await demo.restart(empty=True)
    assert "Stealth" not in await demo.slash("history")


async def test_a_command_typed_in_full_is_run(demo):
    assert "70707" in await demo.type("/roll 1d1+70706")
    assert "Axe" in await demo.type("/roll dice: 1d20 label: Axe")
    assert "Tova" in await demo.type("/sheet create Tova")
    for unreadable in ("/rol 1d20", "/roll 1d20 dice: 1d6", "/init show now", "/sheet set hp"):
        assert "pick it from the list" in await demo.type(unreadable)
    assert (await demo.type("and/or")).endswith("and/or")


async def test_a_first_visit(demo):
    (welcome,) = await demo.messages()
    assert "Welcome to Alea" in welcome

    attack = await demo.slash("roll", dice="1d20+5 adv vs 15", label="Longsword")
    assert "Player 1" in attack
    assert "Success" in attack or "Failure" in attack

    await demo.slash("gmroll", dice="1d20+3", label="Stealth")
    await demo.view_as("Player 2")
    assert "This roll is secret" in await demo.click("View")
    seen = "\n".join(await demo.messages())
    assert "Longsword" in seen
    assert "Player 1 rolled in secret" in seen
    assert "Stealth" not in seen

    await demo.view_as("GM")
    viewed = await demo.click("View")
    assert "Stealth" in viewed
    assert "Only you can see this" in viewed


async def test_what_the_welcome_suggests_works(demo):
    (welcome,) = await demo.messages()
    suggestions = re.findall(r"/\w+\s+\d.*?(?=,| or |\.)", welcome)
    assert len(suggestions) >= 3
    for line in suggestions:
        answer = await demo.type(line)
        assert "Player 1" in answer
        assert "⚠" not in answer

    assert "What do you want to do?" in await demo.slash("help")
    await demo.screenshot("help-wide")
    assert "keep or drop" in await demo.pick("Dice notation")


async def test_rolls_outlive_the_demo(demo):
    await demo.slash("roll", dice="1d1+70706")
    await demo.slash("roll", dice="1d1+90908", visibility="gm")
    assert not re.search(r"in \d+ (second|minute)", await demo.slash("history"))
    await demo.restart()
    assert len(await demo.messages()) == 1

    await demo.view_as("Player 2")
    history = await demo.slash("history", user="Player 1")
    assert "70707" in history
    assert "90909" not in history
    await demo.view_as("GM")
    assert "90909" in await demo.slash("history")


async def test_a_table_is_set_up_on_a_phone_without_typing(demo):
    await demo.hide_sidebar()
    await demo.set_width(390)
    await demo.view_as("GM")
    assert "1d20 + 5" in await demo.click("Roll 1d20+5")
    await demo.click("Help")
    await demo.screenshot("help")
    assert "/dbj duel" in await demo.click("DBJ")
    await demo.screenshot("help-dbj")
    await demo.click("Set up")
    await demo.screenshot("settings")
    await demo.pick("Call of Cthulhu 7e", menu=-2)
    await demo.click("Show dice as pictures")
    await demo.screenshot("settings-done")
    assert "Call of Cthulhu" in await demo.click("Post roll buttons")
    await demo.click("Set up")
    await demo.click("More options")
    await demo.screenshot("settings-more")
    await demo.click("Back")
    assert "Språk för öppna svar" in await demo.pick("Svenska")


async def test_the_demo_in_another_language(demo):
    await demo.restart("--language=ru")
    (welcome,) = await demo.messages()
    assert "Добро пожаловать в Alea" in welcome
    assert re.search(r"\d\d\.\d\d\.\d+", welcome), "the date is written the Russian way"
    await demo.view_as("Игрок 2")
    assert "Игрок 2" in await demo.click("Бросить 1d20+5")
    assert "Среднее 3,5" in await demo.slash("odds", dice="1d6")
