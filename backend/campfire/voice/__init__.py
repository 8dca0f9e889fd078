"""Speech: who sounds like what, and the MP3 for each sentence."""

import warnings

from campfire.voice.quota import Quota
from campfire.voice.settings import VoiceSettings
from campfire.voice.speech import clips

with warnings.catch_warnings():
    # pydub complains on import that it has no ffmpeg, which nothing here asks it to use.
    warnings.filterwarnings("ignore", module="pydub")
    from campfire.voice.gemini import GeminiSpeaker
    from campfire.voice.speaker import Speechless, local, remote
    from campfire.voice.takes import Take, same_speech, takes
    from campfire.voice.voices import Mode, Voices

__all__ = [
    "GeminiSpeaker",
    "Mode",
    "Quota",
    "Speechless",
    "Take",
    "VoiceSettings",
    "Voices",
    "clips",
    "local",
    "remote",
    "same_speech",
    "takes",
]
