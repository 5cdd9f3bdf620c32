"""localStorage at its worst."""

from minesweeper.app.stored.memory import MemoryStorage


class FullStorage(MemoryStorage):
    """As the page's storage behaves when the browser refuses writes: `disk` is what lasts."""

    def __init__(self, disk=()):
        super().__init__()
        self.disk = dict(disk)
        self.texts = dict(disk)

    def set(self, key, text):
        super().set(key, text)
        return False

    def remove(self, key):
        super().remove(key)
        self.disk.pop(key, None)
