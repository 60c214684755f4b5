"""A language's files, as people's editors save them."""

import pytest

from locales import read_toml


def test_a_byte_order_mark_and_windows_line_ends_change_nothing(tmp_path):
    path = tmp_path / "tasks.toml"
    path.write_bytes('bear = "ein Bär"\r\n'.encode("utf-8-sig"))
    assert read_toml(path) == {"bear": "ein Bär"}


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        ('bear = "ein Bär"'.encode("cp1252"), r"tasks\.toml is not UTF-8"),
        ("\nbear = „ein Bär“".encode(), r"tasks\.toml: .*line 2"),
    ],
)
def test_a_broken_file_is_named(tmp_path, content, complaint):
    path = tmp_path / "tasks.toml"
    path.write_bytes(content)
    with pytest.raises(ValueError, match=complaint):
        read_toml(path)
