"""A game in which an agent makes the moves, and a person looks on."""
