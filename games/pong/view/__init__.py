"""What is seen. It reads states and events, and changes neither."""
