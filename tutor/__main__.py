"""`python -m tutor`, and the entry point of the standalone application."""

import sys
from multiprocessing import freeze_support

from tutor.cli.main import main

if __name__ == "__main__":
    freeze_support()
    sys.exit(main())
