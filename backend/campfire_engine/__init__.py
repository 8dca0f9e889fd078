"""The rules, the proofs and the plotter. Pure: no I/O, clock, web or model.

Every module here is private, and may change in any release. Import from `campfire.agentplay`.
"""
