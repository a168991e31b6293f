"""Abstract naval combat on paper."""
