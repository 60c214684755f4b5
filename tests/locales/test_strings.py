"""The Fluent files, checked against each other, against Telegram's limits and against the code."""

import ast
import inspect
import re
from collections import Counter
from functools import cache
from itertools import product
from pathlib import Path

import pytest
from fluent import syntax
from fluent.syntax import ast as ftl
from fluent.syntax.visitor import Visitor
from telegram.constants import BotCommandLimit, BotDescriptionLimit, CallbackQueryLimit

import tgbot
from engine.fishbowl.cards import LONGEST_CARD
from engine.fishbowl.state import Ending, Pause, Ruling
from engine.game import Closing
from engine.notices import Note, Refusal, Remark
from engine.typed import LONGEST_NAME
from engine.wordforge.state import MOST_PLAYERS
from engine.wordforge.tasks import LONGEST_TASK
from engine.words import Breach
from locales import DEFAULT_LANGUAGE, FOLDER, LANGUAGES
from locales.translator import Translator, bundle
from tgbot.chat.inbound.commands import COMMANDS
from tgbot.lists.reading import Way
from tgbot.playground.botapi.calls import ApiError
from tgbot.playground.botapi.markup import parse_html, utf16_length
from tgbot.presentation.state import QUESTION
from tgbot.scenes import board, panels, voice
from tgbot.scenes.formatter import Medium
from tgbot.scenes.presenters import PRESENTERS
from tgbot.scenes.replies import group_settings
from tgbot.scenes.replies.rulebook import rule_pages
from tgbot.web.labels import LABELS
from tgbot.web.start.screens import LABELS as START_LABELS

PLAIN = ("button-", "setting-", "tab-", "refused-", "said-", "command-", "picture-", "bot-", "page-")
LIMITS = {
    "refused-": CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH,
    "said-": CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH,
    "command-": BotCommandLimit.MAX_DESCRIPTION,
    "bot-description": BotDescriptionLimit.MAX_DESCRIPTION_LENGTH,
    "bot-short-description": BotDescriptionLimit.MAX_SHORT_DESCRIPTION_LENGTH,
}

SPACED_TILES = " ".join("W" * 9)
LONGEST_ARGUMENTS = {
    **dict.fromkeys(["name", "giver", "host"], "W" * LONGEST_NAME),
    **dict.fromkeys(["word", "tiles"], SPACED_TILES),
    "words": ", ".join([SPACED_TILES] * (MOST_PLAYERS - 1)),
    "text": "W" * LONGEST_CARD,
    "task": "W" * LONGEST_TASK,
    "other": SPACED_TILES,
    "source": "W" * LONGEST_TASK,
}
ANY_OTHER_ARGUMENT = 999
PLURAL_SAMPLES = (0, 1, 2, 3, 5, 11, 100)  # between them, they reach every plural category of a whole number

# Whatever takes a message id, and at which position. A function missing here shows up as unused messages.
ID_POSITIONS = {
    **dict.fromkeys(["t", "_t", "fmt", "self", "plain", "say", "here", "to_own_screen"], 0),
    "labelled": 2,
    **dict.fromkeys(["button", "to_panel", "with_invitation", "with_private_link"], 1),
}

HOSTS_PAGES = ("occasion", "packs", "rules", "people", "games", "score", "finish")
SET_BY_AN_OCCASION = ("text", "slow")

every_language = pytest.mark.parametrize("language", LANGUAGES)


@cache
def entries(language):
    paths = sorted((FOLDER / language).glob("*.ftl"))
    return [entry for path in paths for entry in syntax.parse(path.read_text(encoding="utf-8-sig")).body]


def messages(language):
    return {entry.id.name: entry for entry in entries(language) if isinstance(entry, ftl.Message)}


class Variables(Visitor):
    """A message's variables, and for those that select, values that reach every variant."""

    def __init__(self, message):
        self.names, self.choices = set(), {}
        self.visit(message)

    def visit_VariableReference(self, node):  # noqa: N802
        self.names.add(node.id.name)

    def visit_SelectExpression(self, node):  # noqa: N802
        keys = [variant.key for variant in node.variants]
        numbers = [int(key.value) for key in keys if isinstance(key, ftl.NumberLiteral)]
        names = [
            key.name for key in keys if isinstance(key, ftl.Identifier) and key.name not in ("one", "other")
        ]
        for name in Variables(node.selector).names:
            self.choices.setdefault(name, set(PLURAL_SAMPLES)).update(numbers, names)
        self.generic_visit(node)


@cache
def wordings(language):
    """Each message's id and text, in every variant, with the longest arguments."""
    t, strings, found = Translator(language), bundle(language), set()
    for name, message in messages(language).items():
        variables = Variables(message)
        arguments = {key: LONGEST_ARGUMENTS.get(key, ANY_OTHER_ARGUMENT) for key in variables.names}
        for values in product(*variables.choices.values()):
            chosen = dict(zip(variables.choices, values, strict=True))
            found.add((name, strings.format_pattern(strings.get_message(name).value, arguments | chosen)[0]))
            assert t(name, **arguments | chosen)
    return sorted(found)


def id_argument(call):
    # A translator made or fetched on the spot is called too, as in `Translator(code)("id")`.
    if re.search(r"(Translator|_words)\(.*\)$", ast.unparse(call.func)):
        position = 0
    else:
        position = ID_POSITIONS.get(getattr(call.func, "attr", None) or getattr(call.func, "id", None))
    return call.args[position] if position is not None and position < len(call.args) else None


def strings_behind(node, assigned):
    """What an expression can be. An f-string has `{}` for each of its gaps."""
    match node:
        case ast.Constant(value=str(text)):
            yield text
        case ast.JoinedStr(values=parts):
            yield "".join(part.value if isinstance(part, ast.Constant) else "{}" for part in parts)
        case ast.IfExp():
            yield from strings_behind(node.body, assigned)
            yield from strings_behind(node.orelse, assigned)
        case ast.Name():
            for value in assigned.get(node.id, []):
                yield from strings_behind(value, {})


@cache
def passed_as_ids():
    root, found = Path(tgbot.__file__).parent, set()
    # The playground has strings of its own, and what its people `say` is no id.
    for path in set(root.rglob("*.py")) - set((root / "playground").rglob("*.py")):
        nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
        assigned = {}
        for node in nodes:
            if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
                assigned.setdefault(node.targets[0].id, []).append(node.value)
        for node in nodes:
            if isinstance(node, ast.Call):
                found.update(strings_behind(id_argument(node), assigned))
    return found


def members(base):
    return [member for kind in base.__subclasses__() for member in (*kind, *members(kind))]


def questions():
    names = [name for name, _ in pages() if name.startswith(QUESTION)]
    assert names
    return names


def pages():
    return [*panels._PAGES.items(), *(page for game in PRESENTERS.values() for page in game.panels.items())]


def families():
    """Each f-string that builds ids, with everything that can fill its gaps."""
    notices = {"refused": Refusal, "said": Remark}
    rules = {kind: game.rules for kind, game in PRESENTERS.items()}
    with_packs = [kind for kind in rules if rules[kind].setup.packs]
    with_a_lobby = [kind for kind in rules if rules[kind].gathering.lobby]
    gaps = {
        "board-{}": [Note.WOULD_END, Note.WOULD_SKIP],
        "closed-{}": Closing,
        "command-{}": set(COMMANDS) - {"start"},  # Telegram offers /start by itself
        "fishbowl-breach-{}": Breach,
        "fishbowl-ending-{}": set(Ending) - {Ending.TAKEN_BACK},
        "fishbowl-undone-{}": Ruling,
        "bot-{}": ["description", "short-description"],
        "fishbowl-paused-{}": Pause,
        **dict.fromkeys(["game-{}", "pitch-{}", "stats-own-{}"], PRESENTERS),
        **dict.fromkeys(["occasion-{}", "button-written-{}", "panel-play-off-{}"], with_a_lobby),
        "button-{}": [*HOSTS_PAGES, *(name.removeprefix(QUESTION) for name in questions())],
        "setting-fishbowl-{}": ["teams", "seconds", "text_seconds", "bowl"],
        **dict.fromkeys(["panel-packs-{}", "pack-holds-{}", "pack-column-{}"], with_packs),
        "button-pack-{}": [name for game in PRESENTERS.values() for name in game.rules.setup.packs],
        "setting-group-{}": group_settings.SYMBOLS,
        "page-{}": [*LABELS, *START_LABELS],
        "pack-way-{}": Way,
        "voice-{}": voice.Feat,
        "tab-{}": rule_pages(PRESENTERS),
    }
    return {
        **{template: [(value,) for value in values] for template, values in gaps.items()},
        "{}-{}": [(family, member) for family, base in notices.items() for member in members(base)],
        "setting-{}-{}": [
            (kind, setting)
            for kind in rules
            for setting in rules[kind].settings.CHOICES
            if setting not in (*rules[kind].setup.unwritten, *SET_BY_AN_OCCASION)
        ],
    }


def tidings():
    returns = (n for n in ast.walk(ast.parse(inspect.getsource(board._tiding))) if isinstance(n, ast.Return))
    return [text for node in returns for text in strings_behind(node.value, {})]


def ids_in_use():
    literals = {text for text in passed_as_ids() if "{}" not in text}
    used = literals | {template.format(*gaps) for template, fills in families().items() for gaps in fills}
    used |= {*questions(), *(page.up[1] for _, page in pages() if page.up), *tidings()}
    variants = {name + ending for name in used for ending in Medium.BIG_SCREEN.value}
    return used | (variants & set(messages(DEFAULT_LANGUAGE)))


def complaint(source):
    try:
        parse_html(source, lambda _: None)
    except ApiError as error:
        return str(error)
    return None


@every_language
def test_the_files_hold_no_junk(language):
    assert [entry.content for entry in entries(language) if isinstance(entry, ftl.Junk)] == []


@every_language
def test_no_id_is_defined_twice(language):
    counts = Counter(entry.id.name for entry in entries(language) if isinstance(entry, ftl.Message))
    assert [name for name, count in counts.items() if count > 1] == []


@every_language
def test_a_language_has_the_same_ids_as_english(language):
    assert set(messages(language)) == set(messages(DEFAULT_LANGUAGE))


@every_language
def test_a_message_uses_no_variable_that_english_does_not(language):
    english = {name: Variables(message).names for name, message in messages(DEFAULT_LANGUAGE).items()}
    strays = [
        (name, variable)
        for name, message in messages(language).items()
        for variable in Variables(message).names - english.get(name, set())
    ]
    assert strays == []


@every_language
def test_every_variant_of_every_message_formats_to_some_text(language):
    assert {name for name, _ in wordings(language)} == set(messages(language))
    assert [name for name, text in wordings(language) if not text.strip()] == []


@every_language
def test_html_messages_pass_the_strict_parser(language):
    complaints = [(name, complaint(text)) for name, text in wordings(language) if not name.startswith(PLAIN)]
    assert [(name, problem) for name, problem in complaints if problem] == []


@every_language
def test_plain_messages_hold_no_markup(language):
    plain = [(name, text) for name, text in wordings(language) if name.startswith(PLAIN)]
    assert [name for name, text in plain if re.search(r"<[^>]*>|&#?\w+;", text)] == []


@every_language
@pytest.mark.parametrize("prefix", LIMITS)
def test_toasts_descriptions_and_commands_fit_telegrams_limits(language, prefix):
    lengths = [(name, utf16_length(text)) for name, text in wordings(language) if name.startswith(prefix)]
    assert lengths
    assert [(name, length) for name, length in lengths if length > LIMITS[prefix]] == []


def test_every_f_string_that_builds_an_id_is_a_known_family():
    assert {text for text in passed_as_ids() if "{}" in text} == set(families())


def test_no_message_is_missing():
    assert ids_in_use() - set(messages(DEFAULT_LANGUAGE)) == set()


def test_no_message_is_unused():
    assert set(messages(DEFAULT_LANGUAGE)) - ids_in_use() == set()
