"""Positions with a question: what lessons, puzzles, drills and tips have in common."""
