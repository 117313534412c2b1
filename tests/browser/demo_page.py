"""Drives `alea demo` through its page, as a person would."""

import os
import re
from contextlib import suppress
from pathlib import Path

from playwright.async_api import TimeoutError as NotThere

from tests.process.program import ALEA
from tests.process.watch import PATIENCE

# The page also makes requests of its own, for suggestions and layout, which the bot never sees.
_COUNT_INTERACTIONS = """
    window.interactions = 0;
    const send = window.fetch;
    window.fetch = (url, options) => {
        const kinds = /"kind":"(run_command|click|select|modal_submit|send_message)"/;
        const isUpload = options?.body instanceof FormData;
        if (isUpload || kinds.test(options?.body)) window.interactions += 1;
        return send(url, options);
    };
"""
# It reads its state after each action, and needlessly twice a second as well.
_POLL_SELDOM = """
    const later = window.setTimeout;
    window.setTimeout = (call, ms) => later(call, call.name === "poll" ? 3000 : ms);
"""
_TRIES = 5
_GLANCE = 4  # Seconds to wait for an entry before its list is opened again.


async def _from_list(open_list, entry):
    """Click an entry of a pop-up list, which closes whenever the page redraws itself."""
    for _ in range(PATIENCE // _GLANCE):
        await open_list()
        with suppress(NotThere):
            return await entry.click(timeout=_GLANCE * 1000)
    raise AssertionError(f"The list never offered {entry}.")


class DemoPage:
    """Every action returns once the page shows the bot's answer."""

    def __init__(self, page, launcher):
        self.page = page
        self._launcher = launcher
        self._program = None
        self._messages = page.locator("#channel-message-list .channel-message")

    async def open(self, *options):
        await self.page.add_init_script(f"{{ {_COUNT_INTERACTIONS} {_POLL_SELDOM} }}")
        await self._start(*options)

    async def restart(self, *options, empty=True):
        """With these options of `alea demo`, such as `--language=de`."""
        assert await self._program.stop() == 0
        await self._start(*options, *["--empty"] * empty)

    async def view_as(self, name):
        (viewer,) = await self.page.locator("#viewer-picker").select_option(label=name)
        await self._ready(f"window.simcordPreview.viewerId === '{viewer}'")

    async def slash(self, command, /, **options):
        """Give a choice by its value, and a user by name. Returns the newest message."""
        composer = self.page.locator("#channel-composer-input")
        name = self.page.get_by_text(f"/{command}", exact=True)
        entry = self.page.locator(".command-entry", has=name)
        await _from_list(lambda: composer.fill(f"/{command}"), entry)
        for option, value in options.items():
            await self._fill_option(option, value)
        return await self._act(self.page.locator("#send-message").click)

    async def type(self, line):
        """Type it all, and press Enter. Returns the newest message."""
        composer = self.page.locator("#channel-composer-input")
        await composer.fill(line)
        return await self._act(lambda: composer.press("Enter"))

    async def click(self, label):
        """Click the newest button with this label. Returns the newest message."""
        name = re.compile(rf"^\W*{re.escape(label)}$")
        return await self._act(self._messages.get_by_role("button", name=name).last.click)

    async def pick(self, label, *, menu=-1):
        """Pick from one of the channel's menus, by default the newest."""
        option = self.page.locator(".select-option:visible").get_by_text(label, exact=True)

        async def open_menu():
            if not await option.count():
                await self._messages.get_by_role("combobox").nth(menu).click()

        return await self._act(lambda: _from_list(open_menu, option))

    async def fill_form(self, texts):
        """Fill in the open form, given the text for each label, and submit it."""
        form = self.page.locator(".modal-dialog")
        for label, text in texts.items():
            await form.get_by_label(label).fill(text)
        return await self._act(form.locator("[type=submit]").click)

    async def choose_in_form(self, label, *options):
        """Pick from one of the open form's lists."""
        field = self.page.locator(".modal-field", has_text=label)
        menu = field.get_by_role("combobox")
        if is_menu := await menu.count():
            await menu.click()
        for option in options:
            entries = field.locator(".select-option:visible") if is_menu else field
            await entries.get_by_text(option, exact=True).click()
        if len(options) > 1:
            await menu.click()

    async def messages(self):
        """The text of each message that the viewer sees, oldest first."""
        return await self._messages.all_inner_texts()

    async def set_width(self, width, height=None):
        height = height or self.page.viewport_size["height"]
        await self.page.set_viewport_size({"width": width, "height": height})
        await self.page.evaluate("new Promise(requestAnimationFrame)")
        await self._ready()

    async def hide_sidebar(self):
        await self.page.locator("#messages-toggle[aria-expanded=true]").click()
        await self._ready()

    async def screenshot(self, name):
        """Write `name`.png to the folder in ALEA_SCREENSHOTS, if that is set."""
        if folder := os.environ.get("ALEA_SCREENSHOTS"):
            await self._messages.last.evaluate(
                "message => message.scrollIntoView({block: 'start'})"
            )
            await self.page.mouse.move(0, 0)
            await self.page.evaluate("document.activeElement.blur()")
            await self.page.screenshot(path=Path(folder, f"{name}.png"))

    async def _start(self, *options):
        self._program = await self._launcher.start(
            ALEA, "demo", "--no-browser", *options, DISCORD_TOKEN=None
        )
        await self.page.goto((await self._program.says(r"http://127\.0\.0\.1:\S+"))[0])
        await self._ready()

    async def _fill_option(self, name, value):
        if isinstance(value, Path):
            await self.page.locator(".command-file-input").set_input_files(value)
            return
        field = self.page.locator(f".command-option-input[data-option='{name}']")
        if not await field.count():
            option = self.page.locator(f".command-suggestion[data-value='{name}']")
            await _from_list(self.page.locator(".command-ghost").click, option)
        if await self._takes_a_person_or_role(name):
            found = self.page.locator(".command-suggestion-label").get_by_text(value, exact=True)
            await _from_list(lambda: field.fill(value), found)
        else:
            await field.fill(str(value))
        await self.page.keyboard.press("Escape")

    async def _takes_a_person_or_role(self, name):
        options = await self.page.evaluate("window.simcordPreview.commandPicker.draft.options")
        types = {option["name"]: option["type"] for option in options}
        return types[name] in ("user", "role", "mentionable")

    async def _act(self, gesture):
        """The page drops a gesture that comes during one of its own requests, so repeat those."""
        before = await self.page.evaluate("window.interactions")
        for _ in range(_TRIES):
            await self._ready()
            await gesture()
            await self._ready()
            if await self.page.evaluate("window.interactions") > before:
                return (await self.messages())[-1]
        raise AssertionError("The page sent nothing to the bot.")

    async def _ready(self, condition="true"):
        idle = "window.simcordPreview?.ready && window.simcordPreview.awaitingRevision === null"
        await self.page.wait_for_function(f"() => {idle} && {condition}", polling=30)
