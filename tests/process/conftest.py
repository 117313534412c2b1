import pytest

from tests.process.loopback import TOKEN, Loopback
from tests.process.program import Launcher


@pytest.fixture
async def discord():
    async with Loopback() as discord:
        yield discord


@pytest.fixture
async def launcher(tmp_path, discord):
    """Whatever else a test checks, no program may print the token or a traceback."""
    folder = tmp_path / "home"
    folder.mkdir()
    async with Launcher(folder, discord) as launcher:
        yield launcher
    for program in launcher.programs:
        assert TOKEN not in program.output
        assert "Traceback" not in program.output
