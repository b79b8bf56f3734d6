"""The intent agent: picks a topic for one sentence, and remembers nothing."""

from pydantic import BaseModel

from sessions_app.agents import running
from voiceshop.core.resources import read_yaml
from voiceshop.engines.usage import Usage

SECONDS = 1.5


class Choice(BaseModel):
    topic: str


async def topic_of(text: str, usage: Usage) -> str:
    """One of the topics in `prompts/topics.yaml`."""
    topics = read_yaml(__package__, "prompts/topics.yaml")
    system = running.prompt("intent", topics="\n".join(f"- {name}: {meaning}" for name, meaning in topics.items()))
    choice = await running.extract("intent", system, {"shopper": text}, Choice, usage, SECONDS)
    return choice.topic if choice.topic in topics else "unclear"
