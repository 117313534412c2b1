"""One line for each figure: what was measured, the ratio, and whether it meets its target."""


def at_least(target, ratio, detail):
    _line(detail, ratio, f"at least {target:.3g}", ratio >= target)


def at_most(target, ratio, detail):
    _line(detail, ratio, f"at most {target:.3g}", ratio <= target)


def no_target(ratio, detail):
    print(f"  {detail}: ratio {ratio:.2f}", flush=True)


def _line(detail, ratio, target, met):
    print(f"  {detail}: ratio {ratio:.2f}, {target}: {'met' if met else 'MISSED'}", flush=True)
