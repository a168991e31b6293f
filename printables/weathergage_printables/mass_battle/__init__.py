"""Mass battles on paper."""
