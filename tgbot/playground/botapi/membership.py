"""The Bot API's `ChatMember` objects."""

from tgbot.playground.botapi.calls import Json

ADMIN_RIGHTS = {
    **dict.fromkeys(["can_manage_chat", "can_delete_messages", "can_restrict_members"], True),
    **dict.fromkeys(["can_change_info", "can_invite_users", "can_pin_messages"], True),
    **dict.fromkeys(["can_be_edited", "is_anonymous", "can_promote_members"], False),
    **dict.fromkeys(["can_manage_video_chats", "can_manage_topics"], False),
    **dict.fromkeys(["can_post_stories", "can_edit_stories", "can_delete_stories"], False),
}
WITHHELD_FROM_THE_RESTRICTED = [
    *(f"can_send_{what}" for what in ["audios", "documents", "photos", "videos", "video_notes"]),
    *(f"can_send_{what}" for what in ["voice_notes", "polls", "other_messages"]),
    *("can_add_web_page_previews", "can_react_to_messages", "can_edit_tag", "can_change_info"),
    *("can_invite_users", "can_pin_messages", "can_manage_topics"),
]
DETAILS: dict[str, Json] = {
    "creator": {"is_anonymous": False},
    "administrator": ADMIN_RIGHTS,
    "member": {},
    "restricted": {"is_member": True, "until_date": 0, **dict.fromkeys(WITHHELD_FROM_THE_RESTRICTED, False)},
    "left": {},
    "kicked": {"until_date": 0},
}


def member_json(user: Json, status: str, **details: bool) -> Json:
    return {"user": user, "status": status, **DETAILS[status], **details}
