"""A mistake on either side of the bridge must fail the type check."""

import shutil
import subprocess

import pytest

from minesweeper.app.bridge.contract.screen import Screen
from minesweeper.site.contract import write_types
from tests.pyodide import WORKSPACE

MISTAKES = {
    "command": 'app.call("intended", { kind: "tap", cell: 0 });',
    "argument": 'app.call("intend", { kind: "tap", square: 0 });',
    "reply_key": "app.onReply((reply) => reply.notices);",
    "panel_name": 'app.call("press", { control: "menus" });',
}


@pytest.fixture
def copy(tmp_path):
    shutil.copytree(WORKSPACE.root / "web", tmp_path / "web")
    shutil.copy(WORKSPACE.root / "tsconfig.json", tmp_path)
    (tmp_path / "node_modules").symlink_to(WORKSPACE.root / "node_modules")
    return WORKSPACE._replace(root=tmp_path)


def files_that_fail(workspace):
    write_types(workspace)
    tsc = ["node", "node_modules/typescript/bin/tsc", "--project", "tsconfig.json"]
    report = subprocess.run(tsc, cwd=workspace.root, capture_output=True, text=True).stdout
    return {line.partition("(")[0] for line in report.splitlines() if line.startswith("web/")}


def test_wrong_names_in_javascript_and_a_missing_effect(copy):
    for name, code in MISTAKES.items():
        text = '/** @param {import("./shell/app.js").App} app */\n'
        text += f"export function use(app) {{ {code} }}"
        (copy.root / f"web/{name}.js").write_text(text)
    (copy.root / "web/effects/share.js").unlink()
    assert files_that_fail(copy) == {"web/contract.ts", *(f"web/{name}.js" for name in MISTAKES)}


def test_a_member_renamed_in_python(copy, monkeypatch):
    monkeypatch.delitem(Screen.__annotations__, "flagMode")
    monkeypatch.setitem(Screen.__annotations__, "flagging", bool)
    assert "web/shell/bar.js" in files_that_fail(copy)
