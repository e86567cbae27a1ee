app: shop
predicates:
  Cart: {variables: {total: {type: number}}
actions: {}
