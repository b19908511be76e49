"""What a window gives to each lab and each page of charts."""

from typing import NamedTuple

from pacgui.ui.kit.controls.catalogue import Catalogue
from pacgui.ui.session.runs import Runs
from pacgui.ui.session.session import Session


class Context(NamedTuple):
    session: Session
    commands: Catalogue
    runs: Runs
