"""A Wordforge task, as its reader sees it."""

from engine.memory import own_task_text
from locales.materials import materials


def task_text(task: str, language: str) -> str:
    return own_task_text(task) or materials()[language].tasks[task]
