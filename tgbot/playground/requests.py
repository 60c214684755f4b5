"""What the page can ask for over its websocket."""

from typing import Annotated, Literal

from pydantic import Base64Bytes, BaseModel, Field, TypeAdapter


class Open(BaseModel):
    do: Literal["open"]
    game: str
    mode: str
    language: str


class OpenPrivate(BaseModel):
    do: Literal["open_private"]
    language: str


class AddPlayer(BaseModel):
    do: Literal["add"]
    name: str
    stand_in: bool


class SetLanguage(BaseModel):
    do: Literal["language"]
    player: int
    language: str


class SetStandIn(BaseModel):
    do: Literal["stand_in"]
    player: int
    stand_in: bool


class InChat(BaseModel):
    player: int
    chat: int


class Say(InChat):
    do: Literal["say"]
    text: str
    reply_to: int | None = None


class SendSticker(InChat):
    do: Literal["sticker"]


class SendFile(InChat):
    do: Literal["file"]
    name: str
    content: Base64Bytes
    caption: str = ""


class Edit(InChat):
    do: Literal["edit"]
    message: int
    text: str


class Press(InChat):
    """Names the data that the page showed, so that a tap can be stale, as in Telegram."""

    do: Literal["tap"]
    message: int
    data: str
    ref: int


class Follow(BaseModel):
    do: Literal["follow"]
    player: int
    url: str


AtTable = Open | OpenPrivate | AddPlayer | SetLanguage | SetStandIn | Follow
Request = AtTable | Say | SendSticker | SendFile | Edit | Press
REQUEST: TypeAdapter[Request] = TypeAdapter(Annotated[Request, Field(discriminator="do")])
