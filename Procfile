web: python -m tgbot
