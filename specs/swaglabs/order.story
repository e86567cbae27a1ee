Add "Sauce Labs Backpack" to the cart. Then add "Sauce Labs Bike Light".
Place the order if there are 2 items and the total is at most $50.
