"""The benchmark: `./build.sh bench`. docs/performance.md gives its method and its figures."""
