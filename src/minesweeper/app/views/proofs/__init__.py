"""Showing the coach's steps on a field. Hints, lessons, the viewer and the board all use this."""
