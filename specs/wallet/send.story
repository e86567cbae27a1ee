Send $25.50 to Rowan Ellis from Savings on March 14, 2027, and check that the amount charged is $25.50.
