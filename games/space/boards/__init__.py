"""Where generated boards come from."""
