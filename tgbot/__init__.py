"""Parlour on Telegram."""
