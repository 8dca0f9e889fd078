"""Piper's voice files: from a folder, or from the model hub on first run."""

from pathlib import Path

from huggingface_hub import (
    get_hf_file_metadata,
    hf_hub_download,
    hf_hub_url,
    try_to_load_from_cache,
)

from campfire.voice.speaker import Speechless

_REPOSITORY = "rhasspy/piper-voices"
_PATIENCE = 5
"""Seconds for the hub to answer at all."""


def reader_files(reader: str, folder: Path | None) -> tuple[Path, Path]:
    """The model and its configuration."""
    model = f"en_US-{reader}-medium.onnx"

    def find(name: str) -> Path:
        if folder is None:
            return _fetched(f"en/en_US/{reader}/medium/{name}")
        if not (folder / name).is_file():
            raise Speechless(f"The voice folder has no {name}.")
        return folder / name

    return find(model), find(f"{model}.json")


def _fetched(name: str) -> Path:
    if isinstance(kept := try_to_load_from_cache(_REPOSITORY, name), str):
        return Path(kept)
    try:
        # A download retries for a long time, so one short question goes first.
        get_hf_file_metadata(hf_hub_url(_REPOSITORY, name), timeout=_PATIENCE)
        return Path(hf_hub_download(_REPOSITORY, name))
    except Exception as error:  # The hub passes on its HTTP library's errors beside its own.
        cause = type(error).__name__
        raise Speechless(f"The voices could not be downloaded ({cause}).") from error
