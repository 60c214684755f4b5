import pytest

from tests.browser.chromium import NoChromium, find


def test_without_chromium_the_reason_says_what_to_do(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("CHROMIUM", raising=False)
    with pytest.raises(NoChromium, match="install it, or set CHROMIUM"):
        find(tmp_path / "never-fetched")


def test_the_setting_goes_before_the_path(monkeypatch, tmp_path):
    own = tmp_path / "own"
    monkeypatch.setenv("CHROMIUM", str(own))
    with pytest.raises(NoChromium, match="not a program"):
        find("")
    own.touch(mode=0o755)
    assert find("") == str(own)
