"""The CAMPFIRE_VOICE* environment variables."""

from pathlib import Path
from typing import Literal

from pydantic_settings import BaseSettings, SettingsConfigDict


class VoiceSettings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="CAMPFIRE_")

    voice: Literal["auto", "piper", "browser", "off"] = "auto"
    voice_folder: Path | None = None
    """Holds Piper's voice files, for a machine that should not download them."""
