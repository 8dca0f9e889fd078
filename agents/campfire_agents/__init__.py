"""The Narrator, the suspects and the writer: everything that turns beats into words.

Every module here is private, and may change in any release. Import from `campfire.agentplay`.
"""
