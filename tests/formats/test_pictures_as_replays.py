import pytest

from minesweeper.core.errors import InputError
from minesweeper.formats.files import read


@pytest.mark.parametrize("start", [b"\x89PNG\r\n", b"\xff\xd8\xff\xe0", b"RIFF\n\0\0\0WEBPVP8 "])
def test_a_picture_is_called_a_picture(start):
    with pytest.raises(InputError, match="This is a picture"):
        read(start + bytes(range(256)))
