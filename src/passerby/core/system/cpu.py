"""The CPU count and scheduling policy of the current process."""

import os
from contextlib import suppress

CPU_COUNT_VARIABLE = "PASSERBY_CORES"  # set by a sweep to limit each job's CPU count


def get_cpu_count() -> int:
    if (override := os.environ.get(CPU_COUNT_VARIABLE, "")).isdecimal():
        return max(1, int(override))
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def set_batch_scheduling() -> None:
    """On Linux, set ``SCHED_BATCH``, so that this thread does not preempt others on wake-up.

    With hundreds of threads, wake-up preemption causes heavy contention for the GIL.
    """
    with suppress(AttributeError, OSError):
        os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
