"""What Windows and macOS lack, taken away on this system."""

import signal
import sys

import pytest

from tests.process.portal import Portal
from tests.process.program import ALEA
from tests.process.world import User
from tests.servers import self_signed, trusting

WINDOWS = """
import asyncio, os, socket, sys, warnings
del asyncio.SelectorEventLoop.add_signal_handler, asyncio.start_unix_server, socket.AF_UNIX
del os.getuid, os.chown, os.fork
socket.socketpair = lambda real=socket.socketpair: real(1)
sys.modules.update(fcntl=None, pwd=None, resource=None)
warnings.filterwarnings("error", category=EncodingWarning, module="bot[.]")
"""


@pytest.fixture
async def discord():
    async with Portal() as discord:
        yield discord


@pytest.fixture
def windows(tmp_path):
    """No time zones, signal handlers or Unix sockets, and a code page for redirected output."""
    (tmp_path / "sitecustomize.py").write_text(WINDOWS)
    return {
        "PYTHONPATH": str(tmp_path),
        "PYTHONTZPATH": "",
        "PYTHONIOENCODING": "ascii",
        "PYTHONWARNDEFAULTENCODING": "1",
    }


async def test_the_demo_starts_and_ctrl_c_stops_it(launcher, windows):
    demo = await launcher.start(ALEA, "demo", "--no-browser", **windows)
    await demo.says("The demo is running")
    demo.process.send_signal(signal.SIGINT)
    assert await demo.exit_code() == 0


async def test_the_bot_rolls_and_ctrl_c_stops_it(launcher, discord, windows):
    bot = await launcher.connect(**windows)
    assert "42" in await discord.slash(User("Ann"), discord.channel, "roll", dice="1d1+41")
    bot.process.send_signal(signal.SIGINT)
    assert await bot.exit_code() == 0
    assert "Stopped." in bot.output


async def test_a_sign_that_the_code_page_lacks_does_not_stop_the_output(launcher):
    code, output = await launcher.alea("roll", "1d1+41 # 🎲", PYTHONIOENCODING="cp1251")
    assert code == 0
    assert "42" in output


@pytest.mark.executable  # A fork loads no certificates.
async def test_certifis_authorities_are_trusted_and_no_others(launcher, discord, tmp_path):
    certificate, key = self_signed(tmp_path)
    on = {"DISCORD_API_URL": await discord.serve_tls(certificate, key)}
    code, output = await launcher.alea("run", **on)
    assert code == 1
    assert "certificate verify failed" in output

    on["PYTHONPATH"] = trusting(certificate)
    assert (await launcher.alea("doctor", **on))[0] == 0
    await launcher.connect(**on)


async def test_a_spawned_worker_can_import_the_main_module_cheaply(launcher):
    script = "import sys, bot.__main__, bot.settings as s; s.read_settings(); print(*sys.modules)"
    (launcher.folder / ".env").write_text("# Tärningar\nHISTORY_DAYS=1", encoding="utf-8")
    program = await launcher.start(sys.executable, "-c", script)
    assert await program.exit_code() == 0
    assert not {"discord", "sqlalchemy", "bot.games", "chardet"} & {*program.output.split()}
