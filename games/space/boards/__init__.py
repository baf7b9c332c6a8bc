"""Where boards come from: the campaign, the generators, the calendar and board codes."""
