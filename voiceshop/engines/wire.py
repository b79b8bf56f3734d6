"""Messages on the engine socket: two lengths, a JSON object, and raw audio."""

import asyncio
import json
import struct
from pathlib import Path
from typing import Any

from voiceshop.core.home import socket_dir

Message = tuple[dict[str, Any], bytes]
LENGTHS = struct.Struct("!II")
MAX_BYTES = 8 << 20


def socket_path() -> Path:
    return socket_dir() / "engines.sock"


def pack(fields: dict[str, Any], audio: bytes = b"") -> bytes:
    head = json.dumps(fields, ensure_ascii=False).encode(errors="ignore")
    return LENGTHS.pack(len(head), len(audio)) + head + audio


async def read(reader: asyncio.StreamReader) -> Message:
    head, audio = LENGTHS.unpack(await reader.readexactly(LENGTHS.size))
    if head + audio > MAX_BYTES:
        raise ValueError(f"a message may hold {MAX_BYTES} bytes at most")
    return json.loads(await reader.readexactly(head)), await reader.readexactly(audio)
