"""The commands and menus of one window, by name."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from pacgui.ui.kit.controls.commands import Command, Menu, Test, Words


class Catalogue:
    def __init__(self, window: QWidget) -> None:
        self._window = window
        self._items: dict[str, Command | Menu] = {}

    def __getitem__(self, name: str) -> Command | Menu:
        return self._items[name]

    def command(self, name: str) -> Command:
        item = self._items[name]
        assert isinstance(item, Command)
        return item

    def add(
        self,
        name: str,
        words: Words,
        run: Callable[[], object],
        *keys: str,
        checked: Test | None = None,
        enabled: Test = lambda: True,
        short: Words | None = None,
        tip: Words | None = None,
        offered: Test = lambda: True,
    ) -> str:
        """`short` is for buttons. What is not `offered` is absent. Returns the name."""
        self._items[name] = Command(
            self._window, name, words, run, keys, checked, enabled, short, tip, offered
        )
        return name

    def menu(
        self,
        name: str,
        words: Words,
        *names: str,
        short: Words | None = None,
        lit: Test | None = None,
        offered: Test | None = None,
    ) -> Menu:
        """An empty name stands for a separator."""
        items = [self._items[each] if each else None for each in names]
        self._items[name] = menu = Menu(self._window, name, words, items, short, lit, offered)
        return menu

    def refresh(self) -> None:
        for item in self._items.values():
            item.refresh()
