Cancel the "Gym" bill, and check that it is gone.
