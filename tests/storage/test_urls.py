import pytest

from bot.storage.errors import UnusableDatabase
from bot.storage.urls import backend_of


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://alea:hun@ter@db/alea",
        "postgresql://db:5432/alea?user=alea&password=hun@ter",
        "postgresql://db?password=hun@ter",
        "postgresql://db:5432/alea?user=alea@home&password=hunter",
        "sqlite:///~no-such-user/alea.db",
    ],
)
def test_a_url_that_would_be_misread_is_refused(url):
    with pytest.raises(UnusableDatabase, match="database-url-invalid"):
        backend_of(url)


@pytest.mark.parametrize(
    ("url", "name"),
    [
        ("postgresql://alea:h#u?n/t:e r@db/alea", "postgresql://alea@db/alea"),
        ("postgresql://alea@db:5432/alea?password=hun%40ter", "postgresql://alea@db:5432/alea"),
        ("postgresql://db/alea?password=hun@ter", "postgresql://db/alea"),
    ],
)
def test_a_database_is_named_without_its_password(url, name):
    assert backend_of(url).name == name
