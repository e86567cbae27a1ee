Send $25.50 to Rowan Ellis from Savings tomorrow, and check that the amount charged is $25.50.
