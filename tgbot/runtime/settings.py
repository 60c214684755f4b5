"""What the operator configures, from the environment and `.env`. docs/configuration.md describes each."""

import io
import os
import re
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

from dotenv.parser import parse_stream
from pydantic import Field, SecretStr, ValidationError, ValidationInfo, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, PydanticBaseSettingsSource, SettingsConfigDict

from tgbot.runtime.decoding import decoded
from tgbot.runtime.network import own_address

TELEGRAM = "https://api.telegram.org"
WEBHOOK_PORT = 8080
NO_BOT = 0  # in place of a bot's id, when there is no token
ENV_FILE = Path(".env")
PADDING = " \t\r\n\u00a0\u200b\ufeff"
QUOTES = "\"'“”„‘’"
# An IP address, a name without a dot, or one that a router gives out.
AT_HOME = re.compile(
    r"(?P<host>[\d.]+|\[[\da-f:]+\]|[\w-]+|[\w.-]+\.(?:local|lan|home|home\.arpa|fritz\.box))"
    r"(?P<port>:\d+)?(?P<path>/.*)?",
    re.IGNORECASE,
)


class SetupError(Exception):
    """The bot cannot start. The text is one line that says what to do, and holds no secret."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=ENV_FILE,
        env_ignore_empty=True,
        extra="ignore",
        hide_input_in_errors=True,
    )

    telegram_bot_token: SecretStr = SecretStr("")  # empty to host in browsers only
    telegram_api_url: str = TELEGRAM
    telegram_calls_per_second: float = Field(default=30, ge=0, allow_inf_nan=False)
    webhook_url: str | None = None
    drop_webhook: bool = False
    port: int | None = Field(default=None, ge=0, le=65535)
    public_url: str | None = None  # declared after `port`, which its validator reads
    web_table: bool = True
    listen_host: str = "0.0.0.0"
    allowed_chats: Annotated[frozenset[int] | None, NoDecode] = None
    trusted_proxies: Annotated[tuple[IPv4Network | IPv6Network, ...], NoDecode] = ()
    metrics: bool = False
    redis_url: str | None = Field(default=None, repr=False)
    redis_pool_size: int = Field(default=8, ge=1)
    redis_verify_tls: bool = True
    data_dir: Path = Path("data")
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"

    # Set by hosts, not by people.
    dyno: str | None = None  # Heroku and Dokku
    heroku_app_default_domain_name: str | None = None
    render_service_id: str | None = None
    render_external_url: str | None = None
    railway_project_id: str | None = None
    railway_public_domain: str | None = None
    fly_app_name: str | None = None

    @property
    def bot_id(self) -> int:
        return int(self.telegram_bot_token.get_secret_value().partition(":")[0] or NO_BOT)

    @property
    def table_url(self) -> str | None:
        """Where browsers reach the web table, if it is served."""
        return (self.public_url or self.webhook_url) if self.web_table else None

    @property
    def on_paas(self) -> bool:
        return any((self.dyno, self.render_service_id, self.railway_project_id, self._url_from_host()))

    def _url_from_host(self) -> str | None:
        fly = f"{self.fly_app_name}.fly.dev" if self.fly_app_name else None
        return (
            self.render_external_url
            or self.railway_public_domain
            or self.heroku_app_default_domain_name
            or fly
        )

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, given: dict[str, Any]) -> dict[str, Any]:
        """Dashboards and `docker run --env-file` keep the spaces and quotes that people paste."""
        tidied = {name: _unwrap(value) if isinstance(value, str) else value for name, value in given.items()}
        return {name: value for name, value in tidied.items() if value != ""}

    @field_validator("telegram_bot_token")
    @classmethod
    def _token(cls, token: SecretStr) -> SecretStr:
        if token and not re.fullmatch(r"\d+:[\w-]+", token.get_secret_value(), re.ASCII):
            raise ValueError("copy the whole token from @BotFather; it looks like 123456:ABC-def")
        return token

    @field_validator("telegram_api_url")
    @classmethod
    def _api_root(cls, url: str) -> str:
        return _root(url).removesuffix("/bot")

    @field_validator("webhook_url")
    @classmethod
    def _public_root(cls, url: str | None) -> str | None:
        return url and _root(url)

    @field_validator("public_url")
    @classmethod
    def _table_root(cls, url: str | None, info: ValidationInfo) -> str | None:
        """At home there is no certificate and no proxy, so a bare address means http and the bot's port."""
        if url and (home := AT_HOME.fullmatch(url)):
            port = home["port"] or f":{info.data.get('port') or WEBHOOK_PORT}"
            url = f"http://{home['host']}{port}{home['path'] or ''}"
        return url and _root(url).removesuffix("/table")

    @field_validator("redis_url")
    @classmethod
    def _redis_address(cls, url: str | None) -> str | None:
        if url and not (url.startswith(("redis://", "rediss://", "unix:///")) and _is_url(url)):
            raise ValueError(
                "write it as redis://:PASSWORD@HOST:PORT, rediss://... or unix:///PATH, "
                "with any / ? # [ ] in the password percent-encoded"
            )
        return url

    @field_validator("allowed_chats", mode="before")
    @classmethod
    def _ids(cls, ids: object) -> object:
        if not isinstance(ids, str):
            return ids
        words = [_unwrap(word) for word in re.findall(r"[^\s,;\[\]]+", re.sub("[−–]", "-", ids))]
        if not words or not all(re.fullmatch(r"-?[0-9]+", word) for word in words):
            raise ValueError("write the ids with commas between them, such as -1001234567890,12345678")
        return frozenset(map(int, words))

    @field_validator("trusted_proxies", mode="before")
    @classmethod
    def _networks(cls, given: object) -> object:
        if not isinstance(given, str):
            return given
        try:
            return tuple(ip_network(word, strict=False) for word in re.findall(r"[^\s,;]+", given))
        except ValueError:
            raise ValueError(
                "write addresses with commas between them, such as 127.0.0.1,10.0.0.0/8"
            ) from None

    @field_validator("data_dir")
    @classmethod
    def _folder(cls, path: Path) -> Path:
        try:
            os.fsencode(path)
        except UnicodeEncodeError:
            raise ValueError("this locale cannot spell it; use plain letters or set LC_ALL=C.UTF-8") from None
        return path.expanduser() if path.parts[:1] == ("~",) else path

    @field_validator("log_level", mode="before")
    @classmethod
    def _any_case(cls, level: str) -> str:
        return level.upper()

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if not self.webhook_url and (url := self._url_from_host()):
            self.webhook_url = _root(url)
        if self.webhook_url and self.port is None:
            self.port = WEBHOOK_PORT
        if not self.telegram_bot_token and self.web_table and not self.table_url:
            self.port = self.port or WEBHOOK_PORT
            self.public_url = f"http://{own_address(self.listen_host)}:{self.port}"
        if self.table_url and self.port is None:
            self.port = urlsplit(self.table_url).port or WEBHOOK_PORT
        if self.telegram_api_url == TELEGRAM and (self.webhook_url or "").startswith("http:"):
            raise ValueError("WEBHOOK_URL must start with https://, since Telegram calls no other webhook")
        if self.metrics and self.port is None:
            raise ValueError("METRICS needs a port to serve /metrics on: set PORT")
        return self


class FixedSettings(Settings):
    """Only what is passed in, so that a demo or a test never picks up a real bot's Redis or webhook."""

    @classmethod
    def settings_customise_sources(cls, *_: Any, **sources: Any) -> tuple[PydanticBaseSettingsSource, ...]:
        return (sources["init_settings"],)

    model_config = SettingsConfigDict(env_file=None)


def load_settings() -> Settings:
    try:
        settings = Settings(_env_file_encoding=_inspect_env_file())
    except ValidationError as error:
        problems = [_explain(each["loc"], each["type"], each["msg"]) for each in error.errors()]
        raise SetupError(" ".join(problems)) from None
    if not settings.telegram_bot_token and (settings.allowed_chats or not settings.web_table):
        raise SetupError(
            "TELEGRAM_BOT_TOKEN is not set, and with WEB_TABLE=false or ALLOWED_CHATS no browser can open a "
            "game: get a token from @BotFather and set it, or put it in .env."
        )
    return settings


def _inspect_env_file() -> str:
    """Return the encoding of `.env`, and refuse a line that would otherwise be skipped in silence."""
    try:
        if not ENV_FILE.is_file():
            return "utf-8"
        text = decoded(ENV_FILE.read_bytes())
    except OSError as error:
        raise SetupError(f"Cannot read .env ({error.strerror}): check its owner and permissions.") from None
    if text is None:
        raise SetupError("Cannot read .env as text: save it as UTF-8.")
    for name, value, (source, line), broken in parse_stream(io.StringIO(str(text), newline=None)):
        if broken or (name and (value is None or not re.fullmatch("[ -~]+", name))):
            line += source.count("\n") - source.lstrip().count("\n")  # the parser starts at blank lines above
            raise SetupError(f"Cannot read line {line} of .env: write it as NAME=value, or start it with #.")
    return text.encoding


def _explain(location: tuple[int | str, ...], kind: str, message: str) -> str:
    """Name the variable and never its value, which may be a secret in the wrong place."""
    if kind == "bool_parsing":
        message = "it should be true or false"
    message = message.removeprefix("Value error, ").replace("Input should", "it should")
    return f"{str(location[0]).upper()} is not valid: {message}." if location else f"{message}."


def _unwrap(value: str) -> str:
    value = value.strip(PADDING)
    if len(value) > 1 and value[0] in QUOTES and value[-1] in QUOTES:
        return value[1:-1].strip(PADDING)
    return value


def _root(url: str) -> str:
    url = url if "://" in url else f"https://{url}"
    if not (re.fullmatch(r"https?://[^/?#\s][^?#\s]*", url, re.IGNORECASE) and _is_url(url)):
        raise ValueError("it should be an address such as https://example.org")
    return urlsplit(url).geturl().rstrip("/")


def _is_url(url: str) -> bool:
    try:
        parts = urlsplit(url)
        _ = parts.port  # raises unless it is a number in range
    except ValueError:
        return False
    # An @ after the host means that a bare / or # cut the password short.
    return parts.scheme == "unix" or (bool(parts.hostname) and "@" not in parts.path + parts.fragment)
