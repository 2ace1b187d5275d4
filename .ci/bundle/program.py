"""Where the standalone program starts. It is `shadowwar`, with `--self-test` added."""

import os
import sys

from campaign.cli import main

# PyInstaller points this at the bundle, whose libraries would break a browser opened from here.
os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")

if sys.argv[1:] == ["--self-test"]:
    from self_test import self_test

    sys.exit(self_test())
sys.exit(main())
