"""The speed table of docs/performance.md."""

from tutor.processes.pool import use_one_thread

use_one_thread()  # as the application does, before numpy is imported
