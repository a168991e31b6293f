"""Naval combat on a grid, on paper."""

FIRST_CHOICE = True
