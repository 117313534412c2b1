import pytest

from bot.core.markdown import code, escape


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("**20** ~~1~~ ||x|| _a_ `b`", r"\*\*20\*\* \~\~1\~\~ \|\|x\|\| \_a\_ \`b\`"),
        ("miss\n## 20", "miss ## 20"),
        ("## 20", r"\## 20"),
        ("-# small", r"\-# small"),
        ("> quote", r"\> quote"),
        ("1. item", r"1\. item"),
        ("<@1> @everyone", "\\<@\u200b1> @\u200beveryone"),
        ("[a](https://b.c)", r"\[a\](https\://b.c)"),
        ("a\u202eb", "a b"),
        ("-3 Ärger, Сила", "-3 Ärger, Сила"),
    ],
)
def test_a_users_text_stays_text(typed, shown):
    assert escape(typed) == shown


def test_code_cannot_be_closed_from_inside():
    assert code("a` **b**").count("`") == 2
