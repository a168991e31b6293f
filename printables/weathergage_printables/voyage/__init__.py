"""The voyage on paper."""
