"""Stock Pipecat behind a WebSocket, with an agent that answers at once. Runs in Pipecat's own environment.

Arguments: the port, and JSON with `language`, `answer`, and either `whisper`, `voices` and `voice` for local models or
`url` and `key` for an OpenAI-compatible server.
"""

import json
import sys
from pathlib import Path
from typing import Any

import uvicorn
from fastapi import FastAPI, WebSocket
from loguru import logger
from pipecat.audio.vad.silero import SileroVADAnalyzer
from pipecat.frames import frames
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineParams, PipelineWorker
from pipecat.processors.aggregators.llm_context import LLMContext
from pipecat.processors.aggregators.llm_response_universal import LLMContextAggregatorPair, LLMUserAggregatorParams
from pipecat.processors.frame_processor import FrameProcessor
from pipecat.serializers.base_serializer import FrameSerializer
from pipecat.services.kokoro.tts import KokoroTTSService
from pipecat.services.openai.stt import OpenAISTTService
from pipecat.services.openai.tts import OpenAITTSService
from pipecat.services.piper.tts import PiperTTSService
from pipecat.services.whisper.stt import WhisperSTTService
from pipecat.transcriptions.language import Language
from pipecat.transports.websocket.fastapi import FastAPIWebsocketParams, FastAPIWebsocketTransport
from pipecat.workers.runner import WorkerRunner

INPUT_RATE, OUTPUT_RATE = 16_000, 24_000
app = FastAPI()


class RawAudio(FrameSerializer):
    async def serialize(self, frame: Any) -> bytes | None:
        return bytes(frame.audio) if isinstance(frame, frames.OutputAudioRawFrame) else None

    async def deserialize(self, data: str | bytes) -> Any:
        return frames.InputAudioRawFrame(data, INPUT_RATE, 1) if isinstance(data, bytes) else None


class InstantAgent(FrameProcessor):
    def __init__(self, socket: WebSocket, answer: str) -> None:
        super().__init__()
        self._socket, self._answer = socket, answer

    async def process_frame(self, frame: Any, direction: Any) -> None:
        await super().process_frame(frame, direction)
        if not isinstance(frame, frames.LLMContextFrame):
            await self.push_frame(frame, direction)
            return
        await self.push_frame(frames.LLMFullResponseStartFrame())
        await self.push_frame(frames.LLMTextFrame(self._answer))
        await self.push_frame(frames.LLMFullResponseEndFrame())
        said = [message["content"] for message in frame.context.get_messages() if message["role"] == "user"]
        await self._socket.send_json({"type": "transcript", "text": said[-1], "final": True})


def _recognition(options: dict[str, str]) -> Any:
    language = Language(options["language"])
    if "url" in options:
        settings = OpenAISTTService.Settings(language=language)
        return OpenAISTTService(base_url=options["url"], api_key=options["key"], settings=settings)
    return WhisperSTTService(settings=WhisperSTTService.Settings(model=options["whisper"], language=language))


def _synthesis(options: dict[str, str]) -> Any:
    if "url" in options:
        return OpenAITTSService(base_url=options["url"], api_key=options["key"])
    folder, voice = Path(options["voices"]), options["voice"]
    if options["language"] == "en":
        return PiperTTSService(download_dir=folder, settings=PiperTTSService.Settings(voice=voice))
    return KokoroTTSService(
        model_path=str(folder / "model.onnx"),
        voices_path=str(folder / "voices.npz"),
        settings=KokoroTTSService.Settings(voice=voice, language=Language.ZH),
    )


@app.websocket("/")
async def call(socket: WebSocket) -> None:
    await socket.accept()
    options = json.loads(sys.argv[2])
    transport = FastAPIWebsocketTransport(
        socket, FastAPIWebsocketParams(audio_in_enabled=True, audio_out_enabled=True, serializer=RawAudio())
    )
    recognition = _recognition(options)
    pair = LLMContextAggregatorPair(LLMContext(), user_params=LLMUserAggregatorParams(vad_analyzer=SileroVADAnalyzer()))
    agent = InstantAgent(socket, options["answer"])
    stages = [transport.input(), recognition, pair.user(), agent, _synthesis(options), transport.output()]
    worker = PipelineWorker(
        Pipeline([*stages, pair.assistant()]),
        params=PipelineParams(audio_in_sample_rate=INPUT_RATE, audio_out_sample_rate=OUTPUT_RATE),
    )

    @transport.event_handler("on_client_connected")
    async def connected(*_: object) -> None:
        await socket.send_json({"type": "ready"})

    @transport.event_handler("on_client_disconnected")
    async def disconnected(*_: object) -> None:
        await worker.cancel()

    runner = WorkerRunner(handle_sigint=False)
    await runner.add_workers(worker)
    await runner.run()


if __name__ == "__main__":
    logger.remove()
    logger.add(sys.stderr, level="WARNING")
    uvicorn.run(app, host="127.0.0.1", port=int(sys.argv[1]), log_level="warning", ws_ping_interval=None)
