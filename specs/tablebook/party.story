Book a table for four at Casa Verde tomorrow at 8 PM.
