app: linens
locale: en_US
predicates:
  Order:
    description: The linen order about to be submitted.
    variables:
      item: {type: enum, values: [Tablecloths, Napkins, Aprons, Bath towels], description: What is ordered.}
      color: {type: text, description: 'The color, such as "Sage".'}
      quantity: {type: number, description: How many pieces.}
      delivery: {type: date, description: The delivery day.}
      starched: {type: boolean, description: Whether the linen is starched.}
      in_stock: {type: number, description: How many pieces the supplier has in stock.}
      total: {type: number, currency: USD, description: The order total.}
  Standing:
    description: A standing order in the standing orders list.
    key: [venue]
    variables:
      venue: {type: text, description: The venue it is delivered to.}
      weekly_cost: {type: number, currency: USD, description: What it costs each week.}
  OrderResult:
    description: The outcome of the order.
    variables:
      status: {type: enum, values: [Accepted, Rejected], description: Whether the supplier accepted or rejected the order.}
actions:
  SubmitOrder:
    description: Submit the linen order.
    requires: [Order.item]
    clears: [OrderResult]
  StopStanding:
    description: Stop a standing order.
    row: Standing
