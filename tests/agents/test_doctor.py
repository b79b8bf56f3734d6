from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from voiceshop.engines import checks
from voiceshop.runtime import database


def test_doctor_goes_on_past_failures_and_names_them(stores_ready, provider, configure, monkeypatch):
    configure(provider.as_compatible("llm"), VOICESHOP_LLM_API_KEY="sk-wrong")
    monkeypatch.setattr(database, "disconnect", lambda: None)  # the test's connection has to stay
    monkeypatch.setattr(checks, "missing_models", lambda: [checks.embedding.local.model("maker/absent")])
    monkeypatch.setattr("sessions_app.agents.speaking.SECONDS", (20, 20))
    with pytest.raises(CommandError, match="2 of the checks"):
        call_command("doctor", stdout=(out := StringIO()))
    said = out.getvalue()
    assert "ok    PostgreSQL: up to date" in said and "ok    Redis" in said
    assert "refused the API key" in said and "maker/absent" in said and "sk-wrong" not in said
