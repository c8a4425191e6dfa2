"""Set-up of the processes in which computers think."""

import multiprocessing
import os
import signal
import threading

# A process pool raises these on a machine that cannot have one, as with no /dev/shm.
NO_PROCESSES = (OSError, NotImplementedError)


def serve_parent() -> None:
    """Leave Ctrl-C to the parent, and do not outlive it."""

    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_with_parent, daemon=True).start()
