"""Sea voyages with weather, after the sailing module for Noyau 1.0."""
