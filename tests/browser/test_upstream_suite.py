"""pygame-ce's own tests, on the bundled runtime."""

from tools.bench.upstream import suite

LEAST_SHARE = 0.95
LEAST_TESTS = 1500  # so that a suite which fails to load on both sides cannot pass


def test_what_passes_on_the_desktop_passes_in_the_browser(launch, tmp_path):
    result = suite.compare(launch("chromium"), tmp_path, suite.modules())
    assert result.on_desktop > LEAST_TESTS
    assert [failure for failure in result.failures if not suite.cause_of(failure.test)] == []
    assert result.share >= LEAST_SHARE
