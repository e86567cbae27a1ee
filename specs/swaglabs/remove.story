Add "Sauce Labs Backpack" to the cart. Then add "Sauce Labs Fleece Jacket".
Remove the item "Sauce Labs Backpack". Check that it is gone, and that there is 1 item.
