"""Times work by the wall clock, or by processor time where the machine is busy."""

import os
import time

BY_PROCESSOR = "BENCHMARK_CPU_TIME"  # in the environment, so that child processes follow


def by_processor():
    return bool(os.environ.get(BY_PROCESSOR))


def now():
    return time.process_time() if by_processor() else time.perf_counter()


def timed(work):
    start = now()
    work()
    return now() - start
