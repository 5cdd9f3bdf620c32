"""Compute the presets' 3BV tables, and note what micropip, numpy and the survey import."""

import json
import sys
from pathlib import Path

import sitecustomize

from minesweeper.survey.tables import preset_tables

Path("/out/surveys.json").write_text(json.dumps(preset_tables()))

# numpy imports these two on first use, from inside ordinary functions.
for name in ("numpy.ma", "numpy.random", *sitecustomize.modules):
    if name.startswith(("numpy.", "minesweeper.survey.")):
        __import__(name)
specs = {name: getattr(module, "__spec__", None) for name, module in sys.modules.items()}
packed = [name for name, spec in specs.items() if spec and spec.origin == "pack"]
Path("/out/imported.txt").write_text("\n".join(sorted(packed)))
