Remove "Oat milk" from the basket, and check that it is gone.
