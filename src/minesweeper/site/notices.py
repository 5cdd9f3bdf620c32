"""The licence notices of what the site ships."""

import re
from pathlib import Path
from zipfile import ZipFile

from minesweeper.site.workspace import HERE

NOTICE = re.compile(r".*\.dist-info/licenses/.*[^/]|.*/_vendored/.*/LICENSE[.A-Z]*")
RULE = "=" * 78


def notices(wheels: dict[str, Path]) -> str:
    sections = [path.read_text("utf-8") for path in sorted((HERE / "licences").glob("*.txt"))]
    for _, path in sorted(wheels.items()):
        with ZipFile(path) as wheel:
            for name in wheel.namelist():
                if NOTICE.fullmatch(name):
                    title = name.replace(".dist-info/licenses/", ": ")
                    sections.append(f"{title}\n\n{wheel.read(name).decode()}")
    return f"\n\n{RULE}\n".join(section.strip() for section in sections) + "\n"
