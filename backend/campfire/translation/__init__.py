"""Puts the mystery's English into another language. See docs/architecture.md."""
