"""pygame-ce's own tests, on the bundled runtime."""

from bench.upstream import suite

LEAST_SHARE = 0.95
LEAST_TESTS = 1500  # so that a suite which fails to load on both sides cannot pass


def test_what_passes_on_the_desktop_passes_in_the_browser(launch, tmp_path):
    results = list(suite.compare(launch("chromium"), tmp_path, suite.modules()))
    total = sum(result.on_desktop for result in results)
    failures = [failure for result in results for failure in result.failures]
    assert total > LEAST_TESTS
    assert [failure for failure in failures if not suite.cause_of(failure.test)] == []
    assert 1 - len(failures) / total >= LEAST_SHARE
