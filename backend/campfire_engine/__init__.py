"""The rules, the proofs and the plotter. Pure: no I/O, clock, web or model."""
