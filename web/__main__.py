"""`python -m web` is the `canvas-arcade` command."""

import sys

from web.cli import main

sys.exit(main())
