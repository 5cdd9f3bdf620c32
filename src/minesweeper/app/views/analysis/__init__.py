"""The analysis board: ask about a position, edit it, or draw a field."""

from minesweeper.app.views.analysis.board import AnalysisBoard

__all__ = ["AnalysisBoard"]
