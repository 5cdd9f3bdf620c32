"""Widgets that JavaScript keeps alive. One whose `widget` is NAME is web/ui/live/NAME.js."""
