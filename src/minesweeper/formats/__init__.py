"""The files and links in which fields and games travel, one module a format."""

EXPORT_NAME = "minesweeper-export"
"""The page's export of a player's data states this as its format. No reader here takes one."""
