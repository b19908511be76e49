"""The command line. Only the window and export load Qt."""

import gc
import os
import sys
from collections.abc import Sequence

from pacgui.cli.arguments import parse
from pacgui.refusal import Refusal


def main(argv: Sequence[str] | None = None) -> int:
    # Nothing here multiplies large matrices, and idle BLAS threads slow the start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        arguments = parse(sys.argv[1:] if argv is None else argv)
        if arguments.command == "window":
            gc.disable()  # it would slow the imports, and the window collects on a timer anyway
        from pacgui.cli import commands  # NumPy and SciPy load only once the words are in order

        return commands.run(arguments)
    except Refusal as refusal:
        print(f"pacgui: {refusal}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except OSError as error:
        print(f"pacgui: {error.strerror or error}", file=sys.stderr)
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 2
