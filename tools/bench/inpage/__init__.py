"""The apps that the benchmark runs in the browser, unchanged on both runtimes."""
