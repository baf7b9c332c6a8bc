"""As runner.py, in a page, for a suite that is written for pytest. A module is a dotted path."""

import platform
import tempfile
import zipfile

import pytest

from tools.bench.upstream.runner import ARCHIVE
from tools.bench.upstream.runner import report as tell  # pytest names its hooks' arguments

OPTIONS = (
    *("--import-mode=importlib", "--assert=plain", "--capture=sys", "--tb=line", "-qq"),
    *("-m", "not slow", "-p", "no:faulthandler", "-p", "no:cacheprovider", "--disable-warnings"),
)


class Reporter:
    def __init__(self, module: str, done: int) -> None:
        self.module, self.done = module, done

    def name_of(self, test: str) -> str:
        return f"{self.module}.{test.partition('::')[2]}"

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed:
            tell(self.module, "failed", str(report.longrepr))

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        if items:
            tell(self.module, "loaded")
        del items[: self.done]

    def pytest_runtest_logstart(self, nodeid: str) -> None:
        tell(self.name_of(nodeid), "started")

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.when == "call" or not report.passed:
            tell(self.name_of(report.nodeid), report.outcome, report.longreprtext)


def main() -> None:
    _, modules, done = vars(platform)["window"].location.hash[1:].split("/")
    with tempfile.TemporaryDirectory() as folder, zipfile.ZipFile(ARCHIVE) as archive:
        archive.extractall(folder)
        for number, module in enumerate(modules.split(",")):
            tell(module, "loading")
            file = f"{folder}/{module.replace('.', '/')}.py"
            pytest.main([*OPTIONS, file], plugins=[Reporter(module, 0 if number else int(done))])
        tell("", "ended")


if __name__ == "__main__":
    main()
