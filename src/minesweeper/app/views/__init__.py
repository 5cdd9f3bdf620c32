"""What each screen holds and does: one module or package a screen."""
