"""Opening files, links and pasted text, and the table of many replays."""
