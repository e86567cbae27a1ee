Send $25.50 to Rowan Ellis from Savings.
