"""What the browser would do for each effect."""

from base64 import b64decode, b64encode


class Effects:
    def _do_share(self, effect):
        self.shared.append({"text": effect["text"], "url": effect["url"]})
        self.answer(effect["answer"], self.share_outcome)

    def _do_read_file(self, effect):
        content = self.files[effect["file"]][effect["start"] : effect["end"]]
        self.answer(effect["answer"], b64encode(content).decode())

    def _do_save_file(self, effect):
        self.saved[effect["name"]] = b64decode(effect["content"])

    def _do_history(self, effect):
        self.answer(effect["answer"], self.database.answer(effect["request"]))

    def _do_install(self, effect):
        self._send("installable", possible=False)
