Sort the products by "Price (low to high)". Check that the prices ascend.
Add the cheapest product to the cart. Check that there is 1 item.
