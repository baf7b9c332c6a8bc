"""For maintainers: the browser driver, the headless player, the monkey and the benchmark."""
