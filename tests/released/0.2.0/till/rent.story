Pay $25 to Rowan Ellis.
