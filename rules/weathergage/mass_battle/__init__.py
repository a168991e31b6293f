"""Mass battles in three zones, after the rules of Derenworld."""
