"""Everything that depends on a language. Each folder here is one language."""

from pathlib import Path

FOLDER = Path(__file__).parent
DEFAULT_LANGUAGE = "en"
LANGUAGES = tuple(sorted(path.parent.name for path in FOLDER.glob("*/language.toml")))


def match_language(tag: str | None) -> str:
    """Our language for a tag such as `nl-BE`."""
    code = (tag or "").lower().replace("_", "-").partition("-")[0]
    return code if code in LANGUAGES else DEFAULT_LANGUAGE
