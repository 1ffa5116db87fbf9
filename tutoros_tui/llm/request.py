"""What is asked of a model, and what comes back."""

import json
from dataclasses import dataclass, field
from typing import Any

from tutoros_tui.words import Phrasebook

_reason = Phrasebook("llm/reasons")
TEXT = {"type": "string"}
LINES = {"type": "array", "items": TEXT}


class Rejected(Exception):
    """The model answered, and the answer may not be used. The reason is a fixed label, never the model's words."""


class Failed(Exception):
    """No answer came."""


@dataclass(frozen=True)
class Request:
    instructions: str
    fields: dict[str, Any]
    """The JSON schema of each field wanted. It is the same every turn, so a server compiles it once."""
    facts: dict[str, Any]
    jpeg: bytes = field(default=b"", repr=False)
    most_tokens: int = 4096
    """Most replies need under 200, but a model's thinking counts too, and not every model lets it be turned off."""

    @property
    def text(self) -> str:
        """As JSON, so that what a learner typed stays a quoted string."""
        return json.dumps({name: fact for name, fact in self.facts.items() if fact}, ensure_ascii=False)

    @property
    def schema(self) -> dict[str, Any]:
        return {"type": "object", "properties": self.fields, "required": [*self.fields], "additionalProperties": False}


@dataclass(frozen=True)
class Answer:
    text: str
    finished: bool
    tokens_in: int = 0
    tokens_out: int = 0

    def filled_in(self, request: Request) -> dict[str, Any]:
        if not self.finished:
            raise Rejected(_reason("refused"))
        try:
            given = json.loads(self.text)
            found = {name: given[name] for name in request.fields}
        except (ValueError, LookupError, TypeError, RecursionError):
            raise Rejected(_reason("not_json")) from None
        if not all(_fits(value, request.fields[name]) for name, value in found.items()):
            raise Rejected(_reason("not_json"))
        return found


def _fits(value: object, schema: dict[str, Any]) -> bool:
    if "items" in schema:
        return isinstance(value, list) and all(_fits(item, schema["items"]) for item in value)
    return isinstance(value, str) and value in schema.get("enum", [value])
