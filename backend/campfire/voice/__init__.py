"""Speech: who sounds like what, and the MP3 for each sentence."""

from campfire.voice.settings import VoiceSettings
from campfire.voice.speaker import Speechless
from campfire.voice.speech import clips
from campfire.voice.voices import Mode, Voices

__all__ = ["Mode", "Speechless", "VoiceSettings", "Voices", "clips"]
