"""Where the bundle starts."""

import sys
from types import ModuleType

from pacgui.cli import main

# CleverCSV imports chardet for a function that pacgui never calls, so the bundle leaves it out.
sys.modules["chardet"] = ModuleType("chardet")

raise SystemExit(main())
