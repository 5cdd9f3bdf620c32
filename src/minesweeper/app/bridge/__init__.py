"""What crosses between Python and JavaScript, and how. It knows nothing of the game."""
