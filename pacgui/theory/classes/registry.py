"""The learners on offer. To add one, write its module and list it here."""

from pacgui.theory.classes.fewest_mistakes import FEWEST_MISTAKES
from pacgui.theory.classes.middle import MIDDLE
from pacgui.theory.classes.tightest import TIGHTEST
from pacgui.theory.classes.widest import WIDEST

LEARNERS = {learner.name: learner for learner in (TIGHTEST, WIDEST, MIDDLE, FEWEST_MISTAKES)}
