"""Loads what the first turn would otherwise wait for, and tells when the process is ready."""

import asyncio
import gc
import logging
import threading
import time
from importlib import import_module

from django.db import close_old_connections, connection
from django.urls import reverse

from sessions_app import wording
from sessions_app.orchestrator.branch import every_branch
from sessions_app.understanding import classifier, cues, endings
from sessions_app.voice import vocabulary
from sessions_app.voice.wordlists import wordlists
from voiceshop.core import redis
from voiceshop.core.errors import Unavailable
from voiceshop.core.language import LANGUAGES
from voiceshop.engines import asr, llm, tts
from voiceshop.engines import client as engines
from voiceshop.engines.llm import loop
from voiceshop.engines.speakable import speakable

log = logging.getLogger(__name__)

RETRY_SECONDS = 2
MOST_SECONDS = 30  # past this the process answers all the same, and /ready tells what is missing
_warm = threading.Event()


def warm() -> None:
    reverse("admin:index")  # loads the URLs, and the tables for a new order's link
    for language in LANGUAGES:
        wording.templates(language)
        wordlists(language)
        cues.warm(language)
        endings.could_end("1", language)
        asr.recognizer(language)
        tts.synthesizer(language)
        speakable("1", language)
    classifier.warm()
    for branch in every_branch():
        if branch.warm:
            branch.warm()
    if llm.is_set():
        _warm_agents()
    gc.freeze()  # or each full collection would walk the dictionaries and models, and stall a turn for 100 ms
    _warm.set()


def _warm_agents() -> None:
    """AgentScope takes seconds to import: never in the middle of a call, and not at all without a model."""
    for worker in ("intent", "speaking"):
        import_module(f"sessions_app.agents.{worker}")
    loop.submit(import_module("sessions_app.agents.running").warm()).result()


def start() -> None:
    """Waits for this process's own models, so that a process that is warm takes the requests meanwhile."""

    def keep_trying() -> None:
        while True:
            try:
                warm()
                while not engines.is_ready():
                    time.sleep(RETRY_SECONDS / 10)
                asyncio.run(vocabulary.prepare_shops())
                return
            except Exception:
                log.exception("Could not warm up; trying again")
                time.sleep(RETRY_SECONDS)
            finally:
                close_old_connections()

    threading.Thread(target=keep_trying, name="warming", daemon=True).start()
    _warm.wait(MOST_SECONDS)


def check_ready() -> None:
    if not _warm.is_set():
        raise Unavailable("starting", "The shop is still loading its models.")
    if not engines.is_ready():
        raise Unavailable("starting", "The speech engine is still loading its models.")
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    redis.client().ping()
