"""Take measurements in turn, and print them."""

from statistics import median


def alternate(rounds, **ways):
    """Call each way once a round, so that a slow spell of the machine falls on all alike."""
    results = {name: [] for name in ways}
    for number in range(rounds):
        for name in list(ways)[:: -1 if number % 2 else 1]:
            results[name].append(ways[name]())
    return results


def pick(results, key):
    """One figure out of measurements that gave several."""
    return {name: [each[key] for each in values] for name, values in results.items()}


def number(value):
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def spread(values, unit):
    """The median, then the least and the most."""
    extremes = f" ({number(min(values))} to {number(max(values))})" if len(values) > 1 else ""
    return f"{number(median(values))} {unit}{extremes}"


def heading(title):
    print(f"\n{title}", flush=True)


def row(label, results, unit, *notes):
    figures = [f"{name} {spread(values, unit)}" for name, values in results.items()]
    print(f"  {label}: {'; '.join([*figures, *notes])}", flush=True)


def ratio(results, above, below):
    return median(results[above]) / median(results[below])


def at_least(value, target, text):
    return _judged(text.format(number(value)), f"at least {target}", value >= target)


def at_most(value, target, text):
    return _judged(text.format(number(value)), f"at most {target}", value <= target)


def speed_up(results, target):
    return at_least(ratio(results, "baseline", "ours"), target, "{}× as fast")


def _judged(figure, target, met):
    return f"{figure} [{target}: {'met' if met else 'MISSED'}]"
