"""A lesson with an exercise of each kind."""

from pathlib import Path

from pacgui.lessons.document import lesson_from
from pacgui.scene.files.links import Links
from pacgui.scene.files.toml import parse

BOX = 'target = { kind = "rectangle", x = [0.2, 0.8], y = [0.25, 0.75] }'
LINE = 'target = { kind = "half-plane", through = [[0.1, 0.2], [0.9, 0.7]] }'
STEPS = {
    "number": f"""
text = 'How many points suffice for {{{{epsilon}}}} and {{{{delta}}}}? {{{{bounds.textbook.m}}}}'
show = ["picture", "needed", "m", "learning-curve"]
scene = {{ {BOX}, sample = {{ size = 30 }} }}
[steps.exercise]
kind = "number"
answer = "bounds.textbook.m"
hint = 'Solve for $m$.'
solution = 'It is {{{{bounds.textbook.m}}}}.'
vary = {{ epsilon = [0.05, 0.1, 0.2], delta = [0.01, 0.05] }}
""",
    "choice": f"""
text = "Does the learner fail?"
show = ["picture", "true-error"]
scene = {{ {BOX}, sample = {{ size = 30 }} }}
[steps.exercise]
kind = "choice"
vary = {{ seed = "random", m = [20, 60] }}
options = [
  {{ text = "Yes", right = "true_error > epsilon", reason = "Look at the frame." }},
  {{ text = "No", right = "true_error <= epsilon", reason = 'Compare with $\\varepsilon$.' }},
]
""",
    "consistent": f"""
text = "Find a consistent rectangle."
scene = {{ {BOX}, sample = {{ seed = 4, size = 20 }} }}
exercise = {{ kind = "hypothesis", vary = {{ seed = "random", target = "random" }} }}
""",
    "fewest-mistakes": f"""
text = "Make the fewest mistakes."
scene = {{ {BOX}, sample = {{ size = 14 }}, noise = {{ kind = "symmetric", rate = 0.2 }} }}
exercise = {{ kind = "hypothesis", goal = "fewest-mistakes", vary = {{ seed = "random" }} }}
""",
    "next-update": f"""
text = "Make the next update."
show = ["picture", "axes"]
scene = {{ {LINE}, learner = "perceptron", stop_after = 1, sample = {{ seed = 1, size = 8 }} }}
exercise = {{ kind = "hypothesis", goal = "next-update", vary = {{ seed = "random" }} }}
""",
    "fail": f"""
text = "Make the learner fail."
scene = {{ {BOX} }}
[steps.exercise]
kind = "points"
goal = "fail"
count = 5
positives = 4
vary = {{ target = "random" }}
""",
    "shatter": f"""
text = "Place four points that rectangles shatter."
scene = {{ {BOX} }}
exercise = {{ kind = "points", goal = "shatter", count = 4 }}
""",
    "labelling": f"""
text = "Give a labelling that no half-plane gives."
scene = {{ {LINE}, sample = {{ seed = 2, size = 4 }} }}
exercise = {{ kind = "labelling", vary = {{ seed = "random" }} }}
""",
}


def source(*steps):
    return 'format = 2\ntitle = "Practice"\n' + "".join(
        f'[[steps]]\ntitle = "Exercise"\n{STEPS.get(step, step)}\n' for step in steps
    )


def lesson(*steps):
    """Each step is named, or written out."""
    return lesson_from(parse(source(*steps).encode()), Links(Path()))


def step(text):
    return lesson(text).steps[0]
