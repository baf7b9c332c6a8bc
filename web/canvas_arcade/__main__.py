"""`python -m canvas_arcade` is the `canvas-arcade` command."""

import sys

from canvas_arcade.cli import main

sys.exit(main())
