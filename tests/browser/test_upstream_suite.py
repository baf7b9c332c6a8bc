"""pygame-ce's own tests and a quick part of CPython's, on the bundled runtime."""

import pytest

from tools.bench.upstream import driver, pygame_suite, python_suite

# The language, the numbers that a patch hurries, and what c/system stands in for.
QUICK = """
    bool call dataclasses dict enum exceptions fileio float frame generators grammar int list long
    marshal math random scope shutil sys_settrace threading_local tuple zlib
"""


def check(outcomes, expected, *, least_tests, least_share):
    assert len(outcomes) > least_tests
    assert driver.surprises(outcomes, expected) == []
    assert driver.share(outcomes) >= least_share


@pytest.mark.alone  # Some of them time their waits.
def test_what_passes_of_pygames_tests_on_the_desktop_passes_in_the_browser(launch, tmp_path):
    outcomes = pygame_suite.run(launch("chromium"), tmp_path)
    check(outcomes, pygame_suite.EXPECTED, least_tests=2000, least_share=0.975)


def test_a_quick_part_of_cpythons_tests_passes(launch, tmp_path):
    modules = [f"test_{name}" for name in QUICK.split()]
    outcomes = python_suite.run(launch("chromium"), tmp_path, modules)
    check(outcomes, python_suite.EXPECTED, least_tests=2000, least_share=0.99)
