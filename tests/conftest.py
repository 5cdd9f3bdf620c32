import gc
import os
import sys

import pytest
from hypothesis import HealthCheck, settings

from minesweeper.words import speak
from minesweeper.words.catalogue import Catalogue

# Each core has a worker already, and numpy's own threads would only wait for each other.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# Dozens of tests start a Python, and without bytecode each would compile the package again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=100,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--other-browsers", action="store_true", help="also Firefox and WebKitGTK")
    parser.addoption("--lag", action="store_true", help="slow the page, to expose racing tests")
    parser.addoption("--every-file", action="store_true", help="each file slow, hung and failing")


def pytest_collection_finish():
    """Or the garbage collector would go through every collected test again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def english():
    """A test that starts a page in another language must not leave it spoken."""
    yield
    speak(Catalogue())
