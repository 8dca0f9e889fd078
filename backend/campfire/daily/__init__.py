"""The daily challenge: one mystery for everyone, one attempt, and a leaderboard."""
