"""Which model the settings name, and where messages to it go. Nothing here loads an SDK or opens a connection."""

import os
from dataclasses import dataclass, field
from importlib.util import find_spec
from urllib.parse import urlsplit

from tutoros_tui.errors import TutorError
from tutoros_tui.extras import how_to_add
from tutoros_tui.llm.wording import said
from tutoros_tui.settings import Settings

_HOMES = {"anthropic": "https://api.anthropic.com", "openai": "https://api.openai.com/v1"}
THIS_COMPUTER = ("localhost", "127.0.0.1", "::1")
# Given no key at all, an SDK goes looking for one in the environment and on disk.
_NO_KEY = "none"


@dataclass(frozen=True)
class Address:
    provider: str
    model: str
    url: str
    key: str = field(repr=False)

    @property
    def host(self) -> str:
        return urlsplit(self.url).hostname or ""

    @property
    def is_local(self) -> bool:
        return self.host in THIS_COMPUTER

    @property
    def notice(self) -> str:
        """Tells a person where messages go."""
        return said("on_local" if self.is_local else "on_remote", host=self.host)

    @property
    def is_the_providers_own(self) -> bool:
        return self.url == _HOMES[self.provider]


def address_in(settings: Settings) -> Address:
    provider, _, model = (part.strip() for part in settings.model.partition(":"))
    provider = provider.lower()
    if provider not in _HOMES or not model:
        raise TutorError(said("bad_model", model=settings.model))
    if not (find_spec(provider) and find_spec("PIL")):
        raise TutorError(said("no_sdk", advice=how_to_add("llm")))
    url = _base_url(provider, settings.model_url.strip() or _HOMES[provider])
    return Address(provider, model, url, settings.model_key.strip() or _key_for(provider, url))


def _base_url(provider: str, typed: str) -> str:
    """People give the address with or without `/v1`, and each SDK wants it one way."""
    try:
        parts = urlsplit(url := typed.rstrip("/").removesuffix("/chat/completions").removesuffix("/messages"))
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable:
        raise TutorError(said("bad_url"))
    return url.removesuffix("/v1") if provider == "anthropic" else url if parts.path else f"{url}/v1"


def _key_for(provider: str, url: str) -> str:
    """A provider's key is only ever sent to that provider."""
    if url != _HOMES[provider]:
        return _NO_KEY
    variable = f"{provider.upper()}_API_KEY"
    if not (key := os.environ.get(variable, "").strip()):
        raise TutorError(said("no_key", variable=variable))
    return key
