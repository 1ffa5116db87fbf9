"""Two providers behind one call. Only the SDK in use is imported."""

import re
from base64 import b64encode
from collections.abc import AsyncIterator
from dataclasses import dataclass
from functools import partial
from typing import Any

import httpx2

from tutoros_tui.llm.address import Address
from tutoros_tui.llm.request import Answer, Request

_ANTHROPIC_VERSION = "2023-06-01"
_MOST_BYTES = 200_000


async def ask(address: Address, request: Request) -> Answer:
    hooks: dict[str, list[Any]] = {"request": [partial(_only_our_headers, address)], "response": [_cap]}
    # A redirect would take a message somewhere that the screen does not name, and so would a proxy for this computer.
    async with httpx2.AsyncClient(
        follow_redirects=False, trust_env=not address.is_local, timeout=None, event_hooks=hooks
    ) as http:
        connection = {"api_key": address.key, "base_url": address.url, "max_retries": 0, "http_client": http}
        return await (_anthropic if address.provider == "anthropic" else _openai)(address, connection, request)


async def _anthropic(address: Address, connection: dict[str, Any], request: Request) -> Answer:
    from anthropic import AsyncAnthropic

    source = {"type": "base64", "media_type": "image/jpeg", "data": b64encode(request.jpeg).decode()}
    reply = await AsyncAnthropic(**connection).messages.create(
        model=address.model,
        max_tokens=request.most_tokens,
        system=request.instructions,
        messages=[_message(request, {"type": "image", "source": source})],
        output_config={"format": {"type": "json_schema", "schema": request.schema}},
    )
    text = "".join(block.text for block in reply.content if block.type == "text")
    return Answer(text, reply.stop_reason == "end_turn", *_counts(reply.usage, "input_tokens", "output_tokens"))


async def _openai(address: Address, connection: dict[str, Any], request: Request) -> Answer:
    from openai import AsyncOpenAI, BadRequestError, UnprocessableEntityError

    # OpenAI's newer models refuse the old name, and some other servers know only that one.
    limit: dict[str, Any] = {
        "max_completion_tokens" if address.is_the_providers_own else "max_tokens": request.most_tokens
    }
    image = {"type": "image_url", "image_url": {"url": f"data:image/jpeg;base64,{b64encode(request.jpeg).decode()}"}}
    create = partial(
        AsyncOpenAI(**connection).chat.completions.create,
        model=address.model,
        messages=[{"role": "system", "content": request.instructions}, _message(request, image)],
        response_format={
            "type": "json_schema",
            "json_schema": {"name": "answer", "strict": True, "schema": request.schema},
        },
        **limit,
    )
    try:
        reply = await create(store=False)
    except (BadRequestError, UnprocessableEntityError) as error:
        # Some other servers refuse any field that they do not know.
        if address.is_the_providers_own or not re.search(r"\bstore\b", str(error.body)):
            raise
        reply = await create()
    choice = reply.choices[0]
    finished = choice.finish_reason == "stop" and not choice.message.refusal
    return Answer(
        str(choice.message.content or ""), finished, *_counts(reply.usage, "prompt_tokens", "completion_tokens")
    )


def _message(request: Request, image: dict[str, Any]) -> Any:
    return {
        "role": "user",
        "content": [image, {"type": "text", "text": request.text}] if request.jpeg else request.text,
    }


async def _only_our_headers(address: Address, request: httpx2.Request) -> None:
    """An SDK adds ids and headers from the environment, which are meant for its provider and no other server."""
    if address.is_the_providers_own:
        return
    keys = {
        "anthropic": {"x-api-key": address.key, "anthropic-version": _ANTHROPIC_VERSION},
        "openai": {"authorization": f"Bearer {address.key}"},
    }
    request.headers = httpx2.Headers(
        {
            "host": request.url.netloc.decode("ascii"),
            "user-agent": "TutorOS",
            "accept": "application/json",
            "content-type": "application/json",
            "content-length": str(len(request.content)),
            **keys[address.provider],
        }
    )


def _counts(usage: object, *names: str) -> list[int]:
    counts = (getattr(usage, name, 0) for name in names)
    return [count if isinstance(count, int) and 0 < count < 10**9 else 0 for count in counts]


@dataclass
class _Capped(httpx2.AsyncByteStream):
    body: Any

    async def __aiter__(self) -> AsyncIterator[bytes]:
        size = 0
        async for chunk in self.body:
            if (size := size + len(chunk)) > _MOST_BYTES:
                raise httpx2.ReadError("The body is too long.")
            yield chunk

    async def aclose(self) -> None:
        await self.body.aclose()


async def _cap(response: httpx2.Response) -> None:
    response.stream = _Capped(response.stream)
