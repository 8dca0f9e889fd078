"""Games in progress: kept in the store, played a turn at a time, and performed as they are heard.

records       what is stored              table        loading and playing
sitting       a loaded game               dealing      where a new game's case comes from
performances  words for each turn         preparation  a case that a model is still writing
claims        who is making the words     events       the stream that a player follows
"""
