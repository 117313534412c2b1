import pytest

from bot.hosting.doctor.machine import room

MIB = 2**20


@pytest.mark.parametrize(("free", "verdict"), [(49, "failed"), (249, "warning"), (250, "ok")])
def test_the_disk_should_have_room_for_two_more_copies(free, verdict):
    assert room(free * MIB, database_size=100 * MIB).verdict == verdict
