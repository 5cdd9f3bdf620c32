"""The PNG icons and the picture of a link's preview, drawn from SVG by resvg."""

from pathlib import Path

from minesweeper.site.tools import node_package_version, run_node
from minesweeper.site.workspace import Workspace, digest


def draw_pictures(workspace: Workspace) -> dict[str, bytes]:
    icon, preview = (
        (workspace.root / "web/icons" / name).read_text("utf-8")
        for name in ("icon.svg", "preview.svg")
    )
    wanted = {
        "icon-192.png": (icon, 192),
        "icon-512.png": (icon, 512),
        "maskable-512.png": (icon, 512),
        "apple-touch-icon.png": (icon, 180),
        "preview.png": (preview, 1200),
    }
    doing = "Drawing the icons"

    def draw(out: Path) -> None:
        run_node(workspace, doing, "draw.mjs", {"wanted": wanted, "out": out})

    key = digest(repr(wanted), str(node_package_version(workspace, "@resvg/resvg-wasm")))
    folder = workspace.cached("icons", key, doing, draw)
    return {"icon.svg": icon.encode()} | {name: (folder / name).read_bytes() for name in wanted}
