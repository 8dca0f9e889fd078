"""Who may enter the studio."""

import hmac

from pydantic import SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict

from campfire.config import MIN_SECRET_LENGTH, Config, Misconfigured
from campfire.refusals import Forbidden


class StudioSettings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="CAMPFIRE_", env_ignore_empty=True, frozen=True)

    curator_token: SecretStr | None = None


class Door:
    """With no token set, production is closed, and a local run has one of its own to print."""

    def __init__(self, config: Config, settings: StudioSettings) -> None:
        self._key = config.key
        chosen = settings.curator_token.get_secret_value() if settings.curator_token else None
        if config.production and chosen and len(chosen) < MIN_SECRET_LENGTH:
            raise Misconfigured(
                f"CAMPFIRE_CURATOR_TOKEN needs {MIN_SECRET_LENGTH} or more characters."
            )
        self._own = None if chosen or config.production else self._signed("local curator")[:32]
        self._token = chosen or self._own

    @property
    def link(self) -> str | None:
        """The path to print. A token that was set is never printed."""
        return f"/studio#token={self._own}" if self._own else None

    def ticket(self, token: str) -> str:
        """What a browser keeps in place of the token. It lapses when the token is changed."""
        return self._signed(f"curator {token}")

    def admit(self, ticket: str) -> None:
        if self._token is None:
            message = "The studio is closed. Set CAMPFIRE_CURATOR_TOKEN to open it."
            raise Forbidden("studio_closed", message)
        if not hmac.compare_digest(ticket.encode(), self.ticket(self._token).encode()):
            raise Forbidden("not_a_curator", "That is not the curator's token.")

    def _signed(self, words: str) -> str:
        return hmac.new(self._key, words.encode(), "sha256").hexdigest()
