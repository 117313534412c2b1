"""Every benchmark of speed and memory. `python -m benchmarks.rolling` and so on run one."""

import os
import platform

from benchmarks import drawing, filled, latency, memory, odds, rolling, throughput

print(f"Python {platform.python_version()} on {platform.platform()}, {os.cpu_count()} cores")
for benchmark in (memory, filled, throughput, latency, rolling, odds, drawing):
    print(f"\n{benchmark.__doc__}", flush=True)
    benchmark.main()
