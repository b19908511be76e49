#!/usr/bin/env bash
# Run by wine.sh: the test suite, with Python for Windows and the versions that its installer ships.
set -euo pipefail
cd /src
WINEPREFIX=/opt/building
# shellcheck source=packaging/windows/prefix.sh
source packaging/windows/prefix.sh
export WINEPATH='Z:\opt\python;Z:\opt\python\Library\bin' PIP_NO_INDEX=1 PYTHONUTF8=1
export PIP_FIND_LINKS='Z:\opt\wheels Z:\opt\test-wheels'

# Python under Wine wants a pipe for its output.
python=/opt/testing/Scripts/python.exe
[[ -e $python ]] || wine /opt/python/python.exe -m venv 'Z:\opt\testing' 2>&1 | cat
wine $python -m pip install --quiet -r packaging/windows/requirements.txt -e '.[test]' 2>&1 | cat
wine $python -m pytest "$@" 2>&1 | cat
