"""What the browser would do for each effect."""

from base64 import b64decode, b64encode


class Effects:
    save_outcome, asked_to_persist, _draft = "downloading", 0, b""

    def _do_share(self, effect):
        self.shared.append({"text": effect["text"], "url": effect["url"]})
        self.answer(effect["answer"], self.share_outcome)

    def _do_read_file(self, effect):
        content = self.files[effect["file"]][effect["start"] : effect["end"]]
        self.answer(effect["answer"], b64encode(content).decode())

    def _do_save_file(self, effect):
        content = effect["content"]
        if self.save_outcome in ("downloading", "shared"):
            self.saved[effect["name"]] = self._draft if content is None else b64decode(content)
        self.answer(effect["answer"], self.save_outcome)

    def _do_draft_file(self, effect):
        self._draft = self._draft * effect["goesOn"] + effect["text"].encode()
        self.answer(effect["answer"])

    def _do_persist(self, effect):
        self.asked_to_persist += 1

    def _do_history(self, effect):
        self.answer(effect["answer"], self.database.answer(effect["request"]))

    def _do_install(self, effect):
        self._send("installable", possible=False)
