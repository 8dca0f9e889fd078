"""A whole game by ear: spoken words in, and words to speak out. See docs/assistant.md."""
