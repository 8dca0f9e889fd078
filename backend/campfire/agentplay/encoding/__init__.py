"""A view as arrays of numbers, and a move as an index, for learners that read no text."""
