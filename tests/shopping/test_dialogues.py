import pytest

from evaluation import playing, shop, turns


@pytest.fixture(scope="module")
def demo_shops(models, django_db_setup, django_db_blocker):
    with django_db_blocker.unblock(), shop.leaving_no_trace():
        shop.command("load_demo")
        yield


@pytest.mark.parametrize("script", playing.scripts(), ids=lambda script: script.name)
def test_dialogues(demo_shops, db, settings, script):
    settings.RATE_LIMITS = False
    failed = [case for case in playing.play(script) if case.problems]
    assert not failed, "\n\n".join("\n".join([case.name, *case.transcript, *case.problems]) for case in failed)


@pytest.mark.parametrize("marks", [turns.intents, turns.slots])
def test_first_turns(demo_shops, db, settings, marks):
    settings.RATE_LIMITS = False
    assert [text for text, right in marks() if not right] == []
