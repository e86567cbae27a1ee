Add "Sauce Labs Backpack" to the cart. Then add "Sauce Labs Onesie".
Check that the subtotal is the sum of the item prices, the tax is 8% of the subtotal,
and the total is the subtotal plus the tax.
