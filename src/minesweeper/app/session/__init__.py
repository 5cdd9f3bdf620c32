"""One game as the page plays it: its kind, its clock and its rival."""
