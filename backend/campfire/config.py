"""Everything that can be set, read once from the environment. docs/settings.md explains each."""

import secrets
from functools import cached_property
from pathlib import Path
from typing import Literal, Self

from platformdirs import user_cache_path, user_data_path
from pydantic import (
    Field,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    SecretStr,
    ValidationError,
    model_validator,
)
from pydantic_settings import SettingsError

from campfire_agents.config import AgentConfig, Spec

MIN_SECRET_LENGTH = 16
LIVE, CHIRP = "gemini-3.8-live", "chirp3-hd"


class Misconfigured(Exception):
    """The message says which setting to mend."""


class Config(AgentConfig):
    env: Literal["local", "production"] = "local"
    cloud_run_service: str | None = Field(None, validation_alias="K_SERVICE")
    cloud_run_job: str | None = Field(None, validation_alias="CLOUD_RUN_JOB")
    secret: SecretStr | None = None
    curator_token: SecretStr | None = None

    store: Literal["sqlite", "firestore"] = "sqlite"
    data: Path = Field(default_factory=lambda: user_data_path("campfire-mysteries"))
    google_cloud_project: str | None = Field(None, validation_alias="GOOGLE_CLOUD_PROJECT")
    bucket: str | None = None
    keep_days: PositiveInt | None = None

    rate_limits: bool = True
    requests_per_minute: PositiveInt = 3000
    games_per_hour: PositiveInt = 200
    written_per_day: NonNegativeInt = 5
    proxies: int | None = Field(None, ge=0)
    public_url: str | None = None
    contact: str | None = None

    watch_suspect_model: Spec | None = None
    watch_inspector_model: Spec | None = None
    runs: Path = Path("runs")

    mafia_roster: Path | None = None
    mafia_deadline: PositiveFloat = 10.0

    voice: Literal["auto", "gemini", "piper", "browser", "off"] = "auto"
    voice_folder: Path | None = None
    voice_model: str | None = None
    voice_requests_per_day: NonNegativeInt | None = None
    voice_requests_per_minute: NonNegativeInt | None = None
    voice_sessions: PositiveInt = 3
    voice_deadline: PositiveFloat = 2.5
    """Piper needs the rest of a beat's three seconds."""

    pictures: Literal["auto", "drawn"] = "auto"
    picture_model: str = "gemini-nano-banana-2.1"
    picture_deadline: PositiveFloat = 60.0
    """The model thinks before it paints, and is reported to take 15 to 40 seconds."""

    understanding: Literal["model", "words"] = "model"
    understanding_folder: Path | None = None
    understanding_cache: Path = Field(default_factory=lambda: user_cache_path("campfire-mysteries"))

    @classmethod
    def load(cls, data: Path | None = None) -> Self:
        """From the environment, with a command's `--data` if it was given."""
        try:
            return cls(data=data) if data else cls()
        except ValidationError as error:
            problems = (
                "".join(f"{_variable(str(name))}: " for name in problem["loc"][:1])
                + problem["msg"].removeprefix("Value error, ")
                for problem in error.errors()
            )
            raise Misconfigured("\n".join(problems)) from None
        except SettingsError as error:
            raise Misconfigured(f"A variable that takes JSON has something else: {error}") from None

    @property
    def production(self) -> bool:
        return self.env == "production" or self.cloud_run_service is not None

    @property
    def speech_model(self) -> str:
        """Chirp needs a service account, and the Live API is all that a free key has enough of."""
        on_google_cloud = self.vertex or self.cloud_run_service or self.cloud_run_job
        return self.voice_model or (CHIRP if on_google_cloud else LIVE)

    @property
    def trusted_proxies(self) -> int:
        return int(self.cloud_run_service is not None) if self.proxies is None else self.proxies

    @cached_property
    def key(self) -> bytes:
        """The installation's secret."""
        if self.secret:
            return self.secret.get_secret_value().encode()
        path = self.data / "secret"
        if not path.exists():
            self.data.mkdir(parents=True, exist_ok=True)
            draft = self.data / f".secret-{secrets.token_hex(4)}"
            draft.touch(mode=0o600)
            draft.write_text(secrets.token_urlsafe(32))
            draft.replace(path)
        return path.read_bytes()

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if self.production and len(self.secret or "") < MIN_SECRET_LENGTH:
            raise ValueError(
                f"In production, set CAMPFIRE_SECRET to {MIN_SECRET_LENGTH} or more random "
                "characters, such as the output of `openssl rand -hex 32`."
            )
        if self.production and 0 < len(self.curator_token or "") < MIN_SECRET_LENGTH:
            raise ValueError(
                f"CAMPFIRE_CURATOR_TOKEN needs {MIN_SECRET_LENGTH} or more characters."
            )
        if (self.store == "firestore" or self.bucket) and not self.google_cloud_project:
            raise ValueError("Firestore and Cloud Storage need GOOGLE_CLOUD_PROJECT.")
        return self


def _variable(field: str) -> str:
    """A field with an alias, such as GOOGLE_API_KEY, is reported by it."""
    return field if field.isupper() else f"CAMPFIRE_{field.upper()}"
