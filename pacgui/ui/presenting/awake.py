"""Keeps the display awake."""

import logging
from contextlib import suppress
from threading import Event, Thread
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wakepy import DBusAdapter

_releases: list[Event] = []  # one, while the display is held


def keep_awake(awake: bool) -> None:
    """Returns at once, since the desktop may take seconds to answer."""
    if awake and not _releases:
        _releases.append(Event())
        Thread(target=_hold, args=(_releases[0],), name="awake", daemon=True).start()
    elif not awake and _releases:
        _releases.pop().set()


def _hold(release: Event) -> None:
    """Every system lets go by itself when the process ends."""
    try:
        from wakepy import keep

        with keep.presenting(on_fail="pass", dbus_adapter=_dbus_adapter()):
            release.wait()
    except Exception:  # no failure of this is worth a message in front of a class
        logging.getLogger("pacgui").debug("Could not keep the display awake", exc_info=True)


def _dbus_adapter() -> "type[DBusAdapter] | None":
    """wakepy's own collects garbage as it closes, which only the window's thread may do."""
    with suppress(ImportError):  # on a system without D-Bus
        from wakepy.dbus_adapters.jeepney import JeepneyDBusAdapter

        class Adapter(JeepneyDBusAdapter):
            def close_connections(self) -> None:
                while self._connections:
                    self.close_connection(self._connections.popitem()[1])

        return Adapter
    return None
