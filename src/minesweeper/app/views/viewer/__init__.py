"""The one viewer for any finished game: tabs over one field."""

from minesweeper.app.views.viewer.panel import TabName, Viewer

__all__ = ["TabName", "Viewer"]
