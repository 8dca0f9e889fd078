"""Campfire Mysteries: the command line, the server and the bundled content."""
