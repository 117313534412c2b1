import os
import shutil

import pytest
from playwright.async_api import async_playwright

from tests.browser.demo_page import DemoPage
from tests.process.conftest import discord, launcher
from tests.process.watch import PATIENCE

__all__ = ["discord", "launcher"]

# The first starts sooner and draws for less, having no window to keep up.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


@pytest.fixture
def chromium():
    if path := next(filter(None, map(shutil.which, _NAMES)), None):
        return path
    give_up = pytest.fail if os.environ.get("CI") else pytest.skip
    return give_up(f"The browser tests need one of these on PATH: {', '.join(_NAMES)}")


@pytest.fixture
async def demo(request, chromium, launcher):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=chromium, args=["--disable-quic"]
        )
        page = await browser.new_page(viewport={"width": 860, "height": 900}, locale="en-GB")
        page.set_default_timeout(PATIENCE * 1000)
        demo = DemoPage(page, launcher)
        await demo.open(*getattr(request, "param", ["--empty"]))
        yield demo
        await browser.close()
