"""The Narrator, the suspects and the writer: everything that turns beats into words."""
