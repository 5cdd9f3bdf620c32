"""The conductor: moves, and all that follows from them."""
