app: shop
predicates:
	Cart: {}
