"""The dialogs. Making one shows it."""

from .export import Export
from .preferences import Preferences
from .reports import Records, Rules
from .starting import NewGame, Open

__all__ = ["Export", "NewGame", "Open", "Preferences", "Records", "Rules"]
