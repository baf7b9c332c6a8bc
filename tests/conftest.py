def pytest_addoption(parser):
    parser.addoption(
        "--refresh-pictures",
        action="store_true",
        help="save what the games draw now as their reference pictures",
    )
